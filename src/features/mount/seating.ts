// What keeps mounted entities' columns true. Shots do not wait for them: they ask `Present`.

import { Present } from "../../flight/present.ts";
import { Vec3 } from "../../math/vector.ts";
import type { Handle } from "../../world/handle.ts";
import { saveSpin } from "../../world/motion.ts";
import type { Simulation } from "../../world/simulation.ts";

export function seat({ sim, index }: Handle): void {
  const motion = sim.use(Present).of(index);
  motion.savePosition(sim.store.columns, index);
  motion.saveOrientation(sim.store.columns, index);
  motion.saveVelocity(sim.store.columns, index);
  saveSpin(motion, sim.store, index);
  sim.store.changes.noteMoved(index);
}

export function seatAll(_sim: Simulation, riders: readonly Handle[]): void {
  for (let at = 0; at < riders.length; at++) seat(riders[at]);
}

export class Chords {
  private readonly start = new Vec3();

  /** A rider that can be shot is swept along the chord of its arc, from where it began the step to where it ends. */
  lay(rider: Handle): void {
    const { sim, index } = rider;
    this.start.copy(sim.use(Present).at(index, 0).position);
    const motion = sim.use(Present).at(index, sim.dt);
    motion.velocity
      .copy(motion.position)
      .subtract(this.start)
      .scale(1 / sim.dt);
    motion.saveVelocity(sim.store.columns, index);
  }
}
