// SHADE_SPRITE of drawing/sprite-shader.ts, as nodes. A test holds the two to one picture.
import {
  abs,
  clamp,
  dot,
  float,
  floor,
  fract,
  If,
  int,
  length,
  max,
  min,
  mix,
  mod,
  pow,
  round,
  select,
  smoothstep,
  sqrt,
  vec2,
  vec3,
  vec4,
} from "three/tsl";
import type { Node } from "three/webgpu";
import { Style } from "../drawing/sprite-shader.ts";
import { vColor, vDetail, vPixel, vShape } from "./place-sprite.ts";

type Float = Node<"float">;
type Vec2 = Node<"vec2">;

/** A pixel's place in its sprite. */
interface Spot {
  readonly local: Vec2;
  readonly reach: Float;
  readonly inside: Float;
  readonly toTail: Float;
}

const color = vColor.rgb;
const [seed, age] = [vDetail.x.mul(60), vDetail.y];

function scatter(cell: Vec2): Float {
  const { x, y } = fract(cell.mul(vec2(0.3713, 0.7319)));
  return fract(x.add(3.1).mul(y.add(7.7)).mul(x.add(y).add(41.3)));
}

function noise(at: Vec2): Float {
  const cell = floor(at);
  const blend = smoothstep(vec2(0), vec2(1), at.sub(cell));
  const row = (y: number) => mix(scatter(cell.add(vec2(0, y))), scatter(cell.add(vec2(1, y))), blend.x);
  return mix(row(0), row(1), blend.y);
}

function cloud({ local, inside }: Spot): { lumps: Float; density: Float } {
  const at = local.mul(age.mul(-0.8).add(2.2)).add(seed);
  const lumps = noise(at)
    .mul(0.55)
    .add(noise(at.mul(2.3).add(5)).mul(0.3))
    .add(noise(at.mul(5.1)).mul(0.15));
  return { lumps, density: smoothstep(0, 0.6, inside.mul(lumps.mul(1.5).add(0.25)).sub(0.12).sub(age.mul(0.2))) };
}

const SHADERS: Record<keyof typeof Style, (spot: Spot) => Node<"vec4">> = {
  glow({ inside, toTail }) {
    const halo = inside.mul(inside);
    const core = smoothstep(0.62, 0.9, inside).mul(toTail.oneMinus());
    return vec4(color.mul(halo).mul(1.7).add(core.mul(0.85)), halo.mul(0.7)).mul(toTail.mul(toTail).oneMinus());
  },
  beam({ inside }) {
    const halo = inside.mul(inside);
    return vec4(
      color
        .mul(halo)
        .mul(1.7)
        .add(smoothstep(0.7, 0.9, inside)),
      halo.mul(0.7),
    );
  },
  line: ({ inside }) => vec4(color, 1).mul(min(1, inside.mul(2))),
  glyph({ local }) {
    const { x, y } = floor(local.mul(vec2(3.5, -3.5)).add(vec2(1.5, 2.5)));
    const bit = int(round(vDetail.z))
      .shiftRight(int(clamp(y.mul(-3).sub(x).add(14), 0, 14)))
      .bitAnd(int(1));
    const isInked = x
      .lessThan(3)
      .and(y.greaterThanEqual(0))
      .and(y.lessThan(5))
      .and(bit.equal(int(1)));
    return select(x.lessThan(0).or(x.greaterThan(3)), vec4(0), select(isInked, vec4(color, 1), vec4(0, 0, 0, 0.7)));
  },
  ring: ({ reach, inside }) =>
    vec4(color, 0.3)
      .mul(pow(min(reach, 1), 10).mul(1.6).add(0.04))
      .mul(smoothstep(0, 0.05, inside)),
  flare({ local, reach, inside }) {
    const rays = noise(local.mul(5).div(max(reach, 0.001)).add(seed));
    const light = pow(inside, rays.oneMinus().mul(5).add(2));
    return vec4(
      color
        .mul(light)
        .mul(2)
        .add(smoothstep(0.5, 1, light)),
      light.mul(0.4),
    );
  },
  fire(spot) {
    const { lumps, density } = cloud(spot);
    const heat = density.mul(lumps.add(0.35)).mul(age.oneMinus());
    return vec4(color.mul(lumps.mul(0.7).add(0.5)).add(vec3(0.7, 0.6, 0.42).mul(heat).mul(heat)), 0.75).mul(density);
  },
  smoke(spot) {
    const { lumps, density } = cloud(spot);
    return vec4(color.mul(lumps.mul(0.9).add(0.55).add(spot.local.y.mul(0.2))), 1).mul(density);
  },
  shield({ local, inside }) {
    const normal = vec3(local, sqrt(max(0, dot(local, local).oneMinus())));
    const grid = local.mul(6).div(normal.z.add(1));
    const [pitch, half] = [vec2(1, 1.732), vec2(0.5, 0.866)];
    const [a, b] = [grid, grid.sub(half)].map((at) => abs(mod(at, pitch).sub(half)));
    const cell = select(dot(a, a).lessThan(dot(b, b)), a, b);
    const seam = smoothstep(0.4, 0.5, max(cell.x, dot(cell, half)));
    const rim = pow(normal.z.oneMinus(), 2.5);
    const struck = pow(max(0, dot(normal, vDetail)), 5);
    const light = rim
      .mul(0.9)
      .add(0.05)
      .add(struck.mul(0.5))
      .add(seam.mul(rim.mul(0.4).add(0.1).add(struck)));
    return vec4(color.mul(light).add(pow(struck, 3).mul(0.5)), light.mul(0.4)).mul(smoothstep(0, 0.03, inside));
  },
};

/** Premultiplied sRGB. Call it inside a `Fn`. */
export function shadeSprite(): Node<"vec4"> {
  const pixel = vPixel.xy.div(vPixel.z).toVar();
  const share = clamp(pixel.x.div(max(vShape.x, 0.01)), 0, 1).toVar();
  const local = vec2(pixel.x.sub(share.mul(vShape.x)), pixel.y)
    .div(mix(vShape.y, vShape.z, share))
    .toVar();
  const reach = length(local).toVar();
  const inside = max(0, reach.oneMinus()).toVar();
  const toTail = share.mul(smoothstep(float(0), vShape.y.mul(3), vShape.x)).toVar();
  const shade = vec4(0).toVar();
  for (const name of Object.keys(Style) as (keyof typeof Style)[]) {
    If(round(vShape.w).equal(Style[name]), () => void shade.assign(SHADERS[name]({ local, reach, inside, toTail })));
  }
  return shade.mul(vColor.a);
}
