import { Numbering } from "../math/numbering.ts";
import { saveWorldStates } from "../scene/inner-state.ts";
import { NAMED, TRAITS } from "../world/flags.ts";
import type { Sheet } from "../world/sheet.ts";
import type { Simulation } from "../world/simulation.ts";
import type { Source } from "../world/source.ts";
import { seal } from "./envelope.ts";
import { AS_BLUEPRINT, Body, bodyLength, type Manifest, SNAPSHOT } from "./layout.ts";
import { SheetPacker } from "./pack-sheets.ts";
import { listRows, Runs } from "./rows.ts";

/** Fills the four tables, and returns the sheets that they refer to. */
function tabulate(sim: Simulation, rows: Int32Array, tables: Body, sources: Numbering<Source>): Sheet[] {
  const { store } = sim;
  const sheets = new Numbering<Sheet>();
  for (let row = 0; row < rows.length; row++) {
    tables.flags[row] = store.flags[rows[row]] & ~(NAMED | TRAITS);
    tables.sources[row] = sources.of(store.sources[rows[row]]);
  }
  let row = 0;
  for (; row < sim.entities.byId.size; row++) tables.sheets[row] = sheets.of(store.sheets[rows[row]]);
  for (const pool of sim.pools.all) {
    const usual = pool.blueprint.sheet.forSlots;
    for (const end = row + pool.inPlay; row < end; row++) {
      const sheet = store.sheets[rows[row]];
      tables.slots[row] = pool.slotOf(rows[row]);
      tables.sheets[row] = sheet === usual ? AS_BLUEPRINT : sheets.of(sheet);
    }
  }
  return sheets.list;
}

/** `carry` is the time that `advance` has yet to step. */
export function takeSnapshot(sim: Simulation, carry: number): Uint8Array {
  const { columnNames } = sim.store;
  const named = [...sim.entities.byId.values()];
  const rows = listRows(named, sim.pools.all);
  const tableBytes = new Uint8Array(bodyLength(rows.length, 0));
  const texts = new Numbering<string>();
  const sources = new Numbering<Source>(JSON.stringify);
  const packer = new SheetPacker(sim, texts);
  for (const sheet of tabulate(sim, rows, new Body(tableBytes, rows.length), sources)) packer.pack(sheet);
  const tail: ArrayLike<number>[] = [];
  const manifest: Manifest = {
    origin: sim.origin,
    seed: sim.seed,
    time: sim.time + sim.poseInstant,
    stepLength: sim.stepLength,
    carry,
    nextLife: sim.entities.nextLife,
    tables: sim.tables.entries,
    entities: named.map(({ id }) => id),
    pools: sim.pools.all.map(({ blueprint, cursor, inPlay }) => ({
      blueprint: named.indexOf(blueprint),
      cursor,
      inPlay,
    })),
    columns: columnNames,
    sources: sources.list,
    ...packer.finish(),
    annexes: saveWorldStates(sim, (numbers) => {
      tail.push(numbers);
      return numbers.length;
    }),
  };
  tail.push(packer.numbers);
  const tailLength = tail.reduce((total, { length }) => total + length, 0);
  const length = bodyLength(rows.length, columnNames.length) + tailLength * Float64Array.BYTES_PER_ELEMENT;
  return seal(SNAPSHOT, manifest, length, (bytes) => {
    bytes.set(tableBytes);
    const body = new Body(bytes, rows.length);
    const runs = new Runs(rows);
    for (const [at, name] of columnNames.entries()) runs.gather(body.column(at), sim.store.column(name));
    let rest = body.tail(columnNames.length);
    for (const numbers of tail) {
      rest.set(numbers);
      rest = rest.subarray(numbers.length);
    }
  });
}
