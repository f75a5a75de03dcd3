// How files of older versions are brought up to date. Each list has one function for each version that is past: the
// first takes version 1 to 2. It changes the file's JSON in place, before that is checked, so it trusts nothing.

import { isObject, type Values } from "../schema/names.ts";
import { POSE_COLUMNS } from "../world/store.ts";

export type Upgrade = (json: Values) => void;

const listIn = (value: unknown): unknown[][] => (Array.isArray(value) ? value.filter(Array.isArray) : []);
const asLoadouts = (pairs: unknown): unknown[][] => listIn(pairs).map((pair) => ["loadouts", ...pair]);

/** Version 1 kept how far a Kinematic sweep had come in that component's record, by the names of a pose's columns. */
export const SWEEP_COLUMNS = POSE_COLUMNS.map((key) => [key, `swept${key[0].toUpperCase()}${key.slice(1)}`]);

function moveSweepsToColumns(state: Values): void {
  const each = (list: unknown, change: (member: Values) => Values): unknown =>
    Array.isArray(list) ? list.map((member) => (isObject(member) ? change(member) : member)) : list;
  const extended = (list: unknown, more: unknown[]): unknown => (Array.isArray(list) ? [...list, ...more] : list);
  const withSweep = (life: Values, holder: unknown): Values => {
    const sweep = (holder as { private?: { Kinematic?: Values } } | undefined)?.private?.Kinematic;
    return sweep
      ? {
          ...life,
          row: extended(
            life.row,
            SWEEP_COLUMNS.map(([key]) => sweep[key]),
          ),
        }
      : life;
  };
  for (const key of ["entityColumns", "slotColumns"])
    state[key] = extended(
      state[key],
      SWEEP_COLUMNS.map(([, name]) => name),
    );
  state.entities = each(state.entities, (entity) => withSweep(entity, entity));
  state.pools = each(state.pools, (pool) => ({
    ...pool,
    slots: each(pool.slots, (slot) => withSweep(slot, (pool.sheets as unknown[] | undefined)?.[slot.sheet as number])),
  }));
}

/** Each takes a shallow copy of a save's `$state`. */
export const SAVE_UPGRADES: readonly Upgrade[] = [moveSweepsToColumns];

/** Each takes a manifest. */
export const SNAPSHOT_UPGRADES: readonly Upgrade[] = [
  (manifest) => {
    manifest.tables = asLoadouts(manifest.loadouts);
  },
];

/** Each takes a manifest. The saves and snapshots inside it are upgraded as they are opened. */
export const REPLAY_UPGRADES: readonly Upgrade[] = [
  ({ inputs }) => {
    for (const input of listIn(inputs)) {
      if (input[2] === "load") input[4] = asLoadouts(input[4]);
      if (input[2] === "loadout") input.splice(2, 1, "register", "loadouts");
    }
  },
];

/** Returns false, and does nothing, if there is no such version. */
export function upgrade(json: unknown, version: unknown, upgrades: readonly Upgrade[]): boolean {
  if (!Number.isInteger(version) || Number(version) < 1 || Number(version) > upgrades.length + 1) return false;
  if (isObject(json)) for (const step of upgrades.slice(Number(version) - 1)) step(json);
  return true;
}
