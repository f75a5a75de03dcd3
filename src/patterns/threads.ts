// A thread is one running action: a row of numbers and a stack. What a sleeping thread needs comes first in its row.
import type { Run } from "./run.ts";

/** The entity that it steers, and which life of that index. */
export const INDEX = 0;
export const LIFE = 1;
/** Ticks until its next command. Below 0, its commands are late, and its next wait is the shorter for it. */
export const SLEEP = 2;
/** One bit for each channel that is changing. */
export const CHANGING = 3;
/** Of its next instruction; NOWHERE after the last. */
export const ADDRESS = 4;

// The course, in pixels and ticks. An emitter's threads all use the course in the first one's row.
/** The four channels: degrees clockwise from up, the speed that way, and what `accel` has added. */
export const CHANNELS = 5;
export const DIRECTION = 0;
export const SPEED = 1;
export const DRIFT_X = 2;
export const DRIFT_Z = 3;
/** Of the direction. */
export const SINE = 9;
export const COSINE = 10;
/** The velocity that the entity had when it was last seen. If it has another now, something else has steered it. */
export const SEEN_VX = 11;
export const SEEN_VZ = 12;

/** A turn's present direction and that of one tick of it, each a sine and then a cosine. */
export const TURN_NOW = 13;
export const TURN_STEP = 15;
/** For each channel, a change at a steady rate: the ticks left, the change in each, and the last value. */
export const RAMPS = 17;
export const RAMP_LENGTH = 3;
export const LEFT = 0;
export const SLOPE = 1;
export const GOAL = 2;

/** What `sequence` adds to; NaN at first. */
export const LAST_DIRECTION = 29;
export const LAST_SPEED = 30;
/** The stack's height, where in it the parameters start, how many they are, and how many calls are open. */
export const HEIGHT = 31;
export const BASE = 32;
export const ARITY = 33;
export const DEPTH = 34;
export const ROW_LENGTH = 35;

/** Enough for most actions. A stack grows past it as it needs. */
const STACK_ROOM = 8;

/** All of a world's threads. Rows and stacks are used again, so a steady pattern allocates nothing. */
export class Threads {
  /** Growing replaces it, so keep it across no call that may start a thread. */
  rows = new Float64Array(0);
  readonly stacks: number[][] = [];
  readonly runs: (Run | undefined)[] = [];
  /** The threads of bullets, oldest first, which is the order that they run in. */
  bullets = new Int32Array(0);
  bulletCount = 0;

  /** Where the search for a free row begins. Taking rows in turn keeps them in the order that they run in. */
  private cursor = 0;
  private running = 0;

  /** A thread that will run its first command in the next tick. */
  start(run: Run, address: number): number {
    const thread = this.findFree();
    const { rows } = this;
    const at = thread * ROW_LENGTH;
    for (let field = 0; field < ROW_LENGTH; field++) rows[at + field] = 0;
    rows[at + SLEEP] = 1;
    rows[at + ADDRESS] = address;
    rows[at + LAST_DIRECTION] = rows[at + LAST_SPEED] = Number.NaN;
    this.runs[thread] = run;
    this.running++;
    return thread;
  }

  listBullet(thread: number): void {
    this.bullets[this.bulletCount++] = thread;
  }

  free(thread: number): void {
    this.runs[thread] = undefined;
    this.running--;
  }

  private findFree(): number {
    const { runs } = this;
    // With an eighth of the rows free, the search is short.
    if (this.running >= runs.length - (runs.length >> 3)) this.grow();
    while (runs[this.cursor] !== undefined) this.cursor = (this.cursor + 1) % runs.length;
    return this.cursor;
  }

  private grow(): void {
    const { runs, stacks } = this;
    const capacity = runs.length + (runs.length >> 1) + 16;
    const rows = new Float64Array(capacity * ROW_LENGTH);
    // Within a tick, the list still has the places of threads that have ended and been started again.
    const bullets = new Int32Array(2 * capacity);
    rows.set(this.rows);
    bullets.set(this.bullets);
    this.rows = rows;
    this.bullets = bullets;
    this.cursor = runs.length;
    while (runs.push(undefined) < capacity);
    // NaN makes V8 keep the numbers unboxed.
    while (stacks.length < capacity) stacks.push(new Array(STACK_ROOM).fill(Number.NaN));
  }
}
