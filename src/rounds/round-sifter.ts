import type { Collider, Contact, Segment } from "../collision/contact.ts";
import type { Sifter } from "../collision/sweep.ts";
import { hullOf } from "../damage/hull.ts";
import { isOwn, isSpared } from "../damage/team.ts";
import { ARMED, LAGGING } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import type { Simulation } from "../world/simulation.ts";
import { Fuse } from "./fuse.ts";
import type { PastHull } from "./history.ts";
import { type PastSifter, PastSweep } from "./past-sweep.ts";
import { unpierced } from "./pierce.ts";

/** What one round can meet, and what it passes through. */
export class RoundSifter implements Sifter, PastSifter {
  /** The round. */
  index = 0;
  leavesFreely = false;
  private readonly sim: Simulation;

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  sift(entity: Handle, collider: Collider): Collider | undefined {
    const meetsItInThePast = this.sim.store.flags[this.index] & LAGGING && !collider.isWall;
    return meetsItInThePast ? undefined : this.remainder(entity, collider);
  }

  /** What has been lost since then cannot be lost again. */
  siftPast({ entity, collider }: PastHull): Collider | undefined {
    if (!entity?.isAlive) return undefined;
    const now = entity.sheet.derive(hullOf, this.sim);
    if (now.shapes.length !== collider.shapes.length) return undefined;
    const hp = collider.hp.map((stood, part) => stood * (now.hp?.[part] ?? 1));
    return this.remainder(entity, { ...collider, hp });
  }

  findOther(segment: Segment, contact: Contact): void {
    const { sim, index } = this;
    const { flags, columns } = sim.store;
    if (flags[index] & LAGGING) {
      sim.use(PastSweep).findFirst(segment, sim.time + segment.start - columns.latency[index], this, contact);
    }
    if (flags[index] & ARMED) sim.use(Fuse).findContact(index, segment, contact);
  }

  private remainder(entity: Handle, collider: Collider): Collider | undefined {
    const { index } = this;
    if (isOwn(entity, index) || !entity.isAlive || (!collider.isWall && isSpared(entity, index))) return undefined;
    return unpierced(entity, collider, index);
  }
}
