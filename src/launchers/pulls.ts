// A pull of a trigger that would otherwise fall between two steps.

import { optional, text } from "../schema/field.ts";
import { quote } from "../schema/problems.ts";
import { type Command, command } from "../world/definition.ts";
import type { Handle } from "../world/handle.ts";
import type { Simulation } from "../world/simulation.ts";
import { STEP_EDGE } from "../world/timing.ts";
import { isGated, waitToFire } from "./fire-gates.ts";
import { addressed, LAUNCHERS, type Launcher, launchersOf } from "./launcher.ts";
import { WeaponEvents } from "./weapon-events.ts";

const isHeldBack = ({ entity }: Launcher): boolean => isGated(entity) && waitToFire(entity) > STEP_EDGE;

/** Presses a launcher's trigger and lets it go. */
export function pullTrigger(launcher: Launcher): void {
  const { mode, record } = launcher;
  if (mode) mode.pull(launcher);
  else if (record.isPulled === false && !isHeldBack(launcher)) record.isPulled = true;
}

export const PULL_COMMANDS: Record<string, Command> = {
  [WeaponEvents.FIRE]: {
    ...command({ launcherId: optional(text()) }, (sim, { launcherId }): void => {
      const named = launcherId && sim.entities.find(launcherId);
      if (named && launchersOf(named).length === 0) sim.hint(`weapon.fire: ${quote(launcherId)} has no launcher`);
      for (const entity of addressed(sim, LAUNCHERS, launcherId)) {
        for (const launcher of launchersOf(entity)) if (entity.active) (launcher.kind.pull ?? pullTrigger)(launcher);
      }
    }),
    isLostInPause: true,
  },
};

/** Whether its trigger has done something that the next step might miss. */
function hasNews(launcher: Launcher): boolean {
  const { mode, record } = launcher;
  return mode ? mode.hasChanged(launcher) : record.isFiring === true && record.isPulled === false;
}

function someHaveNews(entities: readonly Handle[]): boolean {
  for (let at = 0; at < entities.length; at++) if (launchersOf(entities[at]).some(hasNews)) return true;
  return false;
}

function latchAll(entities: readonly Handle[]): void {
  for (let at = 0; at < entities.length; at++) launchersOf(entities[at]).forEach(latch);
}

function latch(launcher: Launcher): void {
  if (!hasNews(launcher)) return;
  if (launcher.mode) launcher.mode.read(launcher);
  else launcher.record.isPulled = !isHeldBack(launcher);
}

/** Keeps for the next step what each trigger does in a frame that takes none. */
export function latchTriggers(sim: Simulation): void {
  const entities = sim.matching(LAUNCHERS);
  if (someHaveNews(entities)) sim.act(() => latchAll(entities), ["latch"]);
}
