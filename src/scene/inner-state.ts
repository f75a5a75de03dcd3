// What a world holds beside its props. Saves, snapshots and hashes all cover it.

import { number } from "../schema/field.ts";
import { LIMITS } from "../schema/limits.ts";
import type { Values } from "../schema/names.ts";
import type { Simulation } from "../world/simulation.ts";

export const HZ = number({ default: 60, min: 1 / LIMITS.stepSeconds, max: 100_000 });

/** The columns that no component shows. `remaining` is among them for a Bullet that has no Lifetime. */
export function privateColumns({ store, registry }: Simulation): string[] {
  const extras = Object.keys(store.extraColumns).filter((name) => registry.columns.get(name) !== "shown");
  return ["life", "since", "remaining", "fromX", "fromY", "fromZ", ...extras.sort(), "latency"];
}

/** What the world states keep, by name. `pack` says what stands in for a world state's `numbers`. */
export function saveWorldStates(sim: Simulation, pack: (numbers: Float64Array) => unknown): Record<string, Values> {
  const entries = [...sim.registry.worldStates].flatMap(([name, worldState]) => {
    const saved = worldState.save(sim) as Values | undefined;
    if (saved === undefined) return [];
    return [[name, saved.numbers instanceof Float64Array ? { ...saved, numbers: pack(saved.numbers) } : saved]];
  });
  return Object.fromEntries(entries);
}
