// Lays one player's future over a world, for drawing. That world must be restored before it is stepped again.

import { FireGates } from "../../launchers/fire-gates.ts";
import { LauncherKinds, ShotModifiers, TriggerModes } from "../../launchers/launcher.ts";
import type { Values } from "../../schema/names.ts";
import { withRiders } from "../../world/carriers.ts";
import type { Definition } from "../../world/definition.ts";
import { FRESH, ROUND, SPINS } from "../../world/flags.ts";
import type { Handle } from "../../world/handle.ts";
import { type Pool, PoolComponent } from "../../world/pool.ts";
import type { Simulation } from "../../world/simulation.ts";
import { POSE_COLUMNS } from "../../world/store.ts";

const MOTION_COLUMNS = [...POSE_COLUMNS, "vx", "vy", "vz", "wx", "wy", "wz"] as const;
const WEAPON_POINTS: readonly object[] = [LauncherKinds, FireGates, ShotModifiers, TriggerModes];

/** What muzzle flashes, beams, ammunition gauges and crosshairs are drawn from. */
const isGauge = ({ isStateful, extensions = [] }: Definition): boolean =>
  isStateful === true && extensions.some(({ point }) => WEAPON_POINTS.includes(point));

function copyBody(from: Handle, to: Handle): void {
  for (const name of MOTION_COLUMNS) to.setColumn(name, from.column(name));
  to.sim.store.flags[to.index] |= SPINS;
  for (const component of from.sheet.archetype.definitions) {
    if (!isGauge(component) || !to.sheet.has(component)) continue;
    for (const [name, value] of Object.entries(from.record(component))) {
      if (typeof value !== "object") (to.record(component) as Values)[name] = value;
    }
  }
}

type OwnerTest = (ownerId: string) => boolean;

function roundsIn({ store }: Simulation, pool: Pool, isMeant: OwnerTest): number[] {
  return pool.indexes().filter((index) => store.flags[index] & ROUND && isMeant(store.sources[index].ownerId));
}

export function removeRounds(sim: Simulation, isMeant: OwnerTest): void {
  for (const pool of sim.pools.all)
    for (const index of roundsIn(sim, pool, isMeant)) sim.entities.remove(index, "removed");
}

function copyRound(ahead: Simulation, from: number, shown: Simulation, pool: Pool): void {
  const index = shown.pools.take(pool, "skip");
  if (index < 0) return;
  shown.entities.enter(index);
  const row = ahead.store.readRow(from);
  shown.store.writeRow(index, { ...row, since: row.since - (ahead.time - shown.time) });
  shown.store.setSource(index, ahead.store.sources[from]);
  shown.store.flags[index] = (shown.store.flags[index] & ~FRESH) | (ahead.store.flags[from] & SPINS);
}

/** The restore that takes the prediction off shrinks it again. */
function growLike(pool: Pool, ahead: Pool): void {
  if (ahead.size <= pool.size) return;
  pool.blueprint.record(PoolComponent).size = ahead.size;
  pool.grow();
}

/** Puts a ship, its weapons and its rounds where they are in the world ahead. Damage is left as it is. */
export function overlay(ahead: Simulation, shown: Simulation, shipId: string): void {
  const ship = ahead.entities.find(shipId);
  for (const from of ship?.active ? withRiders(ship) : []) {
    const to = shown.entities.find(from.id);
    if (to?.active) copyBody(from, to);
  }
  const isOwn: OwnerTest = (ownerId) => ownerId === shipId;
  removeRounds(shown, isOwn);
  for (const pool of shown.pools.all) {
    const source = ahead.pools.named(pool.name);
    if (!source) continue;
    const rounds = roundsIn(ahead, source, isOwn);
    if (pool.inPlay + rounds.length > pool.size) growLike(pool, source);
    for (const index of rounds) copyRound(ahead, index, shown, pool);
  }
}
