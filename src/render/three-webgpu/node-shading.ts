import {
  attribute,
  cameraFar,
  cameraNear,
  context,
  depth,
  Fn,
  float,
  highpModelViewMatrix,
  materialColor,
  max,
  min,
  sRGBTransferEOTF,
  uniform,
  vec3,
  vec4,
  viewZToLogarithmicDepth,
} from "three/tsl";
import {
  CustomBlending,
  type Node,
  type NodeBuilder,
  NodeMaterial,
  OneFactor,
  OneMinusSrcAlphaFactor,
  Vector4,
} from "three/webgpu";
import { Style } from "../drawing/sprite-shader.ts";
import { TRACER_FORMAT } from "../drawing/tracers.ts";
import type { Shading } from "../three/shading.ts";
import { placeSprite, type Sprite, vPixel } from "./place-sprite.ts";
import { shadeSprite } from "./shade-sprite.ts";

/** By default the shader multiplies the model's and the camera's matrices, in 32 bits, which shakes far out. */
const EXACT_VIEW = context({ modelViewMatrix: highpModelViewMatrix });

const toLinear = (color: Node<"vec4">) => vec4(sRGBTransferEOTF(color.rgb) as Node<"vec3">, color.a);

const ownSprite = (): Sprite => ({
  head: attribute("head", "vec4"),
  tail: attribute("tail", "vec3"),
  paint: attribute("paint", "vec3"),
});

function tracerSprite(look: Float32Array): Sprite {
  const streak = uniform(new Vector4());
  streak.onObjectUpdate(() => streak.value.fromArray(look));
  const lag = uniform(0).onObjectUpdate(() => look[4]);
  const [placeAndAge, velocity] = [attribute("placeAndAge", "vec4"), attribute("velocity", "vec3")];
  const back = min(lag, placeAndAge.w);
  return {
    head: vec4(placeAndAge.xyz.sub(velocity.mul(back)), streak.x),
    tail: velocity.mul(min(streak.y, placeAndAge.w.sub(back))).negate(),
    paint: vec3(streak.zw, float(Style.glow)),
  };
}

class SpriteMaterial extends NodeMaterial {
  /** three.js would work a logarithmic depth out from the quad's own vertices, which say nothing of its place. */
  override setupDepth({ renderer, camera }: NodeBuilder & { camera?: object }): void {
    if (!renderer.logarithmicDepthBuffer || !camera || "isOrthographicCamera" in camera) return;
    depth.assign(viewZToLogarithmicDepth(max(vPixel.z, cameraNear).negate(), cameraNear, cameraFar)).toStack();
  }
}

/** For `WebGPURenderer`, on either of its back ends. */
export const NODE_SHADING: Shading = {
  isForWebGPU: true,
  addTint(material) {
    // The renderer copies a plain material's properties, nodes too, to the node material that it makes of it.
    const nodes = material as NodeMaterial;
    const color = (nodes.colorNode ?? materialColor) as Node<"vec4">;
    nodes.colorNode = vec4(color).mul(toLinear(attribute("tint", "vec4")));
    nodes.contextNode ??= EXACT_VIEW;
  },
  spriteMaterial(format, look) {
    const material = new SpriteMaterial();
    material.vertexNode = placeSprite(format === TRACER_FORMAT ? tracerSprite(look) : ownSprite());
    material.fragmentNode = Fn(() => toLinear(shadeSprite()))();
    material.fog = false;
    // With `premultipliedAlpha`, a node material would multiply the colour a second time.
    material.blending = CustomBlending;
    material.blendSrc = OneFactor;
    material.blendDst = OneMinusSrcAlphaFactor;
    return material;
  },
};
