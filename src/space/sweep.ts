import type { Handle } from "../world/handle.ts";
import type { Simulation } from "../world/simulation.ts";
import { type Collider, Contact, type Segment } from "./contact.ts";
import { ExactSweep } from "./exact-sweep.ts";
import { cellHash, cellOf } from "./grid.ts";
import { CORNER_REACH, LEG_LENGTH } from "./layout.ts";
import { Level, takeLevelAnswer } from "./level.ts";
import { Targets } from "./targets.ts";

/** Says what a particular segment passes through. */
export interface HitFilter {
  /** What is left of a target to be hit, if anything. */
  sift(entity: Handle, collider: Collider): Collider | undefined;
  /** Overwrites `contact` if something that is not among the step's targets comes before it. */
  findOther?(segment: Segment, contact: Contact): void;
  /** Whether it also passes out of what it starts in. */
  readonly leavesFreely: boolean;
}

/** Finds the first thing that a segment meets among this step's targets. It changes nothing. */
export class Sweep {
  private readonly targets: Targets;
  private readonly sim: Simulation;
  private readonly level: Level;
  private readonly exact = new ExactSweep();
  private readonly candidate = new Contact();

  constructor(sim: Simulation) {
    this.targets = sim.use(Targets);
    this.sim = sim;
    this.level = sim.use(Level);
  }

  /** Overwrites `contact` if something is met before it. */
  findFirst(segment: Segment, filter: HitFilter, contact: Contact): void {
    this.findTarget(segment, filter, contact);
    filter.findOther?.(segment, contact);
    const answer = this.level.raycast && this.level.askInStep(segment);
    if (answer && !(filter.leavesFreely && answer.fraction <= 0)) takeLevelAnswer(answer, segment, contact);
  }

  private findTarget(segment: Segment, filter: HitFilter, contact: Contact): void {
    const { targets } = this;
    const { grid } = targets;
    const { from, delta } = segment;
    const longest = Math.max(Math.abs(delta.x), Math.abs(delta.y), Math.abs(delta.z));
    const room = targets.roundReach - segment.radius * CORNER_REACH;
    const pieces = longest <= 2 * room ? 1 : Math.ceil(longest / (2 * room));
    // Walking a very long or very fat segment through the grid would cost more than asking every target.
    if (room < 0 || (pieces > 1 && pieces * grid.levels > targets.count)) {
      for (let target = 0; target < targets.count; target++) this.tryTarget(segment, target, filter, contact);
      return;
    }
    const { entries, scales } = grid;
    for (let level = 0; level < grid.levels; level++) {
      let previous = 0;
      for (let piece = 0; piece < pieces; piece++) {
        const middle = (piece + 0.5) / pieces;
        const hash = cellHash(
          cellOf(from.x + delta.x * middle, scales[2 * level]),
          cellOf(from.y + delta.y * middle, scales[2 * level + 1]),
          cellOf(from.z + delta.z * middle, scales[2 * level]),
          level,
        );
        if (piece > 0 && hash === previous) continue;
        previous = hash;
        for (let entry = grid.firstEntry(hash); entry !== 0; entry = entries[entry + 2]) {
          if (entries[entry] === hash) this.tryTarget(segment, entries[entry + 1], filter, contact);
        }
      }
    }
  }

  private tryTarget(segment: Segment, target: number, filter: HitFilter, contact: Contact): void {
    if (!this.exact.crossesBounds(segment, this.targets.legs, target * LEG_LENGTH)) return;
    const { candidate } = this;
    const entity = this.targets.entities[target];
    const collider = filter.sift(entity, this.targets.colliders[target]);
    if (collider === undefined) return;
    this.exact.target.load(this.sim.store.columns, entity.index).seconds = this.sim.poseInstant;
    if (!this.exact.test(segment, collider, candidate)) return;
    if (filter.leavesFreely && candidate.fraction === 0) return;
    candidate.kind = collider.isWall ? "wall" : "hull";
    candidate.entity = entity;
    if (candidate.isBefore(contact)) contact.copy(candidate);
  }
}
