// A restore works in place and runs none of the components' hooks: what they would do is already in the snapshot.

import { findOwners } from "../rounds/round.ts";
import { SWEEP_COLUMNS } from "../scene/upgrades.ts";
import type { Values } from "../schema/names.ts";
import { Draft } from "../world/draft.ts";
import { IN_PLAY, KINEMATIC } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import { type Pool, PoolComponent } from "../world/pool.ts";
import { passes } from "../world/roster.ts";
import type { Sheet } from "../world/sheet.ts";
import type { Simulation } from "../world/simulation.ts";
import { blankOf } from "../world/store.ts";
import { checkValues } from "./check-values.ts";
import { alignedBytes, isAsSealed } from "./envelope.ts";
import { AS_BLUEPRINT, SNAPSHOT } from "./layout.ts";
import { type OpenSnapshot, openSnapshot } from "./open.ts";
import { Runs } from "./rows.ts";

export interface RestoreEventMap {
  /** Everything may have jumped. `time` is the world's time now. */
  "world.restored": { time: number };
}

/** Blueprints all have life 0, so they are told apart by their pools. */
function isSamePool(a: Sheet, b: Sheet): boolean {
  const [p, q] = [a.find(PoolComponent), b.find(PoolComponent)];
  return p?.name === q?.name && p?.size === q?.size && p?.role === q?.role;
}

class Restoration {
  private readonly sim: Simulation;
  private readonly saved: OpenSnapshot;
  private readonly lives: Float64Array;
  /** The index that each row goes to. */
  private readonly rows: Int32Array;
  /** Indexes in play that may be missing from a roster. */
  private readonly arrivals: number[] = [];
  private readonly slotSheets = new Map<number, Sheet>();

  constructor(sim: Simulation, saved: OpenSnapshot) {
    this.sim = sim;
    this.saved = saved;
    this.lives = saved.body.column(saved.manifest.columns.indexOf("life"));
    this.rows = new Int32Array(this.lives.length);
  }

  run(): void {
    const { sim } = this;
    const { manifest, annexes } = this.saved;
    for (const worldState of sim.registry.worldStates.values()) worldState.clear(sim);
    for (const pool of sim.pools.all) pool.empty();

    const named = this.placeNamed();
    let row = named.length;
    for (const { blueprint, cursor, inPlay } of manifest.pools) {
      const entity = named[blueprint];
      const pool = sim.pools.named(entity.record(PoolComponent).name) ?? sim.pools.add(entity);
      sim.pools.relist(pool);
      this.placeSlots(pool, row, row + inPlay);
      pool.cursor = cursor;
      row += inPlay;
    }
    this.writeColumns();

    sim.seed = manifest.seed;
    sim.time = manifest.time;
    sim.dt = sim.stepLength = manifest.stepLength;
    sim.entities.nextLife = manifest.nextLife;
    if (this.saved.tables) sim.tables.replace(this.saved.tables);
    sim.store.epoch++;
    refreshRosters(sim, this.arrivals);
    if (!manifest.sources) this.completeVersion1();
    for (const [worldState, state] of annexes) worldState.restore(sim, state);
  }

  private completeVersion1(): void {
    const { sim, rows, saved } = this;
    findOwners(sim);
    for (const [row, index] of rows.entries()) {
      const sweep =
        sim.store.flags[index] & KINEMATIC && saved.sheets.recordAsWritten(saved.body.sheets[row], "Kinematic");
      for (const [key, column] of sweep ? SWEEP_COLUMNS : [])
        sim.store.column(column)[index] = Number((sweep as Values)[key]) || 0;
    }
  }

  /** Keeps the entities whose lives are in the snapshot, deletes the rest and makes those that are missing. */
  private placeNamed(): Handle[] {
    const { entities, store } = this.sim;
    const { manifest, sheets, body } = this.saved;
    const kept = manifest.entities.map((id, row) => {
      const entity = entities.byId.get(id);
      if (entity?.life !== this.lives[row]) return undefined;
      if (!entity.active && !isSamePool(entity.sheet, sheets.make(row))) return undefined;
      entities.byId.delete(id);
      return entity;
    });
    for (const { index } of entities.byId.values()) {
      store.flags[index] = 0;
      entities.remove(index, "removed");
    }
    return manifest.entities.map((id, row) => {
      const entity = kept[row] ?? entities.create(id, new Draft());
      const { index } = entity;
      const flags = body.flags[row];
      entities.byId.set(id, entity);
      entity.life = this.lives[row];
      if (!kept[row] || !sheets.refill(entity.sheet, row)) {
        store.sheets[index] = sheets.make(row);
        if (flags & IN_PLAY) this.arrivals.push(index);
      }
      store.flags[index] = flags & IN_PLAY ? flags | entity.sheet.traits : flags;
      this.rows[row] = index;
      return entity;
    });
  }

