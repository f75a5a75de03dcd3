// From skinned triangles to the points of skin that each joint carries.
import { Vec3 } from "../../math/vector.ts";
import { type Joint, type Skin, type Surface, vertexOf } from "./model.ts";

/** A point of the skin, and the area that it stands for. */
export interface Sample {
  readonly point: Vec3;
  readonly area: number;
}

/** Samples lie at most this share of the model's size apart, so that a long triangle is divided between its joints. */
const SPACING = 1 / 64;
/** A point also goes to a joint with this share of the strongest weight. Parts then overlap, and a bend opens no gap. */
const SHARED_FROM = 0.7;

/** The length of the diagonal of the box around some points. */
export function sizeOf(points: Iterable<Vec3>): number {
  const low = new Vec3().set(Infinity, Infinity, Infinity);
  const high = new Vec3().copy(low).scale(-1);
  for (const { x, y, z } of points) {
    low.set(Math.min(low.x, x), Math.min(low.y, y), Math.min(low.z, z));
    high.set(Math.max(high.x, x), Math.max(high.y, y), Math.max(high.z, z));
  }
  return high.distanceTo(low);
}

/** The joints that carry a blend of three vertices. */
function carriersOf({ joints, influences }: Skin, vertices: Uint32Array, blend: readonly number[]): Joint[] {
  const pulls = new Map<Joint, number>();
  for (const { joints: places, weights } of influences) {
    for (let at = 0; at < 12; at++) {
      const slot = 4 * vertices[at >> 2] + (at & 3);
      const [joint, pull] = [joints[places[slot]], blend[at >> 2] * weights[slot]];
      if (joint && pull > 0) pulls.set(joint, (pulls.get(joint) ?? 0) + pull);
    }
  }
  const least = SHARED_FROM * Math.max(...pulls.values());
  return [...pulls.keys()].filter((joint) => (pulls.get(joint) as number) >= least);
}

/** Lays an even grid over a triangle, corners and edges included. */
function sampleTriangle([a, b, c]: Vec3[], spacing: number, keep: (sample: Sample, blend: number[]) => void): void {
  const steps = Math.ceil(Math.max(a.distanceTo(b), b.distanceTo(c), c.distanceTo(a)) / spacing);
  const whole = new Vec3().copy(b).subtract(a).cross(new Vec3().copy(c).subtract(a)).length() / 2;
  if (!(whole > 0)) return;
  const area = (2 * whole) / ((steps + 1) * (steps + 2));
  for (let towardB = 0; towardB <= steps; towardB++) {
    for (let towardC = 0; towardB + towardC <= steps; towardC++) {
      const blend = [steps - towardB - towardC, towardB, towardC].map((share) => share / steps);
      keep({ point: new Vec3().addScaled(a, blend[0]).addScaled(b, blend[1]).addScaled(c, blend[2]), area }, blend);
    }
  }
}

function* cornersOf(surfaces: readonly Surface[]): Iterable<Vec3> {
  for (const surface of surfaces) for (const vertex of surface.corners) yield vertexOf(surface, vertex);
}

export function sampleSkin(surfaces: readonly Surface[]): { size: number; samples: Map<Joint, Sample[]> } {
  const size = sizeOf(cornersOf(surfaces));
  const samples = new Map<Joint, Sample[]>();
  for (const surface of surfaces) {
    for (let first = 0; first < surface.corners.length; first += 3) {
      const vertices = surface.corners.subarray(first, first + 3);
      const triangle = Array.from(vertices, (vertex) => vertexOf(surface, vertex));
      sampleTriangle(triangle, SPACING * size, (sample, blend) => {
        for (const joint of carriersOf(surface.skin as Skin, vertices, blend)) {
          if (!samples.get(joint)?.push(sample)) samples.set(joint, [sample]);
        }
      });
    }
  }
  return { size, samples };
}
