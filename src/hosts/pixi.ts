export * from "./flat/index.ts";
export { attachPixi, type PixiOptions, type PixiView } from "./pixi/attach.ts";
export type { PixiLook } from "./pixi/particles.ts";
