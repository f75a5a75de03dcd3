import type { Draft } from "./draft.ts";
import { HAS_COLUMNS, NAMED, SPINS } from "./flags.ts";
import type { Handle } from "./handle.ts";
import { splitSlotId } from "./ids.ts";
import { Pool, PoolComponent } from "./pool.ts";
import type { Sheet } from "./sheet.ts";
import type { Simulation } from "./simulation.ts";

/** What a taker does with a full pool that does not say. "spareLiving" recycles all but living targets. */
export type WhenFull = "skip" | "recycle" | "spareLiving";

/** A world's pools, in the order that they were made. */
export class Pools {
  /** Counts the times that a pool came or went. */
  version = 0;
  private list: readonly Pool[] | undefined = undefined;
  private readonly byName = new Map<string, Pool>();
  private readonly byRole = new Map<string, Pool>();
  private readonly sim: Simulation;

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  /** A change makes a new array, so a loop over this one is never disturbed. */
  get all(): readonly Pool[] {
    this.list ??= [...this.byName.values()];
    return this.list;
  }

  named(name: string): Pool | undefined {
    return this.byName.get(name);
  }

  /** A pool of that name, unless it is one of the engine's own. */
  usersNamed(name: string): Pool | undefined {
    const pool = this.byName.get(name);
    return pool?.isOwn ? undefined : pool;
  }

  containing(index: number): Pool | undefined {
    return this.sim.store.blocks[index]?.pool;
  }

  /** The sheet that all of a pool's slots in play have, if they have the same. */
  commonSheet(pool: Pool): Sheet | undefined {
    const usual = pool.blueprint.sheet.forSlots;
    // A blueprint that was edited has slots in play that still share its former sheet.
    const isCommon = !pool.hasOwnSheets && (pool.inPlay === 0 || this.sim.store.sheets[pool.nextOldest()] === usual);
    return isCommon ? usual : undefined;
  }

  /** The index of a slot's id, or -1. */
  indexOf(id: string): number {
    const [name, slot] = splitSlotId(id) ?? ["", Number.NaN];
    const pool = this.byName.get(name);
    return pool && slot < pool.size ? pool.indexOf(slot) : -1;
  }

  add(blueprint: Handle): Pool {
    const record = blueprint.record(PoolComponent);
    record.name ||= blueprint.id;
    // One of the engine's own pools gives up its name to a user's.
    const displaced = this.byName.get(record.name);
    if (displaced) this.sim.entities.remove(displaced.blueprint.index, "removed");
    const pool = new Pool(blueprint);

    this.relist(pool);
    return pool;
  }

  /** Puts a pool last in the order, under the role that its blueprint now has. */
  relist(pool: Pool): void {
    const { role } = pool.blueprint.record(PoolComponent);
    this.unlist(pool);
    this.byName.set(pool.name, pool);
    pool.isOwn = role !== "";
    if (pool.isOwn) this.byRole.set(role, pool);
  }

  delete(pool: Pool): void {
    const { entities, store } = this.sim;
    for (const index of pool.indexes()) entities.remove(index, "removed");
    for (const { start, end } of pool.blocks) {
      for (let index = start; index < end; index++) entities.vacate(index);
      store.free(start, end - start);
    }
    this.unlist(pool);
    this.byRole.delete(pool.blueprint.record(PoolComponent).role);
  }

  private unlist({ name }: Pool): void {
    this.byName.delete(name);
    this.list = undefined;
    this.version++;
  }

  /** A pool that the engine keeps for itself. It is made on first use, under a name that nothing else has. */
  own(role: string, makeBlueprint: () => Draft): Pool {
    return this.byRole.get(role) ?? this.addOwn(role, makeBlueprint());
  }

  private addOwn(role: string, blueprint: Draft): Pool {
    const { entities } = this.sim;
    const { byId } = entities;
    let name = role;
    for (
      let n = 2;
      this.byName.has(name) || byId.has(name) || byId.has(`$${name}`) || byId.clashWith(name, Infinity);
      n++
    )
      name = `${role}${n}`;
    return this.add(entities.create(`$${name}`, blueprint.with(PoolComponent, { name, role })));
  }

  /** A slot reset to the blueprint, but not yet in play, or -1. With `isLaunched`, the taker must give it a pose and a source. */
  take(pool: Pool, fallback: WhenFull, isLaunched = false): number {
    const index = pool.inPlay < pool.size ? pool.findFree() : this.reclaim(pool, fallback);
    if (index >= 0) this.reset(pool, index, isLaunched);
    return index;
  }

  reset(pool: Pool, index: number, isLaunched = false): void {
    this.clear(pool, index);
    this.sim.store.copyRow(index, pool.blueprint.index, isLaunched);
  }

  /** As `reset`, for a taker that writes every column but the extra ones. */
  clear(pool: Pool, index: number): void {
    const { sim } = this;
    const { store } = sim;
    if (store.handles[index] !== undefined || store.flags[index] & NAMED) sim.entities.vacate(index);
    const sheet = store.sheets[pool.blueprint.index].forSlots;
    store.sheets[index] = sheet.isShared ? sheet : sheet.clone();
    if (pool.hasOwnSheets || (pool.traits | sheet.traits) & HAS_COLUMNS) store.copyExtras(index, pool.blueprint.index);
    store.flags[index] = store.flags[pool.blueprint.index] & SPINS;
    if (!sheet.isShared) pool.hasOwnSheets = true;
  }

  private reclaim(pool: Pool, fallback: WhenFull): number {
    const policy = pool.blueprint.record(PoolComponent).whenFull ?? fallback;
    if (policy === "skip") return -1;
    const index = policy === "spareLiving" ? pool.oldestExpendable() : pool.nextOldest();
    if (index >= 0) this.sim.entities.remove(index, "recycled");
    return index;
  }
}
