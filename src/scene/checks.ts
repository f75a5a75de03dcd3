// What can only be checked across entities.

import { Loadouts, ShipLoadoutComponent } from "../damage/loadout.ts";
import type { PartDef } from "../damage/part-defs.ts";
import { PartsComponent } from "../damage/parts.ts";
import { LONGEST_CHAIN, MountComponent } from "../features/mount/mount.ts";
import { LIMITS } from "../schema/limits.ts";
import { matchName, suggest } from "../schema/names.ts";
import { type Place, quote } from "../schema/problems.ts";
import type { Draft } from "../world/draft.ts";
import { PoolComponent } from "../world/pool.ts";
import { splitSlotId } from "../world/pools.ts";
import type { Simulation } from "../world/simulation.ts";

export interface Entry {
  id: string;
  draft: Draft;
  place: Place;
}

/** The pool that an entry makes, if it is a blueprint. */
export function poolOf({ id, draft }: Omit<Entry, "place">): { name: string; size: number } | undefined {
  const given = draft.components.get(PoolComponent);
  return given && { name: (given.name as string) || id, size: (given.size as number) ?? PoolComponent.defaults.size };
}

/** Ids, slots' ids and pool names must all be free, and the world must have room. */
export function checkIds(entries: readonly Entry[], sim: Simulation): void {
  const sizes = new Map<string, number>();
  const isNewSlot = (id: string): boolean => {
    const [name, slot] = splitSlotId(id) ?? ["", Number.NaN];
    return slot < (sizes.get(name) ?? 0);
  };
  let total = sim.store.used;
  for (const entry of entries) {
    const pool = poolOf(entry);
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
  const clash = sizes.size > 0 ? [...sim.entities.byId.keys()].find(isNewSlot) : undefined;
  const culprit = clash && entries.find((entry) => poolOf(entry)?.name === splitSlotId(clash)?.[0]);
  if (culprit) culprit.place.error(`one of this pool's slots would take the id of ${quote(clash)}`);
}

/** Warns of unknown loadouts. Pools are checked only in a whole scene: a program may add one after its launcher. */
export function checkReferences(
  entries: readonly Entry[],
  newLoadouts: Iterable<string>,
  sim: Simulation,
  isWholeScene: boolean,
): void {
  const loadouts = [...newLoadouts, ...sim.use(Loadouts).names()];
  const pools = new Set([
    ...sim.pools.all.map(({ name }) => name),
    ...entries.flatMap((entry) => poolOf(entry)?.name ?? []),
  ]);
  for (const { draft } of entries) {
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

/** Warns of a mount whose parent or part is not there. */
export function checkMounts(
  entries: readonly Entry[],
  loadouts: ReadonlyMap<string, readonly PartDef[]>,
  sim: Simulation,
): void {
  const mounted = entries.filter(({ draft }) => draft.places.has(MountComponent));
  if (mounted.length === 0) return;
  const drafts = new Map(entries.map(({ id, draft }) => [id, draft]));
  const pools = new Set(entries.map((entry) => poolOf(entry)?.name));
  const leadsBack = (id: string): boolean => {
    let link: unknown = id;
    for (let links = 0; links < LONGEST_CHAIN; links++) {
      link = drafts.get(link as string)?.components.get(MountComponent)?.parent;
      if (link === id) return true;
    }
    return false;
  };
  for (const { id, draft } of mounted) {
    const { parent = "", part } = draft.components.get(MountComponent) as { parent?: string; part?: string };
    const place = draft.places.get(MountComponent) as Place;
    const carrier = drafts.get(parent)?.components;
    if (leadsBack(id)) place.field("parent").warn("an entity cannot ride itself or what it carries, so it is silent");
    else if (!carrier && !sim.entities.find(parent) && !pools.has(splitSlotId(parent)?.[0] ?? "")) {
      place
        .field("parent")
        .warn(`no entity is named ${quote(parent)}, so it is silent${suggest(parent, drafts.keys())}`);
    }
    const loadout =
      carrier?.has(ShipLoadoutComponent) &&
      String(carrier.get(ShipLoadoutComponent)?.loadout ?? ShipLoadoutComponent.defaults.loadout);
    const table = loadout ? (loadouts.get(loadout) ?? sim.use(Loadouts).resolve(loadout)) : undefined;
    const names = ((carrier?.get(PartsComponent)?.defs as PartDef[] | undefined) ?? table)?.map(({ name }) => name);
    if (part && names && !names.includes(part))
      place.field("part").warn(`${quote(parent)} has no part ${quote(part)}${suggest(part, names)}`);
  }
}
