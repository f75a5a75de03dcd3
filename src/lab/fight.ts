import { QUIET } from "../api/create-world.ts";
import { createWorld, type Plugin, type World } from "../index.ts";
import { Contest } from "./contest.ts";
import { Shooting, type ShootingRecord } from "./shooting.ts";
import type { LabRun } from "./types.ts";

/** What one battle leaves behind. */
export interface Fight extends Omit<LabRun, "values"> {
  sides: string[];
  weapons: Map<string, ShootingRecord>;
  warnings: string[];
}

export interface Rules {
  seconds: number;
  hz: number;
}

/** A slot's id stands for another entity in each run, so a launcher from a pool goes by the pool's name. */
function weaponName(world: World, id: string): string {
  const pool = /^(.*)-\d+$/s.exec(id)?.[1];
  return world.pools.find(({ name }) => name === pool)?.name ?? id;
}

/** Fights a scene until it is won, as `gunnery run --until-won` does. */
export function fight(scene: string, seed: number, plugins: Plugin[], { seconds, hz }: Rules): Fight {
  const world = createWorld(scene, { seed, hz, plugins, ...QUIET });
  const shooting = new Shooting(world, ({ launcherId }) => weaponName(world, launcherId));
  const contest = new Contest(world);
  const lastStep = Math.round(seconds * hz);
  let steps = 0;
  for (; steps < lastStep && !contest.isDecided(); steps++) world.update(1 / hz);

  const winner = contest.winner() ?? null;
  const draw = contest.isDecided() ? "wipeout" : "timeout";
  const warnings = [...world.warnings, ...(contest.hasBegun ? [] : [`Nobody can win: ${contest.whyUndecided()}.`])];
  world.dispose();
  return {
    seed,
    outcome: winner === null ? draw : "won",
    winner,
    seconds: steps / hz,
    sides: [...contest.sides],
    weapons: shooting.records,
    warnings,
  };
}
