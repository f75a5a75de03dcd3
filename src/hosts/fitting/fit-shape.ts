// The box, capsule or sphere that best stands for a patch of skin. A convex shape's mean silhouette is a quarter of
// its surface, so the best is the one with the least surface: it takes the fewest shots that should have missed.
import { Quat, turnFromUp } from "../../math/quaternion.ts";
import { Vec3 } from "../../math/vector.ts";
import { Frame } from "../frame.ts";
import { THINNEST_HALF, tidy } from "./rounding.ts";
import type { Sample } from "./skin-samples.ts";

export interface FittedShape {
  readonly frame: Frame;
  readonly size:
    | { halfExtents: number[] }
    | { shape: "sphere"; radius: number }
    | { shape: "capsule"; radius: number; halfHeight: number };
  readonly surface: number;
  readonly volume: number;
}

/** The share of the skin that may stick out past a face of a box, and out of a round shape: ears, horns and buckles. */
const STRAY_PAST_FACE = 0.01;
const STRAY_PAST_CURVE = 0.04;
/** A face is not moved in by less than this share of the box. That would spare little, and leave a slit at a joint. */
const LEAST_TRIM = 0.03;
/** A box turns only if that leaves at most this share of its surface. */
const WORTH_TURNING = 0.995;
const TURNS = [45, 22.5, 11.25, 5.6, 2.8, 1.4].map((degrees) => (degrees * Math.PI) / 180);
/** More samples than this change the fit too little to wait for. */
const ENOUGH_SAMPLES = 3000;

const AXES = ["x", "y", "z"] as const;
/** Lay Y, a capsule's axis, along X, Y and Z. */
const CAPSULE_TURNS = AXES.map((axis) => turnFromUp(Object.assign(new Vec3(), { [axis]: 1 }), new Quat()));

const boxSurface = ([x, y, z]: number[]): number => 8 * (x * y + y * z + z * x);

const seenFrom = (frame: Frame, samples: readonly Sample[]): Sample[] =>
  samples.map(({ point, area }) => ({ point: frame.pointInside(new Vec3().copy(point)), area }));

/** The greatest value of a measure, and the greatest once a share of the skin is left out. */
function reachOf(samples: readonly Sample[], measure: (point: Vec3) => number, stray: number): [number, number] {
  const ranked = samples.map(({ point, area }) => ({ value: measure(point), area })).sort((a, b) => b.value - a.value);
  let spare = stray * ranked.reduce((sum, { area }) => sum + area, 0);
  let at = 0;
  while (ranked[at].area < spare) spare -= ranked[at++].area;
  return [ranked[0].value, ranked[at].value];
}

function surfaceAround(samples: readonly Sample[], turn: Quat): number {
  const halves = AXES.map((name) => {
    const axis = turn.rotate(Object.assign(new Vec3(), { [name]: 1 }));
    let [low, high] = [Infinity, -Infinity];
    for (const { point } of samples) {
      low = Math.min(low, axis.dot(point));
      high = Math.max(high, axis.dot(point));
    }
    return (high - low) / 2;
  });
  return boxSurface(halves);
}

/** Starts from the bone's own axes, which most limbs lie along, and turns by ever smaller steps while that helps. */
function tightestTurn(samples: readonly Sample[]): Quat {
  let best = new Quat();
  let least = surfaceAround(samples, best);
  for (const angle of TURNS) {
    const steps = AXES.flatMap((axis) => [angle, -angle].map((by) => Object.assign(new Vec3(), { [axis]: by })));
    for (let before = Infinity; least < before; ) {
      before = least;
      for (const step of steps) {
        const turn = new Quat().copy(best).multiply(new Quat().turn(step));
        const surface = surfaceAround(samples, turn);
        if (surface < WORTH_TURNING * least) [best, least] = [turn, surface];
      }
    }
  }
  return best;
}

function fitBox(samples: readonly Sample[]): FittedShape {
  const axes = new Frame(new Vec3(), tightestTurn(samples));
  const inside = seenFrom(axes, samples);
  const center = new Vec3();
  const halfExtents = AXES.map((axis) => {
    const sides = [1, -1].map((sign) => reachOf(inside, (point) => sign * point[axis], STRAY_PAST_FACE));
    const leastTrim = LEAST_TRIM * (sides[0][0] + sides[1][0]);
    const [ahead, behind] = sides.map(([whole, trimmed]) => (whole - trimmed < leastTrim ? whole : trimmed));
    center[axis] = (ahead - behind) / 2;
    return tidy(Math.max(THINNEST_HALF, (ahead + behind) / 2));
  });
  const [x, y, z] = halfExtents;
  const frame = axes.outside(new Frame(center));
  return { frame, size: { halfExtents }, surface: boxSurface(halfExtents), volume: 8 * x * y * z };
}

function roundShape(frame: Frame, reach: number, straight: number): FittedShape {
  const [radius, halfHeight] = [tidy(Math.max(THINNEST_HALF, reach)), tidy(Math.max(0, straight))];
  return {
    frame,
    size: halfHeight > 0 ? { shape: "capsule", radius, halfHeight } : { shape: "sphere", radius },
    surface: 4 * Math.PI * radius * (radius + halfHeight),
    volume: Math.PI * radius * radius * ((4 / 3) * radius + 2 * halfHeight),
  };
}

function fitSphere(samples: readonly Sample[], frame: Frame): FittedShape {
  return roundShape(frame, reachOf(samples, (point) => point.distanceTo(frame.origin), STRAY_PAST_CURVE)[1], 0);
}

function fitCapsule(samples: readonly Sample[], frame: Frame): FittedShape {
  const inside = seenFrom(frame, samples);
  const [, radius] = reachOf(inside, ({ x, z }) => Math.hypot(x, z), STRAY_PAST_CURVE / 2);
  const straightNeeded = ({ x, y, z }: Vec3): number =>
    Math.abs(y) - Math.sqrt(Math.max(0, radius ** 2 - x * x - z * z));
  return roundShape(frame, radius, reachOf(inside, straightNeeded, STRAY_PAST_CURVE / 2)[1]);
}

/** Keeps samples at even steps of area, so that a finely modelled face costs no more than a coarse one. */
function thinned(samples: readonly Sample[]): readonly Sample[] {
  if (samples.length <= ENOUGH_SAMPLES) return samples;
  const step = samples.reduce((sum, { area }) => sum + area, 0) / ENOUGH_SAMPLES;
  let passed = 0;
  return samples.flatMap(({ point, area: own }) => {
    passed += own;
    if (passed < step) return [];
    const area = passed;
    passed = 0;
    return { point, area };
  });
}

/** The shape's frame is in the bone's. */
export function fitShape(skin: readonly Sample[], bone: Frame): FittedShape {
  const samples = seenFrom(bone, thinned(skin));
  const box = fitBox(samples);
  const capsules = CAPSULE_TURNS.map((turn) => fitCapsule(samples, box.frame.outside(new Frame(new Vec3(), turn))));
  return [box, fitSphere(samples, box.frame), ...capsules].reduce((best, each) =>
    each.surface < best.surface ? each : best,
  );
}
