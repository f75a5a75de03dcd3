import { Contact } from "../space/contact.ts";
import { Targets } from "../space/targets.ts";
import { BODY, CURVED, ENDS_ON_TIME, FRESH, KINEMATIC, SOLID, SPINS } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import { Motion } from "../world/motion.ts";
import { Population } from "../world/population.ts";
import type { Simulation } from "../world/simulation.ts";
import type { CoreSystem } from "../world/system.ts";
import { type ContactHandler, Flyer, MOST_CONTACTS } from "./flyer.ts";

/** Moves everything that is not a round. */
export class Bodies {
  /** The kernel brings this. It moves the bodies that only coast, and returns how many others it left in the list. */
  coast: ((indexes: Int32Array, count: number) => number) | undefined = undefined;
  private readonly sim: Simulation;
  private readonly population: Population;
  private readonly motion = new Motion();
  private readonly contact = new Contact();
  private readonly flyer: Flyer;
  private readonly trails: Targets["trails"];

  constructor(sim: Simulation) {
    this.sim = sim;
    this.population = new Population(sim, BODY);
    this.flyer = new Flyer(sim);
    this.trails = sim.use(Targets).trails;
  }

  move(): void {
    const { sim, motion } = this;
    const listed = this.population.list();
    const { indexes } = this.population;
    const count = this.coast?.(indexes, listed) ?? listed;
    const { time, dt } = sim;
    const { columns, flags } = sim.store;
    const { x, y, z, vx, vy, vz, since } = columns;
    if (this.trails.size > 0) this.trails.clear();
    for (let at = 0; at < count; at++) {
      const index = indexes[at];
      const seconds = since[index] > time ? Math.max(0, dt - (since[index] - time)) : dt;
      // This also normalises a quaternion that was written field by field.
      if ((flags[index] & (SPINS | KINEMATIC)) !== KINEMATIC) {
        motion.loadTurn(columns, index).seconds = seconds;
        motion.coastOrientation().saveOrientation(columns, index);
      }
      if (flags[index] & CURVED) this.beginCurve(sim.entities.handle(index));
      else {
        x[index] += vx[index] * seconds;
        y[index] += vy[index] * seconds;
        z[index] += vz[index] * seconds;
        if (flags[index] & FRESH) this.flyer.load(index);
      }
    }
    sim.store.moves++;
    sim.timeline.run();
    sim.timeline.jumpToEnd();
  }

  private beginCurve(entity: Handle): void {
    const { sim } = this;
    const { columns, flags } = sim.store;
    const start = Math.max(0, columns.since[entity.index] - sim.time);
    // A trail is for what will be asked where it was within the pass.
    if (flags[entity.index] & (SOLID | ENDS_ON_TIME) || sim.rig?.ridersOf(entity).length) this.trails.set(entity, []);
    this.takeUp(entity, start, Math.min(sim.dt, start + columns.remaining[entity.index]));
    this.flyOn(entity, 0);
  }

  private takeUp(entity: Handle, from: number, until: number): void {
    const { flyer } = this;
    flyer.load(entity.index);
    flyer.path.time = from;
    flyer.until = until;
    flyer.trail = this.trails.get(entity);
  }

  private flyOn(entity: Handle, contacts: number): void {
    const hasMet = contacts < MOST_CONTACTS && this.flyer.fly(this.contact);
    this.flyer.path.save();
    if (hasMet) this.waitAtContact(entity, contacts);
  }

  private waitAtContact(entity: Handle, contacts: number): void {
    const { sim, flyer } = this;
    const { until } = flyer;
    const contact = new Contact();
    contact.copy(this.contact);
    sim.timeline.at(flyer.path.time, entity.life, () => {
      this.takeUp(entity, sim.instant, until);
      const handler = contact.owner as ContactHandler;
      const reason = handler.stillStands?.(contact) === false ? undefined : handler.settle(flyer, contact);
      if (reason === undefined) this.flyOn(entity, contacts + 1);
      else sim.entities.remove(entity.index, reason);
    });
  }
}

export const Velocity6DOFSystem: CoreSystem = {
  name: "Velocity6DOF",
  priority: 60,
  movesThings: true,
  run: (sim) => sim.use(Bodies).move(),
};
