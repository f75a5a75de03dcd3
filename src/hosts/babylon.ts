export * from "../render/babylon/index.ts";
export { babylonHull } from "./babylon/hull.ts";
export { babylonRaycast } from "./babylon/raycast.ts";
export type { Hull, HullOptions } from "./fitting/fit-hull.ts";
export type { LevelOptions } from "./level/mesh-raycast.ts";
