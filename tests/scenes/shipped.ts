import { readdirSync, readFileSync } from "node:fs";

const FOLDER = new URL("../../scenes/", import.meta.url);

export const SCENE_FILES = readdirSync(FOLDER).filter((name) => name.endsWith(".json"));
export const sceneText = (file) => readFileSync(new URL(file, FOLDER), "utf8");