  private placeSlots(pool: Pool, first: number, end: number): void {
    const { sim, lives, rows } = this;
    const { flags, sheets, handles } = sim.store;
    const { body } = this.saved;
    const usual = pool.blueprint.sheet.forSlots;
    const usualTraits = usual.traits;
    const isUsualListed = sim.entities.archetype(usual).rosters.length > 0;
    for (let row = first; row < end; row++) {
      const index = pool.indexOf(body.slots[row]);
      const handle = handles[index];
      if (handle !== undefined && handle.life !== lives[row]) handle.retire();
      const sheet = body.sheets[row] === AS_BLUEPRINT ? usual : this.ownSheet(pool, index, row);
      sheets[index] = sheet;
      flags[index] = body.flags[row] | (sheet === usual ? usualTraits : sheet.traits);
      pool.noteTaken(index);

      rows[row] = index;
      if (isUsualListed || sheet !== usual) this.arrivals.push(index);
    }
    // A parked slot's last life is not in a snapshot, so it starts again as one that has had none.
    for (const { start, end } of pool.blocks) {
      for (let index = start; index < end; index++) {
        if (flags[index] !== 0 || sheets[index] === undefined) continue;
        handles[index]?.retire();
        (sheets as unknown[])[index] = undefined;
      }
    }
  }

  private ownSheet(pool: Pool, index: number, row: number): Sheet {
    const { sheets, columns } = this.sim.store;
    const number = this.saved.body.sheets[row];
    pool.hasOwnSheets = true;
    // A life that goes on keeps its sheet, and with it what renderers and systems have worked out.
    const present = columns.life[index] === this.lives[row] ? sheets[index] : undefined;
    if (present?.isStateful && !present.isShared && this.saved.sheets.refill(present, number)) return present;

    let sheet = this.slotSheets.get(number);
    if (!sheet) {
      sheet = this.saved.sheets.make(number);
      sheet.isSlot = true;
      sheet.isShared = !sheet.isStateful;
      sheet.forgetStructure();
      this.slotSheets.set(number, sheet);
    }
    return sheet;
  }

  private writeColumns(): void {
    const { rows } = this;
    const { store, registry } = this.sim;
    const { columns } = store;
    const { manifest, body, sources } = this.saved;
    for (let row = 0; row < rows.length; row++) store.setSource(rows[row], sources[body.sources[row]]);
    // Lives are numbered again from here, so a vacant index must not keep one that a search could find.
    columns.life.fill(0);

    const runs = new Runs(rows);
    for (const column of Object.values(store.extraColumns)) column.fill(0);
    for (const { name } of manifest.components)
      for (const column in registry.require(name).columns) store.addColumn(column);
    for (const name of store.columnNames) {
      const at = manifest.columns.indexOf(name);
      runs.scatter(store.column(name), at < 0 ? new Float64Array(rows.length).fill(blankOf(name)) : body.column(at));
    }
  }
}

/** Call between steps. `setCarry` is given the time that `advance` had yet to step. */
export function restoreSnapshot(
  sim: Simulation,
  given: Uint8Array | ArrayBuffer,
  setCarry: (seconds: number) => void,
): void {
  const bytes = alignedBytes(SNAPSHOT, given);
  const saved = openSnapshot(sim, bytes);
  // Rewinding restores many times a second, from a world whose values were checked as they came in.
  if (!isAsSealed(given)) checkValues(sim, saved);
  setCarry(saved.manifest.carry);
  sim.act(() => {
    new Restoration(sim, saved).run();
    // Users' systems hear of the entities that came and went, but the snapshot already holds what they did about it.
    if (sim.events.isWaiting) {
      sim.events.deliver();
      new Restoration(sim, openSnapshot(sim, bytes)).run();
    }
    sim.events.raise("world.restored", { time: sim.time });
  }, ["restore", bytes]);
}

/** Drops all who no longer belong on a roster, and enrols those of `arrivals` who do. */
function refreshRosters({ entities, store }: Simulation, arrivals: readonly number[]): void {
  entities.tagged?.clear();
  for (const roster of entities.rosters) {
    for (const entity of roster.entities) {
      if (!entity.active || !passes(roster.filter, entity.sheet)) roster.leave(entity);
    }
  }
  for (const index of arrivals) {
    for (const roster of entities.archetype(store.sheets[index]).rosters) {
      if (!roster.has(entities.handle(index))) roster.join(entities.handle(index));
    }
  }
}
