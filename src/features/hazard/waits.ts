import { amount, text } from "../../schema/field.ts";
import { listOf, recordOf } from "../../schema/records.ts";
import type { WorldState } from "../../world/definition.ts";
import type { Handle } from "../../world/handle.ts";
import { byLife } from "../../world/roster.ts";
import type { Simulation } from "../../world/simulation.ts";

/** Waits that are over only take up room, so they are cleared out this seldom. */
const PASSES_BETWEEN_PRUNINGS = 64;

/** For each hazard, the world time at which it may next hurt each target that it has hurt. */
export class Waits {
  readonly byHazard = new Map<Handle, Map<Handle, number>>();
  private readonly sim: Simulation;
  private passesLeft = 0;

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  set(hazard: Handle, target: Handle, time: number): void {
    const waits = this.byHazard.get(hazard) ?? new Map<Handle, number>();
    this.byHazard.set(hazard, waits.set(target, time));
  }

  prune(): void {
    if (this.byHazard.size === 0 || --this.passesLeft > 0) return;
    this.passesLeft = PASSES_BETWEEN_PRUNINGS;
    for (const [hazard, waits] of this.byHazard) {
      for (const [target, time] of waits) if (!matters(hazard, target, time, this.sim)) waits.delete(target);
      if (waits.size === 0) this.byHazard.delete(hazard);
    }
  }
}

const matters = (hazard: Handle, target: Handle, time: number, sim: Simulation): boolean =>
  time > sim.time && hazard.active && target.active;

const SAVED = recordOf({
  now: amount(0),
  waits: listOf(recordOf({ hazard: text(), target: text(), until: amount(0) })),
});

export const WAITS_STATE: WorldState<(typeof SAVED)["default"]> = {
  field: SAVED,
  save(sim) {
    const byFirstLife = ([a]: [Handle, unknown], [b]: [Handle, unknown]): number => byLife(a, b);
    const waits = [...sim.use(Waits).byHazard].sort(byFirstLife).flatMap(([hazard, targets]) =>
      [...targets]
        .filter(([target, until]) => matters(hazard, target, until, sim))
        .sort(byFirstLife)
        .map(([target, until]) => ({ hazard: hazard.id, target: target.id, until })),
    );
    return waits.length > 0 ? { now: sim.time, waits } : undefined;
  },
  restore(sim, { now, waits }) {
    for (const wait of waits) {
      const [hazard, target] = [sim.entities.find(wait.hazard), sim.entities.find(wait.target)];
      if (hazard && target) sim.use(Waits).set(hazard, target, wait.until + (sim.time - now));
    }
  },
  clear: (sim) => sim.use(Waits).byHazard.clear(),
};
