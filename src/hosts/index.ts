export { type FollowOptions, follow, poseOf } from "./follow.ts";
export { type TileMap, tileRaycast } from "./level/tile-raycast.ts";
export type { HostObject } from "./objects.ts";
