import { clamp } from "../math/elementary.ts";
import { type Collider, Contact, Segment } from "../space/contact.ts";
import { ExactSweep } from "../space/exact-sweep.ts";
import { History } from "../space/history.ts";
import {
  CORNER_REACH,
  LEG_END,
  LEG_HEIGHT_WEIGHT,
  LEG_LENGTH,
  LEG_REACH,
  LEG_START,
  LEG_VELOCITY,
} from "../space/layout.ts";
import { type PastFrame, type PastHull, ROW_END, ROW_LENGTH, ROW_START, ROW_VELOCITY } from "../space/past-frame.ts";
import type { Simulation } from "../world/simulation.ts";
import { STEP_EDGE } from "../world/timing.ts";

export interface PastSifter {
  /** What is left of a hull to be hit, if anything. */
  siftPast(hull: PastHull): Collider | undefined;
}

/** Sweeps a segment against hulls as they stood earlier. Before the oldest frame, they stand as that began. */
export class PastSweep {
  /** The hull that the last search met. */
  found: PastHull | undefined = undefined;
  private readonly history: History;
  private readonly exact = new ExactSweep();
  private readonly candidate = new Contact();
  private readonly leg = new Float64Array(LEG_LENGTH);
  /** The part of the segment that falls in one frame, and the fractions between which it lies. */
  private readonly piece = new Segment();
  private near = 0;
  private far = 0;

  constructor(sim: Simulation) {
    this.history = sim.use(History);
  }

  /** Overwrites `contact` if a hull is met before it by a segment that starts at the world time `began`. */
  findFirst(segment: Segment, began: number, filter: PastSifter, contact: Contact): void {
    const { piece } = this;
    const { frames } = this.history;
    const { duration } = segment;
    this.found = undefined;
    this.far = 0;
    piece.radius = segment.radius;
    for (let at = this.history.placeOf(began); at in frames && this.far < Math.min(1, contact.fraction); ) {
      const frame = frames[at];
      const near = this.far;
      const start = began + duration * near - frame.start;
      const isEarly = start < -STEP_EDGE;
      const isLast = !isEarly && at === frames.length - 1;
      const boundary = isEarly ? frame.start : frame.start + frame.length;
      const far = duration === 0 || isLast ? 1 : clamp((boundary - began) / duration, near, 1);
      piece.from.copy(segment.from).addScaled(segment.delta, near);
      piece.delta.copy(segment.delta).scale(far - near);
      piece.start = clamp(start, 0, frame.length);
      piece.duration = isEarly ? 0 : Math.min(duration * (far - near), frame.length - piece.start);
      this.near = near;
      this.far = far;
      if (far > near) this.search(frame, filter, contact);
      if (!isEarly || far === near) at++;
    }
  }

  private search(frame: PastFrame, filter: PastSifter, contact: Contact): void {
    const { exact, piece, candidate } = this;
    for (let row = 0; row < frame.count; row++) {
      if (!this.isNearAlongX(frame, row) || !exact.crossesBounds(piece, this.legOf(frame, row), 0)) continue;
      const hull = frame.hulls[row];
      const collider = filter.siftPast(hull);
      frame.turnOf(row, exact.target).seconds = frame.length;
      if (!collider || !exact.test(piece, collider, candidate)) continue;
      candidate.fraction = this.near + (this.far - this.near) * candidate.fraction;
      if (candidate.fraction >= contact.fraction) continue;
      candidate.kind = "hull";
      candidate.entity = hull.entity;
      contact.copy(candidate);
      this.found = hull;
    }
  }

  /** The past has no grid, so this sheds most hulls cheaply. */
  private isNearAlongX({ rows, hulls }: PastFrame, row: number): boolean {
    const { from, delta, start, duration, radius } = this.piece;
    const speed = rows[row * ROW_LENGTH + ROW_VELOCITY];
    const half = (delta.x - speed * duration) / 2;
    const gap = Math.abs(from.x - rows[row * ROW_LENGTH] - speed * start + half) - Math.abs(half);
    return gap <= hulls[row].collider.reach + radius * CORNER_REACH + 1e-3;
  }

  private legOf({ rows, hulls }: PastFrame, row: number): Float64Array {
    const { leg } = this;
    const at = row * ROW_LENGTH;
    for (let axis = 0; axis < 3; axis++) {
      leg[axis] = rows[at + axis];
      leg[LEG_VELOCITY + axis] = rows[at + ROW_VELOCITY + axis];
    }
    leg[LEG_START] = rows[at + ROW_START];
    leg[LEG_END] = rows[at + ROW_END];
    leg[LEG_REACH] = hulls[row].collider.reach;
    leg[LEG_HEIGHT_WEIGHT] = 1;
    return leg;
  }
}
