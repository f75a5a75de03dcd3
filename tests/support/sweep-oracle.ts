// A slow second opinion on the sweep. It solves nothing and culls nothing: it moves a round and a target through tiny
// steps of time and measures the gap between them.
//
// A target is { at, velocity, rotation, spin, parts }, its rotation an axis scaled by radians. A part is a box,
// { name, center, half }, or a sphere, { name, radius }. A round is { at, velocity, radius }.
import { add, length, scale, subtract, turn } from "./vectors.ts";

/** Deeper than this must hit, and clearer than this must miss. */
export const TOLERANCE = 0.001;
const FINEST_TRAVEL = 0.00005;

export const placeAt = ({ at, velocity }, time) => add(at, scale(velocity, time));
export const toWorldAxes = (target, local, time) => turn(turn(local, target.rotation), scale(target.spin, time));
export const toLocalAxes = (target, vector, time) =>
  turn(turn(vector, scale(target.spin, -time)), scale(target.rotation, -1));

export const offsetAt = (round, target, time) => subtract(placeAt(round, time), placeAt(target, time));

/** How far the round is outside each pair of a box's faces; all three are negative inside. */
export function faceGaps(round, target, part, time) {
  const local = subtract(toLocalAxes(target, offsetAt(round, target, time), time), part.center);
  return local.map((value, axis) => Math.abs(value) - part.half[axis] - round.radius);
}

export function gapAt(round, target, part, time) {
  if (part.half) return Math.max(...faceGaps(round, target, part, time));
  return length(offsetAt(round, target, time)) - part.radius - round.radius;
}

/** No point of the inflated part is farther than this from the target's centre. */
function reachOf(part, radius) {
  return part.half ? length(part.center) + length(part.half.map((half) => half + radius)) : part.radius + radius;
}

/**
 * Follows a round past one part until `horizon`. Gives `overdue`, the first instant at which it is too deep to have
 * missed (Infinity if never), and `closest`, the least gap up to then.
 */
export function follow(round, target, part, horizon) {
  const speed = length(subtract(round.velocity, target.velocity));
  const spin = length(target.spin);
  const reach = reachOf(part, round.radius);
  let closest = Number.POSITIVE_INFINITY;
  for (let time = 0; time <= horizon; ) {
    const range = length(offsetAt(round, target, time));
    if (range > reach + 0.1) {
      time += (range - reach - 0.05) / speed;
      continue;
    }
    const gap = gapAt(round, target, part, time);
    closest = Math.min(closest, gap);
    if (gap < -TOLERANCE) return { overdue: time, closest };
    // A step covers less than is left to the forbidden depth, so it cannot jump over it.
    const travel = Math.max(FINEST_TRAVEL, 0.95 * (gap + TOLERANCE));
    time += travel / (speed + spin * (range + travel));
  }
  return { overdue: Number.POSITIVE_INFINITY, closest };
}
