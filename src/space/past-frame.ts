import type { PartDef } from "../damage/part-defs.ts";
import type { Handle } from "../world/handle.ts";
import type { Motion } from "../world/motion.ts";
import type { Collider } from "./contact.ts";

// A row is a stretch of uniform motion, and starts with the place at the frame's start. Saves hold rows as they are.
export const ROW_VELOCITY = 3;
/** The instants between which it holds. */
export const ROW_START = 6;
export const ROW_END = 7;
/** At the frame's end. */
export const ROW_ORIENTATION = 8;
export const ROW_SPIN = 12;
export const ROW_LENGTH = 15;

/** A hull with the parts that it had. Frames share one until the hull changes. */
export interface PastHull {
  readonly id: string;
  /** Undefined once it has died: if it is revived, what it was before cannot be hurt. */
  entity: Handle | undefined;
  readonly defs: readonly PartDef[];
  /** Its `hp` is 1 for a part that stood, and 0 for one that was lost. */
  readonly collider: Collider & { readonly hp: readonly number[] };
}

/** Every hull's motion through one step. A hull has several rows if its path bent, or if it lost a part on the way. */
export class PastFrame {
  start = 0;
  length = 0;
  count = 0;
  /** By row. */
  readonly hulls: PastHull[] = [];
  rows = new Float64Array(0);

  /** Returns where the new row begins. It may replace `rows`. */
  addRow(hull: PastHull): number {
    const at = this.count * ROW_LENGTH;
    if (at === this.rows.length) {
      const rows = new Float64Array(2 * at + 8 * ROW_LENGTH);
      rows.set(this.rows);
      this.rows = rows;
    }
    this.hulls[this.count++] = hull;
    return at;
  }

  /** Gives a row another hull from an instant on. */
  changeHull(row: number, instant: number, hull: PastHull): void {
    const at = row * ROW_LENGTH;
    if (instant <= this.rows[at + ROW_START]) this.hulls[row] = hull;
    else if (instant < this.rows[at + ROW_END]) {
      const rest = this.addRow(hull);
      this.rows.copyWithin(rest, at, at + ROW_LENGTH);
      this.rows[at + ROW_END] = this.rows[rest + ROW_START] = instant;
    }
  }

  holdsAt(row: number, instant: number): boolean {
    return instant >= this.rows[row * ROW_LENGTH + ROW_START] && instant <= this.rows[row * ROW_LENGTH + ROW_END];
  }

  /** Writes a row's spin, and its orientation at the frame's end. */
  turnOf(row: number, out: Motion): Motion {
    const { rows } = this;
    const q = row * ROW_LENGTH + ROW_ORIENTATION;
    const w = row * ROW_LENGTH + ROW_SPIN;
    out.orientation.set(rows[q], rows[q + 1], rows[q + 2], rows[q + 3]).normalize();
    out.spin.set(rows[w], rows[w + 1], rows[w + 2]);
    return out;
  }

  poseOf(row: number, instant: number, out: Motion): Motion {
    const { rows } = this;
    const at = row * ROW_LENGTH;
    out.velocity.set(rows[at + ROW_VELOCITY], rows[at + ROW_VELOCITY + 1], rows[at + ROW_VELOCITY + 2]);
    out.position.set(rows[at], rows[at + 1], rows[at + 2]).addScaled(out.velocity, instant);
    out.seconds = instant - this.length;
    return this.turnOf(row, out).coastOrientation();
  }
}
