import { type Collider, Contact, Segment } from "../collision/contact.ts";
import { ExactSweep } from "../collision/exact-sweep.ts";
import { LEG_LENGTH } from "../collision/layout.ts";
import { clamp } from "../math/elementary.ts";
import type { Simulation } from "../world/simulation.ts";
import { type Frame, History, PAST_LENGTH, type PastHull } from "./history.ts";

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
  private readonly piece = new Segment();
  private readonly candidate = new Contact();

  constructor(sim: Simulation) {
    this.history = sim.use(History);
  }

  /** Overwrites `contact` if a hull is met before it by a segment that starts at the world time `began`. */
  findFirst(segment: Segment, began: number, sifter: PastSifter, contact: Contact): void {
    const { piece } = this;
    const { frames } = this.history;
    const { duration } = segment;
    this.found = undefined;
    piece.radius = segment.radius;
    let at = frames.length - 1;
    while (at > 0 && frames[at].start > began) at--;
    for (let near = 0; at in frames && near < Math.min(1, contact.fraction); ) {
      const frame = frames[at];
      const start = began + duration * near - frame.start;
      const isEarly = start < -1e-12;
      const isLast = !isEarly && at === frames.length - 1;
      const boundary = isEarly ? frame.start : frame.start + frame.length;
      const far = duration === 0 || isLast ? 1 : clamp((boundary - began) / duration, near, 1);
      piece.from.copy(segment.from).addScaled(segment.delta, near);
      piece.delta.copy(segment.delta).scale(far - near);
      piece.start = clamp(start, 0, frame.length);
      piece.duration = isEarly ? 0 : Math.min(duration * (far - near), frame.length - piece.start);
      if (far > near) this.search(frame, near, far, sifter, contact);
      if (!isEarly || far === near) at++;
      near = far;
    }
  }

  private search(
    { hulls, numbers, length }: Frame,
    near: number,
    far: number,
    sifter: PastSifter,
    contact: Contact,
  ): void {
    const { exact, piece, candidate } = this;
    for (let nth = 0; nth < hulls.length; nth++) {
      const collider = exact.crossesBounds(piece, numbers, nth * PAST_LENGTH) && sifter.siftPast(hulls[nth]);
      if (!collider) continue;
      const at = nth * PAST_LENGTH + LEG_LENGTH;
      exact.target.orientation.set(numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3]).normalize();
      exact.target.spin.set(numbers[at + 4], numbers[at + 5], numbers[at + 6]);
      exact.target.seconds = length;
      if (!exact.test(piece, collider, candidate)) continue;
      candidate.fraction = near + (far - near) * candidate.fraction;
      if (candidate.fraction >= contact.fraction) continue;
      candidate.kind = "hull";
      candidate.entity = hulls[nth].entity;
      contact.copy(candidate);
      this.found = hulls[nth];
    }
  }
}
