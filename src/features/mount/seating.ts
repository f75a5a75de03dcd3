// Systems that keep mounted entities' columns true. Shots do not wait for them: they ask `Present`.

import { Present } from "../../flight/present.ts";
import { Vec3 } from "../../math/vector.ts";
import type { Handle } from "../../world/handle.ts";
import type { Filter } from "../../world/roster.ts";
import type { Simulation } from "../../world/simulation.ts";
import { type CoreSystem, reactingWhile } from "../../world/system.ts";
import { MountComponent } from "./mount.ts";

const RIDERS: Filter = { required: [MountComponent] };

export function seat({ sim, index }: Handle): void {
  const motion = sim.use(Present).of(index);
  motion.savePosition(sim.store.columns, index);
  motion.saveOrientation(sim.store.columns, index);
  motion.saveVelocity(sim.store.columns, index);
  motion.saveSpin(sim.store, index);
}

function seatAll(_sim: Simulation, riders: readonly Handle[]): void {
  for (let at = 0; at < riders.length; at++) seat(riders[at]);
}

class Chords {
  private readonly start = new Vec3();

  /** A rider that can be shot is swept along the chord of its arc, from where it began the step to where it ends. */
  lay(rider: Handle): void {
    const { sim, index } = rider;
    sim.instant = 0;
    this.start.copy(sim.use(Present).of(index).position);
    sim.instant = sim.dt;
    const motion = sim.use(Present).of(index);
    motion.velocity
      .copy(motion.position)
      .subtract(this.start)
      .scale(1 / sim.dt);
    motion.saveVelocity(sim.store.columns, index);
  }
}

export const MountSystem: CoreSystem = {
  name: "Mount",
  priority: 59,
  query: RIDERS,
  nextBreak: reactingWhile(RIDERS),
  run(sim, riders) {
    seatAll(sim, riders);
    if (sim.dt > 0) for (let at = 0; at < riders.length; at++) sim.use(Chords).lay(riders[at]);
  },
};

/** Again, once a Kinematic parent has the game's pose back. */
export const MountRestSystem: CoreSystem = { name: "Mount", priority: 44, query: RIDERS, run: seatAll };
