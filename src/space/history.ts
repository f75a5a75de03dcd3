import { STEP_EDGE } from "../world/timing.ts";
import type { PastFrame } from "./past-frame.ts";

/** Where hulls have been for the last few seconds. It stays empty in a world without a HistoryKeeper. */
export class History {
  seconds = 0;
  /** Oldest first. */
  frames: PastFrame[] = [];

  /** The place of the frame in which a world time falls, or of the nearest; -1 if there are none. */
  placeOf(time: number): number {
    let at = this.frames.length - 1;
    while (at > 0 && this.frames[at].start > time + STEP_EDGE) at--;
    return at;
  }
}
