import { readFile } from "node:fs/promises";
import { dirname, extname, resolve } from "node:path";
import { QUIET } from "../../api/create-world.ts";
import { createWorld, RenderableComponent, SceneError } from "../../index.ts";

// A .glb is a 12-byte header, then its JSON chunk: a length, a type and the text.
const GLB_JSON_LENGTH_AT = 12;
const GLB_JSON_AT = 20;

/** The model files that a scene names. Loading it finds them however the scene spells its keys. */
export function modelsIn(sceneText: string): string[] {
  try {
    const world = createWorld(sceneText, QUIET);
    const entities = [
      ...world.query({ required: [RenderableComponent] }),
      ...world.pools.map((pool) => pool.blueprint),
    ];
    const names = new Set(entities.map((entity) => entity.get(RenderableComponent)?.model ?? ""));
    return [...names].filter((name) => name !== "");
  } catch (error) {
    if (error instanceof SceneError) return [];
    throw error;
  }
}

function jsonOf(path: string, bytes: Buffer): string {
  if (extname(path).toLowerCase() !== ".glb") return new TextDecoder().decode(bytes);
  return new TextDecoder().decode(bytes.subarray(GLB_JSON_AT, GLB_JSON_AT + bytes.readUInt32LE(GLB_JSON_LENGTH_AT)));
}

/** The buffers and images that a glTF model keeps in other files. A broken model has none; the page reports it. */
export async function filesUsedBy(path: string): Promise<string[]> {
  try {
    const { buffers = [], images = [] }: Record<string, { uri?: string }[]> = JSON.parse(
      jsonOf(path, await readFile(path)),
    );
    return [...buffers, ...images].flatMap(({ uri }) =>
      uri === undefined || URL.canParse(uri) ? [] : resolve(dirname(path), decodeURIComponent(uri)),
    );
  } catch {
    return [];
  }
}
