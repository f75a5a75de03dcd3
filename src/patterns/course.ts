// A course is where a pattern has an entity going. `at` and `course` are the starts of rows.
import { atan2, RADIANS_PER_DEGREE, sinDegrees } from "../math/elementary.ts";
import type { Columns } from "../world/store.ts";
import type { Run } from "./run.ts";
import * as Row from "./threads.ts";

export const TICKS_PER_SECOND = 60;
export const DOWN = 180;

/** Up is −Z, and right is +X. */
export const directionOf = (x: number, z: number): number =>
  x === 0 && z === 0 ? DOWN : atan2(x, -z) / RADIANS_PER_DEGREE;

// Angles are changed where they lie, since V8 boxes a number that is an argument or a result.

/** Into 0 to 360, both included, as libbulletml has it: which end decides the way round of a half turn. */
export function wrap(rows: Float64Array, angle: number): void {
  if (rows[angle] > 360) rows[angle] -= 360 * (Math.ceil(rows[angle] / 360) - 1);
  else if (rows[angle] < 0) rows[angle] -= 360 * Math.floor(rows[angle] / 360);
}

/** Replaces an angle by its sine, and puts its cosine after it. */
function resolveAngle(rows: Float64Array, angle: number): void {
  // One call in a loop is small enough for V8 to inline whole.
  for (let quarter = 1; quarter >= 0; quarter--) rows[angle + quarter] = sinDegrees(rows[angle] + 90 * quarter);
}

export function setDirection(rows: Float64Array, course: number): void {
  rows[course + Row.SINE] = rows[course + Row.CHANNELS + Row.DIRECTION];
  resolveAngle(rows, course + Row.SINE);
}

/** A turn then goes on by one rotation a tick, which is far cheaper than a sine and a cosine. */
export function prepareTurn(rows: Float64Array, at: number, course: number): void {
  const left = rows[at + Row.RAMPS + Row.LEFT];
  const slope = rows[at + Row.RAMPS + Row.SLOPE];
  if (left <= 1) return;
  rows[at + Row.TURN_STEP] = slope;
  resolveAngle(rows, at + Row.TURN_STEP);
  if (rows[at + Row.SLEEP] === 0) {
    rows[at + Row.TURN_NOW] = rows[course + Row.SINE];
    rows[at + Row.TURN_NOW + 1] = rows[course + Row.COSINE];
  } else {
    rows[at + Row.TURN_NOW] = rows[at + Row.RAMPS + Row.GOAL] - slope * left;
    resolveAngle(rows, at + Row.TURN_NOW);
  }
}

/** Takes each of a thread's changes one tick further. */
export function advanceChanges(rows: Float64Array, at: number, course: number): void {
  const changing = rows[at + Row.CHANGING] | 0;
  let unfinished = changing;
  for (let channel = 0; changing >> channel !== 0; channel++) {
    if ((changing & (1 << channel)) === 0) continue;
    const ramp = at + Row.RAMPS + channel * Row.RAMP_LENGTH;
    const left = --rows[ramp + Row.LEFT];
    if (left > 0) rows[course + Row.CHANNELS + channel] = rows[ramp + Row.GOAL] - rows[ramp + Row.SLOPE] * left;
    else {
      rows[course + Row.CHANNELS + channel] = rows[ramp + Row.GOAL];
      unfinished &= ~(1 << channel);
    }
  }
  rows[at + Row.CHANGING] = unfinished;
  if (unfinished & (1 << Row.DIRECTION)) {
    const sine = rows[at + Row.TURN_NOW];
    const cosine = rows[at + Row.TURN_NOW + 1];
    const stepSine = rows[at + Row.TURN_STEP];
    const stepCosine = rows[at + Row.TURN_STEP + 1];
    rows[course + Row.SINE] = rows[at + Row.TURN_NOW] = sine * stepCosine + cosine * stepSine;
    rows[course + Row.COSINE] = rows[at + Row.TURN_NOW + 1] = cosine * stepCosine - sine * stepSine;
  } else if (changing & (1 << Row.DIRECTION)) setDirection(rows, course);
}

/** Gives the entity the velocity of its course. */
export function steer(rows: Float64Array, course: number, columns: Columns, run: Run): void {
  const index = rows[course + Row.INDEX] | 0;
  const scale = run.unitsPerPixel * TICKS_PER_SECOND;
  const speed = rows[course + Row.CHANNELS + Row.SPEED];
  const vx = (rows[course + Row.CHANNELS + Row.DRIFT_X] + speed * rows[course + Row.SINE]) * scale;
  const vz = (rows[course + Row.CHANNELS + Row.DRIFT_Z] - speed * rows[course + Row.COSINE]) * scale;
  columns.vx[index] = rows[course + Row.SEEN_VX] = vx;
  columns.vz[index] = rows[course + Row.SEEN_VZ] = vz;
}

/** Turns the entity's +Z along its direction. */
export function face(rows: Float64Array, course: number, columns: Columns): void {
  const index = rows[course + Row.INDEX] | 0;
  const sine = rows[course + Row.SINE];
  const cosine = rows[course + Row.COSINE];
  // Of the two ways to halve an angle, each loses its digits where the other keeps them.
  const y = cosine < 0 ? sine : 1 + cosine;
  const w = cosine < 0 ? 1 - cosine : sine;
  const scale = 1 / Math.sqrt(y * y + w * w);
  columns.qy[index] = y * scale;
  columns.qw[index] = w * scale;
}

export function isSteeredFromOutside(rows: Float64Array, course: number, columns: Columns): boolean {
  const index = rows[course + Row.INDEX] | 0;
  return columns.vx[index] !== rows[course + Row.SEEN_VX] || columns.vz[index] !== rows[course + Row.SEEN_VZ];
}

/** After a bounce, a push or the game's own write, the pattern goes on from the velocity that the entity now has. */
export function adoptVelocity(rows: Float64Array, course: number, columns: Columns, run: Run): void {
  const index = rows[course + Row.INDEX] | 0;
  const scale = run.unitsPerPixel * TICKS_PER_SECOND || 1;
  const x = columns.vx[index] / scale - rows[course + Row.CHANNELS + Row.DRIFT_X];
  const z = columns.vz[index] / scale - rows[course + Row.CHANNELS + Row.DRIFT_Z];
  const speed = Math.sqrt(x * x + z * z) * (rows[course + Row.CHANNELS + Row.SPEED] < 0 ? -1 : 1);
  rows[course + Row.SEEN_VX] = columns.vx[index];
  rows[course + Row.SEEN_VZ] = columns.vz[index];
  rows[course + Row.CHANNELS + Row.SPEED] = speed;
  if (speed === 0) return;
  rows[course + Row.CHANNELS + Row.DIRECTION] = directionOf(x / speed, z / speed);
  rows[course + Row.SINE] = x / speed;
  rows[course + Row.COSINE] = -z / speed;
}
