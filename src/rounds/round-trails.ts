import { Trajectory } from "../flight/trajectory.ts";
import { Targets } from "../space/targets.ts";
import { CURVED, FRESH, ROUND, TARGET } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import type { Filter } from "../world/roster.ts";
import type { Simulation } from "../world/simulation.ts";
import type { CoreSystem } from "../world/system.ts";

const ON_CURVES: Filter = { traits: ROUND | TARGET | CURVED };

/** A round that can be shot down is met on its curve, which is laid out before any round flies. */
class RoundTrails {
  private readonly path: Trajectory;

  constructor(sim: Simulation) {
    this.path = new Trajectory(sim);
  }

  lay(round: Handle): void {
    const { path } = this;
    const { sim, index } = round;
    const { columns, flags } = sim.store;

    path.load(index);
    path.time = Math.max(0, columns.since[index] - sim.time);
    if (flags[index] & FRESH) path.origin.copy(path.position);
    const end = Math.min(sim.dt, path.time + columns.remaining[index]);
    sim.use(Targets).trails.set(round, path.trailTo(end));
  }
}

export const RoundTrailsSystem: CoreSystem = {
  name: "RoundTrails",
  priority: 54,
  query: ON_CURVES,
  run(sim, rounds) {
    for (let at = 0; at < rounds.length; at++) sim.use(RoundTrails).lay(rounds[at]);
  },
};
