import { asCountdown, bound } from "../schema/field.ts";
import { define, type FieldRule } from "./definition.ts";
import { ROUND } from "./flags.ts";
import type { Handle } from "./handle.ts";
import type { Simulation } from "./simulation.ts";
import type { CoreSystem } from "./system.ts";
import { STEP_EDGE } from "./timing.ts";

const remainingRule: FieldRule<number> = {
  column: "remaining",
  link: {
    get: (entity) => Math.max(0, entity.column("remaining")),
    set: (entity, seconds) => entity.setColumn("remaining", seconds),
  },
};

/** Removes its entity when the time is up. A round cannot hit after that instant. */
export const LifetimeComponent = define({
  name: "Lifetime",
  fields: {
    /** Seconds left. */
    remaining: asCountdown(bound()),
  },
  rules: { remaining: remainingRule },
  systems: (): CoreSystem[] => [LifetimeSystem],
});

/** Seconds into the pass at which an entity's time is up. For a round, it holds only until rounds fly. */
export function expiryOf({ store: { columns }, time }: Simulation, index: number): number {
  return Math.max(0, columns.since[index] - time) + columns.remaining[index];
}

function age(sim: Simulation, entities: readonly Handle[]): void {
  for (let at = 0; at < entities.length; at++) {
    const { index } = entities[at];
    const { columns } = sim.store;
    const end = expiryOf(sim, index);
    columns.remaining[index] = Math.max(0, end - sim.dt);
    if (end >= sim.dt - STEP_EDGE) continue;
    sim.entities.remove(index, "expired", end);
  }
}

export const LifetimeSystem: CoreSystem = {
  name: "Lifetime",
  priority: 40,
  movesThings: true,
  // Rounds age as they fly.
  query: { required: [LifetimeComponent], excludedTraits: ROUND },
  run: age,
};
