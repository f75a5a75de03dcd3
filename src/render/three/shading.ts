import type { Material } from "three";
import type { SpriteFormat } from "../backend.ts";

/** What differs between three.js's two renderers: one takes GLSL, and the other nodes. */
export interface Shading {
  readonly isForWebGPU: boolean;
  /** Multiplies a material's colour and opacity by the instanced sRGB attribute `tint`. */
  addTint(material: Material): void;
  /** It blends premultiplied colours. */
  spriteMaterial(format: SpriteFormat, look: Float32Array): Material;
}
