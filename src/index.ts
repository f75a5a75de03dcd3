export { checkScene, createWorld, sceneSchema } from "./api/all-features.ts";
export * from "./exports.ts";
export type { Mismatch } from "./replay/playhead.ts";
export { openReplay, type Replay, type ReplayOptions } from "./replay/replay.ts";
