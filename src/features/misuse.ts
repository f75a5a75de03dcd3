// Hints for a component that stands where it does nothing, or lacks the prop that it is about.

import { LauncherKinds } from "../launchers/launcher.ts";
import type { Values } from "../schema/names.ts";
import { quote } from "../schema/problems.ts";
import type { Definition, Reading } from "../world/definition.ts";
import type { Draft, Entry } from "../world/draft.ts";
import { ROUND } from "../world/flags.ts";
import { PoolComponent } from "../world/pool.ts";
import { Velocity6DOFComponent } from "../world/pose.ts";

const definitionsOf = (draft: Draft): Definition[] => [...draft.components.keys()];

const isRound = (draft: Draft): boolean => definitionsOf(draft).some(({ traits = 0 }) => traits & ROUND);

function launcherIn(draft: Draft): Definition | undefined {
  return definitionsOf(draft).find(({ extensions }) => extensions?.some(({ point }) => point === LauncherKinds));
}

/** Props that are laid over an entity are only part of it, and an unknown component may be the one that is missing. */
const isWhole = ({ draft, base }: Reading): boolean => base === undefined && draft.foreign.size === 0;

/** For what belongs on a round, and is beside the launcher of that round. */
export function hintIfOnLauncher(reading: Reading): void {
  const { draft, place } = reading;
  const launcher = isWhole(reading) && !isRound(draft) ? launcherIn(draft) : undefined;
  if (!launcher?.takesFromPool) return;
  const pool = draft.components.get(launcher)?.pool;
  const home = pool ? `the pool ${quote(pool)}` : `a pool, and name that in ${launcher.name}.pool`;
  place.hint(`does not reach the rounds of a ${launcher.name}; move it to the blueprint of ${home}`);
}

/** For what acts on any entity that flies, which a launcher may be too. */
export function hintIfOnStandingLauncher(reading: Reading): void {
  const { components } = reading.draft;
  if (!components.has(PoolComponent) && !components.has(Velocity6DOFComponent)) hintIfOnLauncher(reading);
}

/** For what acts on rounds alone. */
export function hintUnlessRound(reading: Reading): void {
  if (!isWhole(reading) || isRound(reading.draft)) return;
  const launcher = launcherIn(reading.draft);
  if (launcher?.takesFromPool) hintIfOnLauncher(reading);
  else if (launcher) reading.place.hint(`does nothing, because it acts on rounds and a ${launcher.name} fires none`);
  else reading.place.hint("does nothing, because this is no round; give it a SpaceShooterBullet or a Bullet");
}

/** For props whose default of 0 makes a component idle. A 0 that is written is meant, as the base of an upgrade. */
export function hintIfLeftOut(given: Values, reading: Reading, ...props: string[]): void {
  for (const prop of isWhole(reading) ? props : []) {
    if (given[prop] === undefined)
      reading.place.field(prop).hint("is 0 when left out; give it a value, or write the 0");
  }
}

/** For what works a launcher. Only a scene is checked, since a program may add the launcher next. */
export function hintUnlessLauncher(component: Definition, entries: readonly Entry[]): void {
  for (const { draft } of entries) {
    if (draft.places.has(component) && draft.foreign.size === 0 && !launcherIn(draft)) {
      draft.places
        .get(component)
        ?.hint("has no launcher to work; put it on the same entity as a MachineGun, or another");
    }
  }
}
