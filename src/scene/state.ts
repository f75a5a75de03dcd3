// A save's `$state`: what scene JSON cannot hold. It is checked like any other input before it is restored.

import { MountComponent } from "../flight/mount.ts";
import { amount, choice, number, optional, readGiven, text, type ValuesOf } from "../schema/field.ts";
import { LIMITS } from "../schema/limits.ts";
import { isObject, type Values } from "../schema/names.ts";
import { type Place, quote } from "../schema/problems.ts";
import { listOf, reader, recordOf } from "../schema/records.ts";
import type { Annex, Definition } from "../world/definition.ts";
import { applyDraft, type Draft, readEntity } from "../world/draft.ts";
import { IN_PLAY, NAMED, TRAITS } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import { LifetimeComponent } from "../world/lifetime.ts";
import { type Pool, PoolComponent } from "../world/pool.ts";
import { Transform6DOFComponent } from "../world/pose.ts";
import type { Registry } from "../world/registry.ts";
import { Sheet } from "../world/sheet.ts";
import type { Simulation } from "../world/simulation.ts";
import { BLANK_ROW, COLUMN_NAMES, type ColumnName } from "../world/store.ts";
import { type Entry, poolOf } from "./checks.ts";

export const STATE_VERSION = 1;

export const HZ = number({ default: 60, min: 1 / LIMITS.stepSeconds, max: 100_000 });

/** The columns that no component shows. `remaining` is among them for a Bullet that has no Lifetime. */
export const PRIVATE_COLUMNS: readonly ColumnName[] = [
  "life",
  "since",
  "remaining",
  "fromX",
  "fromY",
  "fromZ",
  "quarry",
  "latency",
];

const count = number({ min: 0, max: Number.MAX_SAFE_INTEGER, isWhole: true });
const columns = listOf(choice({ choices: COLUMN_NAMES }));
/** There may be a million of these, so they are checked in one go. Null stands for the blank value. */
const row = reader((raw, place) =>
  Array.isArray(raw) && raw.every((value) => value === null || Number.isFinite(value))
    ? (raw as (number | null)[])
    : place.error("must be a list of numbers"),
);

function stateFields(registry: Registry) {
  const privateValues = reader((raw, place) => {
    const known = Object.entries(isObject(raw) ? raw : {}).flatMap(([name, values]): [Definition, Values][] => {
      const definition = registry.find(name);
      return definition?.state ? [[definition, readGiven(definition.state, values, place.field(name))]] : [];
    });
    return known;
  });
  const annexes = reader((raw, place) =>
    Object.entries(isObject(raw) ? raw : {}).flatMap(([name, saved]): [Annex, unknown][] => {
      const annex = registry.annexes.get(name);
      return annex ? [[annex, annex.field.read(saved, place.field(name))]] : [];
    }),
  );
  const sheet = recordOf({ entity: reader((raw, place) => readEntity(raw, registry, place)), private: privateValues });
  const slot = recordOf({ slot: count, owner: text(), flags: count, row, sheet: optional(count) }, ["sheet"]);
  return {
    version: count,
    origin: text(),
    seed: number(),
    time: amount(0),
    hz: HZ,
    carry: amount(0),
    nextLife: count,
    entityColumns: columns,
    slotColumns: columns,
    entities: listOf(recordOf({ id: text(), flags: count, row, private: privateValues })),
    pools: listOf(recordOf({ name: text(), cursor: count, sheets: listOf(sheet), slots: listOf(slot) })),
    annexes,
  };
}

type State = ValuesOf<ReturnType<typeof stateFields>>;
type Life = Pick<State["entities"][number], "flags" | "row">;

export function readState(raw: unknown, registry: Registry, place: Place): SavedState | undefined {
  const version = isObject(raw) ? raw.version : undefined;
  if (version === STATE_VERSION)
    return new SavedState(recordOf(stateFields(registry), ["origin", "hz"]).read(raw, place) as State, place);
  return place.field("version").error(`is ${quote(version)}, but this Gunnery opens saves of version ${STATE_VERSION}`);
}

const TURN_FIELDS: [Definition, string][] = [
  [Transform6DOFComponent, "q"],
  [MountComponent, "yaw"],
  [MountComponent, "pitch"],
];

/** A launcher turns its entity as it is attached, but in a save it may have been turned since. */
export function keepTurn(entity: Handle, saved: Draft): void {
  for (const [definition, name] of TURN_FIELDS) {
    const value = saved.components.get(definition)?.[name];
    if (value !== undefined) entity.store(definition, name, value);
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

  constructor(saved: State, place: Place) {
    this.saved = saved;
    this.place = place;
  }

  check(entries: readonly Entry[]): void {
    const sizes = new Map(entries.flatMap((entry) => poolOf(entry) ?? []).map(({ name, size }) => [name, size]));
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
  restore(sim: Simulation, entities: readonly Handle[], isFirst: boolean): void {
    const { saved } = this;
    if (isFirst) sim.time = saved.time;
    if (isFirst && !sim.isSeedGiven) sim.seed = saved.seed;
    this.timeShift = sim.time + sim.instant - saved.time;
    this.lifeShift = sim.entities.nextLife - 1;
    sim.entities.nextLife = this.lifeShift + Math.max(1, saved.nextLife);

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
    for (const [annex, state] of saved.annexes) annex.restore(sim, state);
  }

  private restoreLife({ store }: Simulation, index: number, life: Life, names: readonly ColumnName[]): void {
    for (const [at, name] of names.entries()) store.columns[name][index] = life.row[at] ?? BLANK_ROW[name];
    store.columns.since[index] += this.timeShift;
    store.columns.life[index] += this.lifeShift;
    if (store.columns.quarry[index] > 0) store.columns.quarry[index] += this.lifeShift;
    store.flags[index] |= life.flags & ~(IN_PLAY | NAMED | TRAITS);
  }

  private restorePool(sim: Simulation, pool: Pool, { slots, sheets, cursor }: State["pools"][number]): void {
    const { store } = sim;
    const built = new Map<number, Sheet>();
    sim.pools.relist(pool);
    for (const life of slots) {
      const index = pool.start + life.slot;
      sim.pools.reset(pool, index);
      if (life.sheet !== undefined) {
        pool.noteOwnSheet();
        store.sheets[index] = built.get(life.sheet) ?? buildSheet(sim.entities.handle(index), sheets[life.sheet]);
        if (store.sheets[index].isShared) built.set(life.sheet, store.sheets[index]);
      }
      store.owners[index] = life.owner;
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
