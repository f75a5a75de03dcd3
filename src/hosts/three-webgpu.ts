export * from "../render/three-webgpu/index.ts";
export type { Hull, HullOptions } from "./fitting/fit-hull.ts";
export type { LevelOptions } from "./level/mesh-raycast.ts";
export { threeHull } from "./three/hull.ts";
export { threeRaycast } from "./three/raycast.ts";
