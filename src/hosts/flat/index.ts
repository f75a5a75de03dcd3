// What `gunnery/phaser` and `gunnery/pixi` both export.
export { type FlatPoint, type FlatPose, type Flattened, placeOf, toOffset, toScene, toWorld } from "./plane.ts";
