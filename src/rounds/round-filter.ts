import type { Collider, Contact, Segment } from "../space/contact.ts";
import type { PastHull } from "../space/past-frame.ts";
import { isOwner, sourceOfRound, spares } from "../space/sides.ts";
import type { HitFilter } from "../space/sweep.ts";
import { ARMED } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import type { Simulation } from "../world/simulation.ts";
import { RoundBehaviours } from "./behaviour.ts";
import { isLagging, Remains } from "./lag.ts";
import { type PastSifter, PastSweep } from "./past-sweep.ts";

/** What one round can meet, and what it passes through. */
export class RoundFilter implements HitFilter, PastSifter {
  /** The round. */
  index = 0;
  leavesFreely = false;
  private readonly sim: Simulation;
  private readonly remains = new Remains();

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  sift(entity: Handle, collider: Collider): Collider | undefined {
    const meetsItInThePast = isLagging(this.sim.store.flags[this.index]) && !collider.isWall;
    return meetsItInThePast ? undefined : this.remainder(entity, collider);
  }

  siftPast(hull: PastHull): Collider | undefined {
    const remains = this.remains.of(hull);
    return remains && hull.entity && this.remainder(hull.entity, remains);
  }

  findOther(segment: Segment, contact: Contact): void {
    const { sim, index } = this;
    const { flags, columns } = sim.store;
    if (isLagging(flags[index])) {
      sim.use(PastSweep).findFirst(segment, sim.time + segment.start - columns.latency[index], this, contact);
    }
    if (!(flags[index] & ARMED)) return;
    const behaviours = RoundBehaviours.of(sim.store.sheets[index]);
    for (let at = 0; at < behaviours.length; at++) behaviours[at].findContact?.(sim, index, segment, contact);
  }

  private remainder(entity: Handle, collider: Collider): Collider | undefined {
    const { index } = this;
    const source = sourceOfRound(this.sim, index);
    if (
      entity.index === index ||
      !entity.isAlive ||
      (collider.isWall ? isOwner(source, entity) : spares(source, entity))
    )
      return undefined;
    const behaviours = RoundBehaviours.of(this.sim.store.sheets[index]);
    let left: Collider | undefined = collider;
    for (let at = 0; left !== undefined && at < behaviours.length; at++) {
      const { narrow } = behaviours[at];
      if (narrow) left = narrow(index, entity, left);
    }
    return left;
  }
}
