import type { Field } from "../schema/field.ts";
import type { Archetype } from "./archetype.ts";
import { applyDraft, type Draft } from "./draft.ts";
import { EntityHandle } from "./entity.ts";
import { FRESH, IN_PLAY, IS_DEAD, NAMED, TRAITS } from "./flags.ts";
import type { Handle } from "./handle.ts";
import { Ids } from "./ids.ts";
import { type Pool, PoolComponent } from "./pool.ts";
import { byLife, type Filter, passes, Roster } from "./roster.ts";
import { Sheet } from "./sheet.ts";
import { Signal } from "./signal.ts";
import type { Simulation } from "./simulation.ts";
import { NO_SOURCE } from "./source.ts";
import { BLANK_ROW } from "./store.ts";
import type { TagIndex } from "./tagged.ts";

/** The life cycle of entities: made, entered into play, changed, and parked or deleted. */
export class Entities {
  nextLife = 1;
  /** Counts the edits to the sheets of entities in play. */
  edits = 0;
  /** The instant for `end`. */
  endsAt = 0;
  /** Entities with an id of their own, blueprints included; slots are found by arithmetic. */
  readonly byId = new Ids();

  /** An entity in play was tagged dead, or has lost that tag. */
  readonly died = new Signal<Handle>();
  readonly revived = new Signal<Handle>();
  /** A prop was written from outside or, with no field given, components came or went. */
  readonly edited = new Signal<Handle, Field | undefined>();
  /** Made by the first search that asks for a tag. */
  tagged: TagIndex | undefined = undefined;
  private readonly sim: Simulation;
  private readonly rostersByFilter = new Map<Filter, Roster>();
  rosters: readonly Roster[] = [];

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  find(id: string): Handle | undefined {
    const named = this.byId.get(id);
    if (named) return named;
    const index = this.sim.pools.indexOf(id);
    return index < 0 ? undefined : this.handle(index);
  }

  handle(index: number): Handle {
    const { store, pools } = this.sim;
    const existing = store.handles[index];
    if (existing) return existing;
    const pool = pools.containing(index) as Pool;
    if (!store.sheets[index]) pools.reset(pool, index);
    const handle = new EntityHandle(this.sim, index, pool.idOf(index));
    store.handles[index] = handle;
    return handle;
  }

  idOf(index: number): string {
    return this.sim.store.handles[index]?.id ?? (this.sim.pools.containing(index) as Pool).idOf(index);
  }

  /** An entity that is not yet in play. */
  create(id: string, draft: Draft): Handle {
    const { store } = this.sim;
    const index = store.allocate(1);
    store.writeRow(index, BLANK_ROW);
    store.setSource(index, NO_SOURCE);
    store.sheets[index] = new Sheet();
    const entity = new EntityHandle(this.sim, index, id);
    store.handles[index] = entity;
    this.byId.set(id, entity);
    applyDraft(entity, draft);
    return entity;
  }

  /** Begins a new life at the present instant. */
  enter(index: number): void {
    const { sim } = this;
    const { store } = sim;
    store.columns.life[index] = this.nextLife++;
    store.columns.since[index] = sim.time + sim.instant;
    store.flags[index] |= FRESH;
    const { entering } = this.resume(index);
    for (let at = 0; at < entering.length; at++) entering[at].onEnter?.(sim, index);
  }

  /** Puts into play a life whose columns are already written. */
  resume(index: number): Archetype {
    const { store, pools } = this.sim;
    const archetype = this.archetype(store.sheets[index]);
    const handle = store.handles[index];
    if (handle) handle.life = store.columns.life[index];
    store.flags[index] |= IN_PLAY | archetype.traits;
    const pool = pools.containing(index);
    pool?.noteTaken(index);
    store.touch(index);
    if (archetype.tags.length > 0) this.tagged?.add(index, archetype);
    for (let at = 0; at < archetype.rosters.length; at++) archetype.rosters[at].join(this.handle(index));
    return archetype;
  }

  /** Parks a slot, or deletes an entity. Deleting a blueprint deletes its pool. */
  remove(index: number, reason: string, instant = this.sim.instant): void {
    this.endsAt = instant;
    this.end(index, reason);
  }

