import { Loadouts } from "../../damage/loadout.ts";
import { annexesJson } from "../../scene/save.ts";
import { NAMED, TRAITS } from "../../world/flags.ts";
import { slotSheetOf } from "../../world/pools.ts";
import type { Sheet } from "../../world/sheet.ts";
import type { Simulation } from "../../world/simulation.ts";
import { COLUMN_NAMES } from "../../world/store.ts";
import { seal } from "./envelope.ts";
import { AS_BLUEPRINT, Body, bodyLength, type Manifest, SNAPSHOT } from "./layout.ts";
import { gather, listRows } from "./rows.ts";
import { packSheets } from "./sheets.ts";

/** Numbers things in the order that they are first seen. */
class Numbering<T> {
  readonly list: T[] = [];
  private readonly numbers = new Map<T, number>();

  of(thing: T): number {
    let number = this.numbers.get(thing);
    if (number === undefined) {
      number = this.list.push(thing) - 1;
      this.numbers.set(thing, number);
    }
    return number;
  }
}

/** Fills the four tables, and returns the sheets and the owners' ids that they refer to. */
function tabulate(sim: Simulation, rows: Int32Array, tables: Body): { sheets: Sheet[]; owners: string[] } {
  const { store } = sim;
  const sheets = new Numbering<Sheet>();
  const owners = new Numbering<string>();
  for (let row = 0; row < rows.length; row++) {
    tables.flags[row] = store.flags[rows[row]] & ~(NAMED | TRAITS);
    tables.owners[row] = owners.of(store.owners[rows[row]]);
  }
  let row = 0;
  for (; row < sim.entities.byId.size; row++) tables.sheets[row] = sheets.of(store.sheets[rows[row]]);
  for (const { blueprint, start, inPlay } of sim.pools.all) {
    const usual = blueprint.sheet.derive(slotSheetOf, sim);
    for (const end = row + inPlay; row < end; row++) {
      const sheet = store.sheets[rows[row]];
      tables.slots[row] = rows[row] - start;
      tables.sheets[row] = sheet === usual ? AS_BLUEPRINT : sheets.of(sheet);
    }
  }
  return { sheets: sheets.list, owners: owners.list };
}

/** `carry` is the time that `advance` has yet to step. */
export function takeSnapshot(sim: Simulation, carry: number): Uint8Array {
  const named = [...sim.entities.byId.values()];
  const rows = listRows(named, sim.pools.all);
  const tableBytes = new Uint8Array(bodyLength(rows.length, 0));
  const { sheets, owners } = tabulate(sim, rows, new Body(tableBytes, rows.length));
  const manifest: Manifest = {
    origin: sim.origin,
    seed: sim.seed,
    time: sim.time + sim.poseInstant,
    dt: sim.dt,
    carry,
    nextLife: sim.entities.nextLife,
    loadouts: [...sim.use(Loadouts).added],
    entities: named.map(({ id }) => id),
    pools: sim.pools.all.map(({ blueprint, cursor, inPlay }) => ({
      blueprint: named.indexOf(blueprint),
      cursor,
      inPlay,
    })),
    owners,
    columns: COLUMN_NAMES,
    ...packSheets(sim, sheets),
    annexes: annexesJson(sim),
  };
  return seal(SNAPSHOT, manifest, bodyLength(rows.length, COLUMN_NAMES.length), (bytes) => {
    bytes.set(tableBytes);
    const body = new Body(bytes, rows.length);
    for (const [at, name] of COLUMN_NAMES.entries()) gather(body.column(at), sim.store.columns[name], rows);
  });
}
