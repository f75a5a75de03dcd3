// Reading a snapshot changes nothing, so that one which is refused leaves the world as it was.

import { LIMITS } from "../schema/limits.ts";
import { adviceToImport, isObject } from "../schema/names.ts";
import { Report } from "../schema/problems.ts";
import { listOf } from "../schema/records.ts";
import { type Check, isCount, isListOf, isRecordOf, isSeconds, isText } from "../schema/shapes.ts";
import type { WorldState } from "../world/definition.ts";
import { PoolComponent } from "../world/pool.ts";
import type { Simulation } from "../world/simulation.ts";
import { makeSource, type Source, sourceField } from "../world/source.ts";
import type { TableEntry } from "../world/tables.ts";
import { corrupt, requireShape, unseal } from "./envelope.ts";
import { AS_BLUEPRINT, Body, bodyLength, type Manifest, SNAPSHOT } from "./layout.ts";
import { requireComponent, SheetUnpacker } from "./unpack-sheets.ts";

/** Good for one restore, which takes its sheets. */
export interface OpenSnapshot {
  manifest: Manifest;
  body: Body;
  sheets: SheetUnpacker;
  /** Undefined if they are those that the world has. */
  tables: TableEntry[] | undefined;
  annexes: [WorldState, unknown][];
  sources: readonly Source[];
}

const MANIFEST: Record<keyof Manifest, Check> = {
  origin: isText,
  seed: Number.isFinite,
  time: isSeconds,
  stepLength: isSeconds,
  carry: isSeconds,
  nextLife: isCount,
  tables: isListOf(Array.isArray),
  entities: (ids) => isListOf(isText)(ids) && isDistinct(ids as string[]),
  pools: isListOf(isRecordOf({ blueprint: isCount, cursor: isCount, inPlay: isCount })),
  columns: isListOf(isText),
  sources: (sources) => sources === undefined || Array.isArray(sources),
  annexes: (annexes) => isObject(annexes) && Object.values(annexes).every(isObject),
  components: isListOf(isRecordOf({ name: isText, fields: isListOf(isText) })),
  texts: isListOf(isText),
  constants: isListOf((value) => typeof value === "object" && value !== null),
  data: Array.isArray,
};

function isDistinct(list: readonly unknown[]): boolean {
  return new Set(list).size === list.length;
}

/** Also returns what the world states leave of the body's tail. */
function readWorldStates(
  sim: Simulation,
  { annexes }: Manifest,
  tail: Float64Array,
): [[WorldState, unknown][], Float64Array] {
  const report = new Report();
  let used = 0;
  const read = Object.entries(annexes).flatMap(([name, saved]): [WorldState, unknown][] => {
    if (name === "$history" && !sim.registry.worldStates.has(name))
      throw new Error(`This snapshot holds a history${adviceToImport("HistoryPlugin")}.`);
    const worldState = sim.registry.worldStates.get(name) ?? requireComponent(sim, name).worldState;
    const count = typeof saved.numbers === "number" ? saved.numbers : undefined;
    const whole = count === undefined ? saved : { ...saved, numbers: tail.subarray(used, used + count) };
    used += count ?? 0;
    return worldState ? [[worldState, worldState.field.read(whole, report.root.about({ component: name }))]] : [];
  });
  report.throwErrors();
  return [read, tail.subarray(used)];
}

function readTables({ registry, tables }: Simulation, manifest: Manifest): TableEntry[] | undefined {
  if (JSON.stringify(manifest.tables) === JSON.stringify(tables.entries)) return undefined;
  const report = new Report();
  const read = manifest.tables.map(([key, name, value]): TableEntry => {
    const place = report.root.about({ component: key });
    const table = registry.tables.get(key) ?? place.error(`is unknown${registry.suggest(String(key))}`);
    return [key, String(name), table?.entry.read(value, place.field(String(name)))];
  });
  report.throwErrors();
  return read;
}

function readSources({ sources, texts }: Manifest): Source[] {
  if (!sources) return texts.map((ownerId) => makeSource({ ownerId }));
  const report = new Report();
  const read = listOf(sourceField).read(sources, report.root.about({ component: "sources" }));
  report.throwErrors();
  return read as Source[];
}

/** Whether each blueprint has one pool, and every slot has a sheet and a place of its own in it. */
function doSlotsFit({ manifest, body, sheets }: OpenSnapshot): boolean {
  let row = manifest.entities.length;
  let room = LIMITS.entities;
  const { count, blueprints } = sheets;
  const names: string[] = [];
  for (const { blueprint, inPlay } of manifest.pools) {
    if (!blueprints.includes(blueprint) || blueprint >= manifest.entities.length) return false;
    const { name, size } = sheets.make(blueprint).find(PoolComponent) ?? PoolComponent.defaults;
    names.push(name);
    room -= size;
    if (!(isText(name) && name !== "" && isCount(size) && room >= 0)) return false;
    const isTaken = new Uint8Array(size);
    for (const end = row + inPlay; row < end; row++) {
      const sheet = body.sheets[row];
      if (isTaken[body.slots[row]]++ !== 0 || sheet < AS_BLUEPRINT || sheet >= count) return false;
    }
  }
  return manifest.entities.length <= count && names.length === blueprints.length && isDistinct(names);
}

export function openSnapshot(sim: Simulation, bytes: Uint8Array | ArrayBuffer): OpenSnapshot {
  const sealed = unseal(SNAPSHOT, bytes);
  requireShape(SNAPSHOT, sealed.manifest, MANIFEST);
  const manifest = sealed.manifest as Manifest;
  if (manifest.origin !== sim.origin) throw new Error("This snapshot is of a world made from another scene.");
  const rows = manifest.pools.reduce((count, { inPlay }) => count + inPlay, manifest.entities.length);
  if (sealed.body.length < bodyLength(rows, manifest.columns.length) || !manifest.columns.includes("life")) {
    throw corrupt(SNAPSHOT, "its columns do not fit its entities");
  }
  const body = new Body(sealed.body, rows);
  const [annexes, packedSheets] = readWorldStates(sim, manifest, body.tail(manifest.columns.length));

  const sources = readSources(manifest);
  if (!body.sources.every((source) => source in sources)) throw corrupt(SNAPSHOT, "a round has no source");
  const sheets = new SheetUnpacker(sim, manifest, packedSheets);
  const open = { manifest, body, sources, sheets, annexes, tables: readTables(sim, manifest) };
  if (!doSlotsFit(open)) throw corrupt(SNAPSHOT, "its slots do not fit its pools");
  return open;
}
