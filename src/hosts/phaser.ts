export * from "./flat/index.ts";
export type { LevelOptions } from "./level/mesh-raycast.ts";
export { attachPhaser, type PhaserOptions, type PhaserView } from "./phaser/attach.ts";
export type { PhaserLook } from "./phaser/images.ts";
export { phaserRaycast } from "./phaser/raycast.ts";
