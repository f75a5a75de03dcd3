// A batch of rounds on curves first has its chords worked out, two at a time, into planes that both looks then read.
import { IN_PLAY } from "../../world/flags";
import { BATCH, LONGEST_RUN, SET_DRAG, SET_DT, SET_SENSES } from "../abi";
import { curves, pushes, radius, vx, vy, vz } from "./memory";
import { lessTimes, pairAt, plusTimes, roughLength, setting } from "./pairs";
import { flagsOfPair, isWholePair, spansOfPair } from "./span";

export const PLANE = (BATCH + 8) * 8;
/** The offsets of the planes: a chord along each axis, the velocity at its end, and its girth. */
export const DX = 0;
export const DY = 1 * PLANE;
export const DZ = 2 * PLANE;
export const END_VX = 3 * PLANE;
export const END_VY = 4 * PLANE;
export const END_VZ = 5 * PLANE;
export const GIRTH = 6 * PLANE;

let firstOfBatch = 0;
let firstOfRun = 0;
let pushMask = 0;

/** With `arePushesOwn`, each round of the run has its place in `pushes`. If not, the first two stand for all. */
export function beginRun(first: i32, arePushesOwn: bool): void {
  firstOfRun = first;
  pushMask = arePushesOwn ? -1 : 0;
}

export function beginBatch(first: i32): void {
  firstOfBatch = first;
}

/** The address of a round's place in the first plane. */
export function curveOf(index: i32): usize {
  return curves + ((index - firstOfBatch) << 3);
}

/** Two rounds' constant acceleration along an axis. */
function pushOf(index: i32, axis: i32): v128 {
  return pairAt(pushes, ((index - firstOfRun) & pushMask) + axis * LONGEST_RUN);
}

/** `sag` bounds how far each curve strays from its chord. */
export function setGirths(index: i32, sag: v128): void {
  v128.store(curveOf(index), f64x2.add(f64x2.pmax(pairAt(radius, index), setting(SET_SENSES)), sag), GIRTH);
}

/** The series of `FlightModel.solve`, operation for operation. */
function positionGainOver(span: v128, drag: v128): v128 {
  const one = f64x2.splat(1);
  const decay = f64x2.mul(drag, span);
  let sum = one;
  for (let n = f64x2.extract_lane(drag, 0) === 0 ? 0 : 11; n > 2; n--) {
    sum = f64x2.sub(one, f64x2.div(f64x2.mul(sum, decay), f64x2.splat(n)));
  }
  return f64x2.mul(f64x2.mul(f64x2.mul(span, span), sum), f64x2.splat(0.5));
}

/** `Trajectory.planUnder`. */
export function bend(first: i32, end: i32): void {
  const drag = setting(SET_DRAG);
  const wholeGain = positionGainOver(setting(SET_DT), drag);
  for (let index = first; index < end; index += 2) {
    if (!(flagsOfPair(index) & IN_PLAY)) continue;
    let span = setting(SET_DT);
    let positionGain = wholeGain;
    if (!isWholePair(index)) {
      span = spansOfPair(index);
      positionGain = positionGainOver(span, drag);
    }
    const velocityGain = lessTimes(span, drag, positionGain);
    const curve = curveOf(index);
    const x = pairAt(vx, index);
    const y = pairAt(vy, index);
    const z = pairAt(vz, index);
    const ax = lessTimes(pushOf(index, 0), drag, x);
    const ay = lessTimes(pushOf(index, 1), drag, y);
    const az = lessTimes(pushOf(index, 2), drag, z);
    v128.store(curve, plusTimes(f64x2.mul(x, span), ax, positionGain), DX);
    v128.store(curve, plusTimes(f64x2.mul(y, span), ay, positionGain), DY);
    v128.store(curve, plusTimes(f64x2.mul(z, span), az, positionGain), DZ);
    v128.store(curve, plusTimes(x, ax, velocityGain), END_VX);
    v128.store(curve, plusTimes(y, ay, velocityGain), END_VY);
    v128.store(curve, plusTimes(z, az, velocityGain), END_VZ);
    setGirths(index, f64x2.mul(roughLength(ax, ay, az), f64x2.mul(f64x2.mul(span, span), f64x2.splat(0.125))));
  }
}