  /** The same at `endsAt`, for a hot loop: an instant that is passed would be boxed. */
  end(index: number, reason: string): void {
    const { sim, endsAt: instant } = this;
    const { store, pools } = sim;
    const pool = pools.containing(index);
    if (store.flags[index] & IN_PLAY) {
      const archetype = this.archetype(store.sheets[index]);
      const { leaving, rosters } = archetype;
      // Looping by index, even behind this test, makes V8 box the instant for every round that expires.
      if (leaving.length > 0) for (const { onLeave } of leaving) onLeave?.(sim, index, reason, instant);
      store.touch(index);
      if (archetype.tags.length > 0) this.tagged?.delete(index, archetype);
      store.flags[index] &= ~IN_PLAY;
      pool?.noteParked(index);
      for (let at = 0; at < rosters.length; at++) rosters[at].leave(this.handle(index));
      store.handles[index]?.effects?.leave(instant);
      sim.events.noteEnded(index);
    }
    if (pool) return;
    const entity = this.handle(index);
    if (entity.sheet.has(PoolComponent)) pools.delete(pools.named(entity.record(PoolComponent).name) as Pool);
    this.byId.delete(entity.id);
    this.vacate(index);
    store.free(index, 1);
  }

  /** Moves what is left of an index's last life out of the way, for those who may still read it. */
  vacate(index: number): void {
    const { store, events } = this.sim;
    if (store.flags[index] & NAMED) events.keepReadable(this.handle(index));
    store.handles[index]?.retire();
  }

  /** Changes an entity's tags or set of components, and keeps the rosters true. */
  restructure(entity: Handle, change: (sheet: Sheet) => void): void {
    const before = entity.active ? this.archetype(entity.sheet) : undefined;
    const sheet = entity.editSheet();
    change(sheet);
    sheet.forgetStructure();
    if (!before) return;
    const after = this.archetype(sheet);
    const { index } = entity;
    const { store, pools } = this.sim;
    store.touch(index);
    store.flags[index] = (store.flags[index] & ~TRAITS) | after.traits;
    store.touch(index);
    pools.containing(index)?.noteTraits(after.traits);
    this.tagged?.delete(index, before);
    this.tagged?.add(index, after);
    for (const roster of before.rosters) if (!after.rosters.includes(roster)) roster.leave(entity);
    for (const roster of after.rosters) if (!before.rosters.includes(roster)) roster.join(entity);
    if ((before.traits ^ after.traits) & IS_DEAD) (after.traits & IS_DEAD ? this.died : this.revived).emit(entity);
  }

  /** Call as the sheet of an entity in play is edited, so that only what was derived from it goes stale. */
  noteEdit(entity: Handle): void {
    this.edits++;
    for (const roster of this.archetype(entity.sheet).rosters) roster.edits++;
    this.sim.store.touch(entity.index);
  }

  /** Call once an entity and all that came with it have entered play. */
  arrive(entity: Handle): void {
    for (const definition of entity.sheet.archetype.definitions) definition.onArrive?.(entity);
  }

  /** Looks for the entities in play that pass a filter, once. */
  select(filter: Filter): Handle[] {
    const { sim } = this;
    const found = [...this.byId.values()].filter((entity) => entity.active && passes(filter, entity.sheet));
    for (const pool of sim.pools.all) {
      const usual = pool.blueprint.sheet.forSlots;
      const isUsualWanted = passes(filter, usual);
      if (!isUsualWanted && sim.pools.commonSheet(pool) !== undefined) continue;
      for (const index of pool.indexes()) {
        const sheet = sim.store.sheets[index];
        if (sheet === usual ? isUsualWanted : passes(filter, sheet)) found.push(this.handle(index));
      }
    }
    return found.sort(byLife);
  }

  /** A list that is kept up to date from now on. The filter object is its key. */
  roster(filter: Filter): Roster {
    let roster = this.rostersByFilter.get(filter);
    if (!roster) {
      roster = new Roster(filter, this.select(filter));
      this.rostersByFilter.set(filter, roster);
      this.rosters = [...this.rostersByFilter.values()];
    }
    return roster;
  }

  dropRoster(filter: Filter): void {
    this.rostersByFilter.delete(filter);
    this.rosters = [...this.rostersByFilter.values()];
  }

  /** That of a sheet, with the rosters that it now belongs on. */
  archetype(sheet: Sheet): Archetype {
    const { archetype } = sheet;
    if (archetype.pickedFrom !== this.rosters) this.pickRosters(archetype, sheet);
    return archetype;
  }

  private pickRosters(archetype: Archetype, sheet: Sheet): void {
    archetype.rosters = this.rosters.filter(({ filter }) => passes(filter, sheet));
    archetype.pickedFrom = this.rosters;
  }
}
