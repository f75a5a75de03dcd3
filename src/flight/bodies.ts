import { Contact } from "../space/contact.ts";
import { ObstacleComponent } from "../space/obstacle.ts";
import { Targets } from "../space/targets.ts";
import { CURVED, FRESH, MOVES, ROUND, TARGET } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import { Motion } from "../world/motion.ts";
import type { Simulation } from "../world/simulation.ts";
import type { CoreSystem } from "../world/system.ts";
import { settleFieldContact } from "./field-contact.ts";
import { Flyer, MOST_CONTACTS } from "./flyer.ts";

/** Moves everything that is not a round. */
class Bodies {
  private readonly sim: Simulation;
  private readonly motion = new Motion();
  private readonly contact = new Contact();
  private readonly flyer: Flyer;
  private readonly trails: Targets["trails"];

  constructor(sim: Simulation) {
    this.sim = sim;
    this.flyer = new Flyer(sim);
    this.trails = sim.use(Targets).trails;
  }

  move(entities: readonly Handle[]): void {
    const { sim, motion } = this;
    const { columns, flags } = sim.store;
    if (this.trails.size > 0) this.trails.clear();
    for (let at = 0; at < entities.length; at++) {
      const { index } = entities[at];
      motion.load(columns, index).seconds = Math.max(0, sim.dt - Math.max(0, columns.since[index] - sim.time));
      motion.coast().saveOrientation(columns, index);
      if (flags[index] & CURVED) this.fly(entities[at]);
      else {
        motion.savePosition(columns, index);
        if (flags[index] & FRESH) this.flyer.load(index);
      }
    }
    sim.poseInstant = sim.dt;
  }

  private fly(entity: Handle): void {
    const { sim, flyer, contact } = this;
    const { columns, flags } = sim.store;
    const { index } = entity;
    flyer.load(index);
    flyer.path.time = Math.max(0, columns.since[index] - sim.time);
    flyer.until = Math.min(sim.dt, flyer.path.time + columns.remaining[index]);
    flyer.trail = flags[index] & TARGET || entity.sheet.has(ObstacleComponent) ? [] : undefined;
    if (flyer.trail) this.trails.set(entity, flyer.trail);
    let reason: string | undefined;
    for (let contacts = 0; !reason && contacts < MOST_CONTACTS && flyer.fly(contact); contacts++) {
      sim.instant = flyer.path.time;
      reason = settleFieldContact(sim, flyer, contact);
    }
    flyer.path.save();
    if (reason) sim.entities.remove(index, reason);
  }
}

export const Velocity6DOFSystem: CoreSystem = {
  name: "Velocity6DOF",
  priority: 60,
  query: { traits: MOVES, excludedTraits: ROUND },
  run: (sim, entities) => sim.use(Bodies).move(entities),
};
