import "@babylonjs/loaders/glTF/2.0/glTFLoader.js";
import { NullEngine } from "@babylonjs/core/Engines/nullEngine.js";
import { Logger } from "@babylonjs/core/Misc/logger.js";
import { Scene } from "@babylonjs/core/scene.js";
import { createWorld } from "gunnery";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { onTestFinished } from "vitest";
import { hull, shotPool } from "../support/scenes.ts";

export const HANDS = [
  ["left", -1],
  ["right", 1],
];

/** A Babylon scene whose X is `sign` times the world's. */
export function babylonScene(sign) {
  Logger.LogLevels = Logger.WarningLogLevel;
  const engine = new NullEngine();
  onTestFinished(() => engine.dispose());
  return Object.assign(new Scene(engine), { useRightHandedSystem: sign > 0 });
}

export const loadInThree = async (glb) => (await new GLTFLoader().parseAsync(new Uint8Array(glb).buffer, "")).scene;

/** A world with the hull "T" and the pool "Shots". */
export function worldWith(defs, options) {
  const world = createWorld({ T: hull(defs), Shots: shotPool({ size: 64 }) }, options);
  return { world, entity: world.getEntity("T") };
}

export const point = ([x, y, z]) => ({ x, y, z });
