// Puts a save's `$state` back into the entities that its scene has made.

import { findOwners } from "../rounds/round.ts";
import type { Values } from "../schema/names.ts";
import { type Place, quote } from "../schema/problems.ts";
import type { Definition } from "../world/definition.ts";
import { applyDraft, type Draft, type Entry } from "../world/draft.ts";
import { IN_PLAY, NAMED, TRAITS } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import { LifetimeComponent } from "../world/lifetime.ts";
import { type Pool, PoolComponent, poolMadeBy } from "../world/pool.ts";
import { Sheet } from "../world/sheet.ts";
import type { Simulation } from "../world/simulation.ts";
import { makeSource, NO_SOURCE, type Source, withLivesShifted } from "../world/source.ts";
import { blankOf } from "../world/store.ts";
import type { State } from "./state.ts";

type Life = Pick<State["entities"][number], "flags" | "row" | "source">;

/** A launcher turns its entity as it is attached, but in a save it may have been turned since. */
function keepTurn(entity: Handle, saved: Draft): void {
  for (const [definition, given] of saved.components) {
    for (const name of definition.keptAsSaved ?? []) if (name in given) entity.store(definition, name, given[name]);
  }
}

function restorePrivate(entity: Handle, values: [Definition, Values][]): void {
  for (const [definition, state] of values) Object.assign(entity.sheet.find(definition) ?? {}, state);
}

export class SavedState {
  readonly saved: State;
  private readonly place: Place;
  // A save that is added to a running world is moved to that world's clock, and after its lives.
  private timeShift = 0;
  private lifeShift = 0;
  private sources: readonly Source[] = [];

  constructor(saved: State, place: Place) {
    this.saved = saved;
    this.place = place;
  }

  check(entries: readonly Entry[]): void {
    const sizes = new Map(entries.flatMap((entry) => poolMadeBy(entry) ?? []).map(({ name, size }) => [name, size]));
    for (const [at, { name, slots, sheets }] of this.saved.pools.entries()) {
      const place = this.place.field("pools").field(at);
      const size = sizes.get(name) ?? 0;
      const isWrong = slots.some(({ slot, sheet = -1 }) => slot >= size || sheet >= sheets.length);
      if (isWrong || new Set(slots.map(({ slot }) => slot)).size < slots.length) {
        place.error(`the slots in play do not fit the pool ${quote(name)}`);
      }
      if (sheets.some(({ entity }) => entity.components.has(PoolComponent))) place.error("a slot cannot have a Pool");
      sizes.delete(name);
    }
  }

  /** Call with the entities made, but not yet in play. Any that the state does not list are left to enter anew. */
  restore(sim: Simulation, entries: readonly Entry[], entities: readonly Handle[], isFirst: boolean): void {
    const { saved } = this;
    for (const [at, { draft }] of entries.entries()) keepTurn(entities[at], draft);
    if (isFirst) sim.time = saved.time;
    if (isFirst && !sim.isSeedGiven) sim.seed = saved.seed;
    this.timeShift = sim.time + sim.instant - saved.time;
    this.lifeShift = sim.entities.nextLife - 1;
    sim.entities.nextLife = this.lifeShift + Math.max(1, saved.nextLife);

    this.sources = (saved.sources ?? []).map((source) => withLivesShifted(source, this.lifeShift));
    const byId = new Map(entities.map((entity) => [entity.id, entity]));
    for (const life of saved.entities) {
      const entity = byId.get(life.id);
      if (!entity || entity.active) continue;
      restorePrivate(entity, life.private);
      if (entity.sheet.has(PoolComponent)) continue;
      const shown = entity.column("remaining");
      this.restoreLife(sim, entity.index, life, saved.entityColumns);
      if (entity.sheet.has(LifetimeComponent)) entity.setColumn("remaining", shown);
      sim.entities.resume(entity.index);
    }
    for (const state of saved.pools) {
      const pool = sim.pools.named(state.name);
      if (pool && byId.has(pool.blueprint.id)) this.restorePool(sim, pool, state);
    }
    if (!saved.sources) findOwners(sim);
    for (const [worldState, state] of saved.annexes) worldState.restore(sim, state);
  }

  private restoreLife({ store, registry }: Simulation, index: number, life: Life, names: readonly string[]): void {
    for (const [at, name] of names.entries()) {
      const value = life.row[at] ?? blankOf(name);
      // A component's column is there if any entity has had the component.
      if (!store.columnNames.includes(name)) continue;
      store.column(name)[index] = value > 0 && registry.columns.get(name) === "life" ? value + this.lifeShift : value;
    }
    store.setSource(index, this.sources[life.source ?? -1] ?? store.sources[index]);
    store.columns.since[index] += this.timeShift;
    store.columns.life[index] += this.lifeShift;
    store.flags[index] |= life.flags & ~(IN_PLAY | NAMED | TRAITS);
  }

  private restorePool(sim: Simulation, pool: Pool, { slots, sheets, cursor }: State["pools"][number]): void {
    const { store } = sim;
    const built = new Map<number, Sheet>();
    sim.pools.relist(pool);
    for (const life of slots) {
      const index = pool.indexOf(life.slot);
      sim.pools.reset(pool, index);
      if (life.sheet !== undefined) {
        pool.hasOwnSheets = true;
        store.sheets[index] = built.get(life.sheet) ?? buildSheet(sim.entities.handle(index), sheets[life.sheet]);
        if (store.sheets[index].isShared) built.set(life.sheet, store.sheets[index]);
      }
      store.setSource(index, life.owner ? makeSource({ ownerId: life.owner }) : NO_SOURCE);
      this.restoreLife(sim, index, life, this.saved.slotColumns);
      sim.entities.resume(index);
    }
    pool.cursor = cursor;
  }
}

function buildSheet(slot: Handle, saved: State["pools"][number]["sheets"][number]): Sheet {
  const sheet = new Sheet();
  sheet.isSlot = true;
  slot.sim.store.sheets[slot.index] = sheet;
  applyDraft(slot, saved.entity);
  keepTurn(slot, saved.entity);
  restorePrivate(slot, saved.private);
  sheet.isShared = !sheet.isStateful;
  return sheet;
}
