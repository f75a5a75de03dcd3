import { LONGEST_RUN, SET_DRAG } from "../abi";
import { number } from "./access";
import { pushes, settings } from "./memory";

export let positionGain: f64 = 0;
export let velocityGain: f64 = 0;
export let sagGain: f64 = 0;
let solvedSpan: f64 = -1;
let solvedDrag: f64 = 0;

let firstOfRun = 0;
let pushMask = 0;

/** With `arePushesOwn`, each round of the run has its place in `pushes`. If not, the first four stand for all. */
export function beginRun(first: i32, arePushesOwn: bool): void {
  firstOfRun = first;
  pushMask = arePushesOwn ? -1 : 0;
}

/** The address of a round's constant acceleration along an axis. */
export function pushOf(index: i32, axis: i32): usize {
  return pushes + ((((index - firstOfRun) & pushMask) + axis * LONGEST_RUN) << 3);
}

/** The series of `FlightModel.solve`, operation for operation. */
export function solveDrag(span: f64): void {
  const drag = number(settings, SET_DRAG);
  if (span === solvedSpan && drag === solvedDrag) return;
  const decay = drag * span;
  let sum: f64 = 1;
  for (let n = decay === 0 ? 0 : 11; n > 2; n--) sum = 1 - (sum * decay) / n;
  positionGain = (span * span * sum) / 2;
  velocityGain = span - drag * positionGain;
  sagGain = (span * span) / 8;
  solvedSpan = span;
  solvedDrag = drag;
}
