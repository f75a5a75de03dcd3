import { GravityField } from "../features/gravity/field.ts";
import { Bracket, parentOf } from "../features/mount/mount.ts";
import { CURVED, MOUNTED } from "../world/flags.ts";
import { Motion } from "../world/motion.ts";
import type { Simulation } from "../world/simulation.ts";
import { Trajectory } from "./trajectory.ts";

/** Tells where an entity is at `sim.instant`, which may lie before or after the instant that its columns hold. */
export class Present {
  private readonly sim: Simulation;
  private readonly motion = new Motion();
  private readonly bracket = new Bracket();
  private readonly path: Trajectory;

  constructor(sim: Simulation) {
    this.sim = sim;
    this.path = new Trajectory(sim);
  }

  /** The result is valid until the next call. */
  of(index: number): Motion {
    const { sim, motion } = this;
    if (sim.store.flags[index] & MOUNTED) {
      const weapon = sim.entities.handle(index);
      const parent = parentOf(weapon);
      if (parent) return this.bracket.carry(this.of(parent.index), weapon);
    }
    motion.load(sim.store.columns, index).seconds = sim.instant - sim.poseInstant;
    if (motion.seconds === 0) return motion;
    motion.coast();
    if (motion.seconds > 0 && sim.store.flags[index] & CURVED) this.followCurve(index);
    return motion;
  }

  private followCurve(index: number): void {
    const { sim, path, motion } = this;
    path.load(index);
    if (path.model.body) sim.use(GravityField).survey();
    path.time = sim.poseInstant;
    path.coastTo(sim.instant);
    motion.position.copy(path.position);
    motion.velocity.copy(path.velocity);
  }
}
