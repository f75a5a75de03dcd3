import { grown } from "../math/arrays.ts";
import type { Handle } from "../world/handle.ts";
import type { Motion } from "../world/motion.ts";
import { STEP_EDGE } from "../world/timing.ts";
import type { Collider, Solids } from "./collider.ts";
import type { Segment } from "./contact.ts";
import type { ExactSweep } from "./exact-sweep.ts";
import { Grid } from "./grid.ts";
import type { HitFilter } from "./hit-filter.ts";
import {
  BOUNDS_MARGIN,
  CHORD_LENGTH,
  FOOTPRINT_LENGTH,
  LEG_END,
  LEG_HEIGHT_WEIGHT,
  LEG_LENGTH,
  LEG_REACH,
  LEG_START,
  LEG_VELOCITY,
} from "./layout.ts";

// A row is a stretch of uniform motion, and starts as a chord does. Saves hold rows as they are.

/** At the frame's end. */
export const ROW_ORIENTATION = 8;
export const ROW_SPIN = 12;
export const ROW_LENGTH = 15;

/** A hull with the parts that it had. Frames share one until the hull changes. */
export interface PastHull {
  readonly id: string;
  /** All the hulls of one life share this. It lets go at death: if that is revived, what it was before cannot be hurt. */
  readonly life: { entity: Handle | undefined };
  /** Its `hp` is 1 for a part that stood, and 0 for one that was lost. */
  readonly collider: Collider & { readonly hp: readonly number[] };
}

/** Every hull's motion through one step. A hull has several rows if its path bent, or if it lost a part on the way. */
export class PastFrame implements Solids {
  start = 0;
  length = 0;
  count = 0;
  /** By row. */
  readonly hulls: PastHull[] = [];
  rows = new Float64Array(0);
  readonly grid = new Grid();
  private readonly leg = new Float64Array(LEG_LENGTH);

  clear(): void {
    this.count = 0;
    this.grid.clear();
  }

  /** Returns where the new row begins. It may replace `rows`. */
  addRow(hull: PastHull): number {
    const at = this.count * ROW_LENGTH;
    if (at === this.rows.length) this.rows = grown(this.rows, 2 * at + 8 * ROW_LENGTH);
    this.hulls[this.count++] = hull;
    return at;
  }

  /** Gives a row another hull from an instant on. */
  changeHull(row: number, instant: number, hull: PastHull): void {
    const at = row * ROW_LENGTH;
    if (instant <= this.rows[at + LEG_START]) this.hulls[row] = hull;
    else if (instant < this.rows[at + LEG_END]) {
      const rest = this.addRow(hull);
      this.rows.copyWithin(rest, at, at + ROW_LENGTH);
      this.rows[at + LEG_END] = this.rows[rest + LEG_START] = instant;
    }
  }

  /** Itself, with every row in its grid. Most frames are never searched, and so never pay for that. */
  indexed(): this {
    const { grid, rows, count } = this;
    const first = grid.rows;
    if (first === count && count > 0) return this;
    grid.include(count - 1);
    for (let row = first; row < count; row++) {
      const at = row * ROW_LENGTH;
      const half = Math.max(0, rows[at + LEG_END] - rows[at + LEG_START]) / 2;
      let margin = BOUNDS_MARGIN;
      for (let axis = 0; axis < 3; axis++) {
        const middle = rows[at + axis] + rows[at + LEG_VELOCITY + axis] * (rows[at + LEG_START] + half);
        grid.footprints[row * FOOTPRINT_LENGTH + axis] = middle;
        margin += Math.abs(rows[at + LEG_VELOCITY + axis]) * half + Math.abs(middle) * 1e-12;
      }
      grid.footprints[row * FOOTPRINT_LENGTH + 3] = grid.footprints[row * FOOTPRINT_LENGTH + 4] =
        this.hulls[row].collider.reach + margin;
    }
    grid.update(first, count);
    grid.settle();
    return this;
  }

  entityOf(row: number): Handle | undefined {
    return this.hulls[row].life.entity;
  }

  idOf(row: number): string {
    return this.hulls[row].id;
  }

  sift(row: number, filter: HitFilter): Collider | undefined {
    return filter.siftPast(this.hulls[row]);
  }

  legCount(): number {
    return 1;
  }

  crossesBounds(row: number, _leg: number, segment: Segment, exact: ExactSweep): boolean {
    const { leg } = this;
    for (let member = 0; member < CHORD_LENGTH; member++) leg[member] = this.rows[row * ROW_LENGTH + member];
    leg[LEG_REACH] = this.hulls[row].collider.reach;
    leg[LEG_HEIGHT_WEIGHT] = 1;
    return exact.crossesBounds(segment, leg, 0);
  }

  turnOf(row: number, out: Motion): Motion {
    const { rows } = this;
    const q = row * ROW_LENGTH + ROW_ORIENTATION;
    const w = row * ROW_LENGTH + ROW_SPIN;
    out.orientation.set(rows[q], rows[q + 1], rows[q + 2], rows[q + 3]).normalize();
    out.spin.set(rows[w], rows[w + 1], rows[w + 2]);
    out.seconds = this.length;
    return out;
  }

  poseOf(row: number, out: Motion): boolean {
    const { rows, length } = this;
    const at = row * ROW_LENGTH;
    const instant = out.seconds;
    // Where one row of a hull ends and the next begins, the later counts.
    const end = rows[at + LEG_END];
    if (instant < rows[at + LEG_START] || (instant >= end && end < length - STEP_EDGE)) return false;
    out.velocity.set(rows[at + LEG_VELOCITY], rows[at + LEG_VELOCITY + 1], rows[at + LEG_VELOCITY + 2]);
    out.position.set(rows[at], rows[at + 1], rows[at + 2]).addScaled(out.velocity, instant);
    this.turnOf(row, out).seconds = instant - length;
    out.coastOrientation();
    return true;
  }
}
