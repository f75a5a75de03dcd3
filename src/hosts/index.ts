export { type FollowOptions, follow, poseOf } from "./follow.ts";
export type { HostObject } from "./objects.ts";
