// PLACE_SPRITE of drawing/sprite-shader.ts, which explains each step, as nodes. A test holds the two to one picture.
import {
  abs,
  cameraProjectionMatrix,
  clamp,
  distance,
  Fn,
  float,
  floor,
  highpModelViewMatrix,
  If,
  int,
  length,
  max,
  min,
  mix,
  positionGeometry,
  select,
  sign,
  smoothstep,
  sqrt,
  step,
  varyingProperty,
  vec2,
  vec3,
  vec4,
  viewportSize,
} from "three/tsl";
import { type Node, type NodeBuilder, WebGPUCoordinateSystem } from "three/webgpu";
import { Style } from "../drawing/sprite-shader.ts";

export interface Sprite {
  readonly head: Node<"vec4">;
  readonly tail: Node<"vec3">;
  readonly paint: Node<"vec3">;
}

export const vPixel = varyingProperty("vec3", "vPixel");
export const vShape = varyingProperty("vec4", "vShape");
export const vColor = varyingProperty("vec4", "vColor");
export const vDetail = varyingProperty("vec3", "vDetail");

function nearDepthOf({ renderer }: NodeBuilder): number {
  if (renderer.reversedDepthBuffer) return 1;
  return renderer.coordinateSystem === WebGPUCoordinateSystem ? 0 : -1;
}

const project = (eye: Node<"vec4">) => cameraProjectionMatrix.mul(eye);

export const placeSprite = ({ head, tail, paint }: Sprite): Node<"vec4"> =>
  Fn((builder: NodeBuilder) => {
    const nearDepth = nearDepthOf(builder);
    const inward = nearDepth > 0 ? -1 : 1;
    const is = (style: number) => paint.z.equal(style);
    const eyeHead = highpModelViewMatrix.mul(vec4(head.xyz, 1)).toVar();
    const eyeWay = highpModelViewMatrix.mul(vec4(tail, 0)).toVar();
    const eyeTail = eyeHead.add(eyeWay.mul(step(paint.z, Style.line))).toVar();

    const ahead = (clip: Node<"vec4">) => clip.z.sub(clip.w.mul(nearDepth)).mul(inward);
    const [aheadA, aheadB] = [ahead(project(eyeHead)).toVar(), ahead(project(eyeTail)).toVar()];
    const onNearPlane = mix(eyeHead, eyeTail, aheadA.div(aheadA.sub(aheadB))).toVar();
    If(aheadA.lessThan(0), () => void eyeHead.assign(onNearPlane));
    If(aheadB.lessThan(0), () => void eyeTail.assign(onNearPlane));
    const [a, b] = [project(eyeHead).toVar(), project(eyeTail).toVar()];

    const halfView = viewportSize.mul(0.5).toVar();
    const [from, to] = [a, b].map((clip) => clip.xy.div(clip.w).mul(halfView).toVar());
    const height = viewportSize.y;
    const dotSize = max(1, floor(height.div(700).add(0.5))).toVar();
    const zoom = abs(project(vec4(0, 1, 0, 0)).y);
    const radii = vec2(head.w.mul(zoom).mul(halfView.y)).div(vec2(a.w, b.w)).toVar();
    const least = dotSize.mul(select(is(Style.glow), float(2.2), float(1.1))).toVar();
    const fade = select(is(Style.line), float(1), clamp(sqrt(radii.x.div(least)), 0.45, 1)).toVar();
    fade.mulAssign(smoothstep(0.5, 1, min(radii.x, radii.y).div(height)).oneMinus());
    If(is(Style.glow), () => {
      const share = radii.x.div(height).mul(min(1, a.w.div(length(eyeHead.xyz))));
      fade.mulAssign(smoothstep(0.2, 0.45, share).oneMinus());
    });
    If(is(Style.glyph), () => {
      fade.assign(select(head.w.equal(0), float(1), step(dotSize.mul(80), radii.x)));
      radii.assign(vec2(dotSize.mul(7)));
      from.assign(floor(from.add(halfView)).sub(halfView).add(tail.xy.mul(dotSize).mul(2)));
      to.assign(from);
    }).Else(() => void radii.assign(clamp(radii, vec2(least), vec2(height))));

    const end = positionGeometry.x;
    const span = distance(from, to).toVar();
    const radius = mix(radii.x, radii.y, end).toVar();
    const along = select(span.greaterThan(0.01), to.sub(from).div(span), vec2(1, 0)).toVar();
    const offset = vec2(mix(radius.negate(), span.add(radius), end), positionGeometry.y.mul(radius)).toVar();
    const channel = (shift: number) => float(int(paint.x).shiftRight(int(shift)).bitAnd(int(255))).div(255);
    vShape.assign(vec4(span, radii, paint.z));
    vColor.assign(vec4(channel(16), channel(8), channel(0), paint.y.mul(fade)));
    vDetail.assign(select(is(Style.shield), eyeWay.xyz.mul(vec3(1, 1, sign(eyeHead.z).negate())), tail));

    const pixel = from.add(along.mul(offset.x)).add(vec2(along.y.negate(), along.x).mul(offset.y));
    const eye = mix(eyeHead, eyeTail, end).toVar();
    const bulge = min(head.w.mul(select(is(Style.shield), float(1), float(0.6))), abs(eye.z).mul(0.5));
    const clip = project(vec4(eye.xy, eye.z.sub(sign(eye.z).mul(bulge)), 1)).toVar();
    const depth = max(ahead(clip).div(clip.w), 1e-4).toVar();
    const w = clip.w.toVar();
    If(is(Style.line).or(is(Style.glyph)), () => {
      depth.assign(1e-4);
      w.assign(1e-3);
    });
    vPixel.assign(vec3(offset, 1).mul(w));
    const placed = vec4(pixel.div(halfView), depth.mul(inward).add(nearDepth), 1).mul(w).toVar();
    If(max(aheadA, aheadB).lessThanEqual(0), () => void placed.assign(vec4(2, 2, 2, 1)));
    return placed;
  })();
