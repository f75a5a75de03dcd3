// History in saves and snapshots: rounds in flight may still have to meet it. docs/formats.md describes the format.

import { amount, boolean, type Field, number, text } from "../schema/field.ts";
import { LIMITS } from "../schema/limits.ts";
import { listOf, numberArray, numberList, recordOf } from "../schema/records.ts";
import type { Collider } from "../space/collider.ts";
import { History } from "../space/history.ts";
import { HistoryKeeper } from "../space/history-keeper.ts";
import { PastFrame, type PastHull, ROW_LENGTH } from "../space/past-frame.ts";
import type { Shape } from "../space/shape.ts";
import type { WorldState } from "../world/definition.ts";
import type { Simulation } from "../world/simulation.ts";
import { hullWith } from "./hull.ts";
import { partTable } from "./part-defs.ts";

const count = number({ min: 0, isWhole: true });

const SHAPE = recordOf({
  seconds: number({ min: 0, max: LIMITS.history }),
  now: amount(0),
  tables: listOf(partTable),
  hulls: listOf(recordOf({ id: text(), canBeHurt: boolean(), table: count, standing: numberList })),
  /** For each frame: its start, its length and its count of rows; each row's place in `hulls`; then the rows. */
  numbers: numberArray,
});

type Saved = (typeof SHAPE)["default"];

const HEAD_LENGTH = 3;
const lengthOf = (rows: number): number => HEAD_LENGTH + rows * (1 + ROW_LENGTH);

function fits({ tables, hulls, numbers }: Saved): boolean {
  let at = 0;
  for (; at < numbers.length; at += lengthOf(numbers[at + 2])) {
    const rows = numbers[at + 2];
    if (!Number.isInteger(rows) || rows < 0 || numbers[at + 1] < 0) return false;
    if (!numbers.subarray(at + HEAD_LENGTH, at + HEAD_LENGTH + rows).every((hull) => hull in hulls)) return false;
  }
  return at === numbers.length && hulls.every(({ table, standing }) => tables[table]?.length === standing.length);
}

const field: Field<Saved> = {
  ...SHAPE,
  read(raw, place) {
    const errors = place.report.errors.length;
    const saved = SHAPE.read(raw, place);
    if (!saved || place.report.errors.length > errors) return undefined;
    return fits(saved) ? saved : place.error("its frames do not fit its hulls");
  },
};

/** Only what a sweep needs, spelt in one way: a loaded save's tables may differ from the original's in all else. */
function outlineOf(name: string, { isBox, center, half, radius, orientation }: Shape): object {
  const size = isBox ? { halfExtents: half.toTriple() } : { radius, halfHeight: half.y };
  const shape = isBox ? "box" : half.y > 0 ? "capsule" : "sphere";
  return { name, shape, center: center.toTriple(), ...size, q: orientation?.toQuaternion() };
}

/** Lists equal hulls and equal tables once, so that equal worlds give equal saves. */
class Inventory {
  readonly tables: Saved["tables"] = [];
  readonly hulls: Saved["hulls"] = [];
  private readonly tablePlaces = new Map<Collider["shapes"] | string, number>();
  private readonly hullPlaces = new Map<PastHull | string, number>();

  placeOf(hull: PastHull): number {
    return this.hullPlaces.get(hull) ?? enter(this.hulls, this.hullPlaces, hull, this.describe(hull));
  }

  private describe({ id, life: { entity }, collider }: PastHull): Saved["hulls"][number] {
    const { shapes, parts } = collider;
    const outlines = (): object[] => shapes.map((shape, part) => outlineOf(parts[part].name, shape));
    const table = this.tablePlaces.get(shapes) ?? enter(this.tables, this.tablePlaces, shapes, outlines());
    return { id, canBeHurt: entity?.active === true, table, standing: [...collider.hp] };
  }
}

function enter<Key>(list: unknown[], places: Map<Key | string, number>, key: Key, entry: object): number {
  const json = JSON.stringify(entry);
  const place = places.get(json) ?? list.push(JSON.parse(json)) - 1;
  places.set(json, place).set(key, place);
  return place;
}

function save(sim: Simulation): Saved | undefined {
  const { seconds, frames } = sim.use(History);
  if (seconds === 0) return undefined;
  const inventory = new Inventory();
  const numbers = new Float64Array(frames.reduce((total, frame) => total + lengthOf(frame.count), 0));
  let at = 0;
  for (const { start, length, count, hulls, rows } of frames) {
    numbers.set([start, length, count], at);
    for (let row = 0; row < count; row++) numbers[at + HEAD_LENGTH + row] = inventory.placeOf(hulls[row]);
    numbers.set(rows.subarray(0, count * ROW_LENGTH), at + HEAD_LENGTH + count);
    at += lengthOf(count);
  }
  return { seconds, now: sim.time + sim.poseInstant, tables: inventory.tables, hulls: inventory.hulls, numbers };
}

function restore(sim: Simulation, { seconds, now, tables, hulls, numbers }: Saved): void {
  const history = sim.use(History);
  history.seconds ||= seconds;
  // A save that is added to a running world has no part in that world's past.
  if (history.frames.length > 0 || now !== sim.time) return;
  const lives = new Map(hulls.map(({ id }) => [id, { entity: sim.entities.find(id) }]));
  const frames: PastFrame[] = [];
  const past = hulls.map(({ id, canBeHurt, table, standing }) => ({
    id,
    life: (canBeHurt && lives.get(id)) || { entity: undefined },
    collider: { ...hullWith(sim, tables[table], standing), hp: standing },
  }));
  for (let at = 0; at < numbers.length; at += lengthOf(numbers[at + 2])) {
    const frame = new PastFrame();
    [frame.start, frame.length, frame.count] = numbers.subarray(at, at + HEAD_LENGTH);
    for (let row = 0; row < frame.count; row++) frame.hulls.push(past[numbers[at + HEAD_LENGTH + row]]);
    frame.rows = numbers.subarray(at + HEAD_LENGTH + frame.count, at + lengthOf(frame.count));
    frames.push(frame);
  }
  sim.use(HistoryKeeper).adopt(frames);
}

export const HISTORY_STATE: WorldState<Saved> = {
  field,
  save,
  restore,
  clear(sim) {
    sim.use(History).seconds = 0;
    sim.use(HistoryKeeper).adopt([]);
  },
};
