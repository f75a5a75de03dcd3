// What can only be checked across entities.

import { HealthComponent } from "../damage/health.ts";
import { findLoadout, LOADOUTS, loadoutNames, playerParts, ShipLoadoutComponent } from "../damage/loadout.ts";
import type { PartDef } from "../damage/part-defs.ts";
import { PartsComponent } from "../damage/parts.ts";
import { LIMITS } from "../schema/limits.ts";
import { matchName, suggest } from "../schema/names.ts";
import { quote } from "../schema/problems.ts";
import type { Draft, Entry } from "../world/draft.ts";
import { splitSlotId } from "../world/ids.ts";
import { PoolComponent, poolMadeBy } from "../world/pool.ts";
import type { Simulation } from "../world/simulation.ts";
import { entriesIn, type TableEntry } from "../world/tables.ts";

/** Ids, slots' ids and pool names must all be free, and the world must have room. */
export function checkIds(entries: readonly Entry[], sim: Simulation): void {
  const sizes = new Map<string, number>();
  const isNewSlot = (id: string): boolean => {
    const [name, slot] = splitSlotId(id) ?? ["", Number.NaN];
    return slot < (sizes.get(name) ?? 0);
  };
  let total = sim.store.used;
  for (const entry of entries) {
    const pool = poolMadeBy(entry);
    const place = entry.draft.places.get(PoolComponent) ?? entry.place;
    const hadRoom = total <= LIMITS.entities;
    total += 1 + (pool?.size ?? 0);
    if (hadRoom && total > LIMITS.entities)
      place.error(`is past the limit of ${LIMITS.entities} entities and slots in a world`);
    if (!pool) continue;
    if (sizes.has(pool.name) || sim.pools.usersNamed(pool.name)) {
      place.field("name").error(`another pool is already named ${quote(pool.name)}`);
    }
    sizes.set(pool.name, pool.size);
  }
  for (const { id, place } of entries) {
    if (id === "") place.error("an id cannot be empty");
    else if (sim.entities.byId.has(id)) place.error("an entity with this id already exists");
    else if (isNewSlot(id) || sim.pools.indexOf(id) >= 0) place.error("this id is that of a pool's slot");
  }
  for (const entry of sizes.size > 0 ? entries : []) {
    const pool = poolMadeBy(entry);
    const clash = pool && sim.entities.byId.clashWith(pool.name, pool.size);
    if (clash) entry.place.error(`one of this pool's slots would take the id of ${quote(clash)}`);
  }
}

/** A hull's Health only mirrors its parts, so HP that is written there and says otherwise has no effect. */
function checkHealth({ components, places }: Draft, tables: readonly TableEntry[], sim: Simulation): void {
  const health = components.get(HealthComponent) as { hp: number; maxHp?: number } | undefined;
  const parts = components.get(PartsComponent);
  const ship = components.get(ShipLoadoutComponent);
  if (health?.maxHp === undefined || parts?.shared || !(parts || ship)) return;
  const name = String(ship?.loadout ?? ShipLoadoutComponent.defaults.loadout);
  const table = entriesIn(tables, LOADOUTS).get(name) ?? findLoadout(sim, name);
  const defs = parts ? ((parts.defs ?? []) as PartDef[]) : ship?.player ? playerParts(table) : table;
  const maxHp = defs.reduce((total, def) => total + def.maxHp, 0);
  const hp = defs.reduce((total, def) => total + (def.hp ?? def.maxHp), 0);
  const isNear = (given: number, total: number): boolean => Math.abs(given - total) <= 1e-9 * total;
  if (isNear(health.hp, hp) || (isNear(health.hp, maxHp) && isNear(health.maxHp, maxHp))) return;
  places.get(HealthComponent)?.hint(`its HP of ${health.hp} is ignored, since that of its Parts adds up to ${hp}`);
}

/** Warns of unknown loadouts. Pools are checked only in a whole scene: a program may add one after its launcher. */
export function checkReferences(
  entries: readonly Entry[],
  tables: readonly TableEntry[],
  sim: Simulation,
  isWholeScene: boolean,
): void {
  const loadouts = [...entriesIn(tables, LOADOUTS).keys(), ...loadoutNames(sim)];
  const pools = new Set([
    ...(isWholeScene ? sim.pools.all : []).map(({ name }) => name),
    ...entries.flatMap((entry) => poolMadeBy(entry)?.name ?? []),
  ]);
  for (const { draft } of entries) {
    checkHealth(draft, tables, sim);
    for (const [definition, place] of draft.places) {
      const { loadout, pool } = draft.components.get(definition) as { loadout?: string; pool?: string };
      if (definition === ShipLoadoutComponent && loadout !== undefined && !matchName(loadout, loadouts)) {
        place
          .field("loadout")
          .warn(`unknown loadout ${quote(loadout)}, so the ship has no parts${suggest(loadout, loadouts)}`);
      }
      if (isWholeScene && definition.takesFromPool && pool && !pools.has(pool)) {
        place.field("pool").warn(`no pool is named ${quote(pool)}, so nothing will be fired${suggest(pool, pools)}`);
      }
    }
  }
}
