import { isSilenced } from "../world/carriers.ts";
import { IN_PLAY } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import type { Simulation } from "../world/simulation.ts";
import { STEP_EDGE } from "../world/timing.ts";

/**
 * Within a pass shots leave before hits are settled, so one may turn out to have been due after its launcher was lost.
 * This keeps the pass's shots, to take those back before they can hurt anything.
 */
export class RecentShots {
  private readonly sim: Simulation;
  private readonly launchers: Handle[] = [];
  private readonly rounds: number[] = [];
  private readonly lives: number[] = [];
  private count = 0;

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  note(launcher: Handle, round: number): void {
    const at = this.count++;
    this.launchers[at] = launcher;
    this.rounds[at] = round;
    this.lives[at] = this.sim.store.columns.life[round];
  }

  forget(): void {
    this.count = 0;
  }

  /** Removes the rounds that were due later than now from launchers that are dead or silent. */
  voidLate(): void {
    const { sim, launchers, rounds, lives } = this;
    if (!sim.isStepping) return;
    const now = (sim.events.time ?? sim.time + sim.instant) + STEP_EDGE;
    for (let at = 0; at < this.count; at++) {
      if (!isLost(launchers[at])) continue;
      const { flags, columns } = sim.store;
      const round = rounds[at];
      const isLate = flags[round] & IN_PLAY && columns.life[round] === lives[at] && columns.since[round] > now;
      // Each shot is judged once, by the loss that stopped its own launcher.
      lives[at] = 0;
      if (isLate) sim.entities.remove(round, "removed", columns.since[round] - sim.time);
    }
  }
}

export const isLost = (weapon: Handle): boolean => !weapon.isAlive || isSilenced(weapon);
