import type { Extent } from "./geometry/extent.ts";
import type { Geometry } from "./geometry/geometry.ts";

/** One draw call, over arrays that the shared code fills. */
export interface Layer {
  /** Draws the first `count` instances from now on. */
  show(count: number): void;
  dispose(): void;
}

/** Copies of one mesh: a column-major matrix and an sRGB tint with opacity for each. */
export interface Instances {
  readonly matrices: Float32Array;
  readonly tints: Float32Array;
  readonly translucent: boolean;
  /** The layer itself must flip X. A host picks the front face per mesh, so an instance may not be a reflection. */
  readonly mirrored: boolean;
}

/** Quads that face the camera: how the floats of one are laid out, and the GLSL whose `placeVertex` places it. */
export interface SpriteFormat {
  readonly stride: number;
  readonly attributes: readonly { readonly name: string; readonly offset: number; readonly size: number }[];
  readonly vertexShader: string;
}

export type LayerFactory = (instances: Instances) => Layer;

/** One mesh of a model. */
export interface ModelMesh {
  /** Its own name, then those of the nodes above it. */
  readonly names: readonly string[];
  /** The right-handed, column-major place of each copy of it in the model. */
  readonly matrices: readonly ArrayLike<number>[];
  /** In its own coordinates. */
  readonly extent: Extent;
  readonly createLayer: LayerFactory;
}

/** All that a host must do. It knows nothing of worlds. */
export interface Backend<HostModel = unknown> {
  /** True where the host's scene is left-handed. */
  readonly mirrorsX: boolean;
  /** Called before any layer is shown. Instances are measured from this world point, to stay exact as 32-bit floats. */
  startFrame(origin: Float64Array): void;
  solidLayer(geometry: Geometry, glows: boolean, instances: Instances): Layer;
  /** `look` is the shader's `vec4 look[2]`, read at each render. */
  spriteLayer(format: SpriteFormat, sprites: Float32Array, look: Float32Array): Layer;
  loadModel(url: string): Promise<HostModel>;
  meshesOf(model: HostModel): ModelMesh[];
  dispose(): void;
}
