import { clamp } from "../math/elementary.ts";
import type { Simulation } from "../world/simulation.ts";
import { STEP_EDGE } from "../world/timing.ts";
import type { Solids } from "./collider.ts";
import { Contact, Segment } from "./contact.ts";
import { ExactSweep } from "./exact-sweep.ts";
import { GridSearch } from "./grid-search.ts";
import { History } from "./history.ts";
import type { HitFilter } from "./hit-filter.ts";
import { Level, takeLevelAnswer } from "./level.ts";
import { Space } from "./space.ts";

/** A long segment is searched a stretch at a time, so that a near hit spares the rest. The first is this many cells. */
const FIRST_STRETCH = 4;

/** The one cast: finds the first thing that a segment meets, now or in the past. It changes nothing. */
export class Sweep {
  private readonly sim: Simulation;
  private readonly space: Space;
  private readonly history: History;
  private readonly level: Level;
  private readonly search = new GridSearch();
  private readonly exact: ExactSweep;
  private readonly candidate = new Contact();
  /** The part of a segment that falls in one frame of the past, and the fractions between which it lies. */
  private readonly piece = new Segment();
  private near = 0;
  private far = 1;

  constructor(sim: Simulation, exact = new ExactSweep()) {
    this.sim = sim;
    this.exact = exact;
    this.space = sim.use(Space);
    this.history = sim.use(History);
    this.level = sim.use(Level);
  }

  /** Overwrites `contact` if something is met before it. */
  findFirst(segment: Segment, filter: HitFilter, contact: Contact): void {
    if (!filter.missesSolids(segment)) this.findSolid(segment, filter, contact);
    filter.findOther(segment, contact);
    const answer = this.level.raycast && filter.askLevel(this.level, segment);
    if (!answer || (filter.leavesFreely && answer.fraction <= 0)) return;
    takeLevelAnswer(answer, segment, contact);
  }

  /** The same among hulls and walls alone. */
  findSolid(segment: Segment, filter: HitFilter, contact: Contact): void {
    this.near = 0;
    this.far = 1;
    this.findAmong(this.space.present, segment, filter, contact);
    if (filter.latency > 0 && filter.meetsHulls) this.findInPast(segment, filter, contact);
  }

  /** Before the oldest frame, hulls stand as that began. */
  private findInPast(segment: Segment, filter: HitFilter, contact: Contact): void {
    const { piece } = this;
    const { frames } = this.history;
    const { duration } = segment;
    const began = this.sim.time + segment.start - filter.latency;
    this.far = 0;
    piece.radius = segment.radius;
    piece.ownRadius = segment.ownRadius;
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
      if (far > near) this.findAmong(frame.indexed(), piece, filter, contact);
      if (!isEarly || far === near) at++;
    }
  }

  private findAmong(solids: Solids, segment: Segment, filter: HitFilter, contact: Contact): void {
    const search = this.search.begin(solids.grid);
    const { x, y, z } = segment.delta;
    let stretch = FIRST_STRETCH / (solids.grid.scales[0] * Math.max(Math.abs(x), Math.abs(y), Math.abs(z)));
    search.far = 0;
    for (let tried = 0; !search.isComplete && search.far < 1; stretch *= 2) {
      if (contact.fraction < this.near + (this.far - this.near) * search.far) return;
      search.near = search.far;
      search.far = Math.min(1, search.near + stretch);
      search.addStretch(segment);
      for (; tried < search.count; tried++) this.tryRow(solids, search.rows[tried], segment, filter, contact);
    }
  }

  private tryRow(solids: Solids, row: number, segment: Segment, filter: HitFilter, contact: Contact): void {
    const { exact, candidate } = this;
    for (let leg = 0, legs = solids.legCount(row); leg < legs; leg++) {
      if (!solids.crossesBounds(row, leg, segment, exact)) continue;
      const collider = solids.sift(row, filter);
      if (collider === undefined) return;
      solids.turnOf(row, exact.target);
      exact.leavesGrazes = filter.leavesGrazes && (collider.isWall || filter.source.weaponId !== "");
      if (!exact.test(segment, collider, candidate)) continue;

      candidate.fraction = this.near + (this.far - this.near) * candidate.fraction;
      candidate.kind = collider.isWall ? "wall" : "hull";
      candidate.entity = solids.entityOf(row);
      candidate.levelId = solids.idOf(row);
      candidate.parts = collider.parts;
      if (filter.accepts(candidate) && candidate.isBefore(contact)) contact.copy(candidate);
    }
  }
}
