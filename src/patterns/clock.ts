import { STEP_EDGE } from "../world/timing.ts";
import { TICKS_PER_SECOND } from "./course.ts";

export const TICK = 1 / TICKS_PER_SECOND;

/** Ticks fall at every 60th of a second from the world's start. Counting down, it does not drift as `time` does. */
export class Clock {
  /** Seconds from the start of the present step to the next tick. */
  due = 0;

  /** Seconds to the first tick that is not due right now. */
  get untilBreak(): number {
    return this.due === 0 ? TICK : this.due;
  }

  isDueWithin(dt: number): boolean {
    return this.due < dt - STEP_EDGE;
  }

  endStep(dt: number): void {
    this.due = this.due - dt <= STEP_EDGE ? 0 : this.due - dt;
  }
}
