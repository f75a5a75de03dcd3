import type { Handle } from "./handle.ts";
import type { Sheet } from "./sheet.ts";

/** Every numeric column, with the value that a new entity has in it. */
export const BLANK_ROW = Object.freeze({
  x: 0,
  y: 0,
  z: 0,
  qx: 0,
  qy: 0,
  qz: 0,
  qw: 1,
  vx: 0,
  vy: 0,
  vz: 0,
  wx: 0,
  wy: 0,
  wz: 0,
  /** Seconds left to live. */
  remaining: Number.POSITIVE_INFINITY,
  damage: 0,
  radius: 0,
  bounces: 0,
  /** A round's launch point; until its first flight, the breech of the barrel that it has yet to leave. */
  fromX: 0,
  fromY: 0,
  fromZ: 0,
  /** How far in the past a round meets hulls. */
  latency: 0,
  /** The life that a homing round follows: 0 until it has chosen one, and -1 once that is gone. */
  quarry: 0,
  /** The world time at which it entered play or last bounced. Its motion says nothing about earlier times. */
  since: 0,
  /** A serial number given on entering play: both the generation of the index and the order of entities. */
  life: 0,
});

export type ColumnName = keyof typeof BLANK_ROW;
export type Row = Record<ColumnName, number>;
/** `ownerLife` is no part of the state. It is 0, or the life of an entity that a round is known to pass through. */
export type Columns = Readonly<Record<ColumnName | "ownerLife", Float64Array>>;
export const COLUMN_NAMES = Object.keys(BLANK_ROW) as readonly ColumnName[];
export const POSE_COLUMNS = ["x", "y", "z", "qx", "qy", "qz", "qw"] as const;

interface Range {
  start: number;
  count: number;
}

/** All per-entity storage, by index. Growing replaces the arrays, so keep none across a call that may add entities. */
export class Store {
  columns!: Columns;
  flags: Int32Array = new Int32Array(0);
  /** The id of the entity that fired each round. */
  readonly owners: string[] = [];
  /** Undefined at an index that has had no life yet. */
  readonly sheets: Sheet[] = [];
  /** Made on demand: a million rounds need no objects until someone asks for one. */
  readonly handles: (Handle | undefined)[] = [];
  /** Entities and slots that exist. */
  used = 0;
  /** Counts the edits and replacements of sheets in play. */
  revision = 0;
  /** Gives zeroed memory for the columns and flags. */
  provide = (bytes: number, _capacity: number): ArrayBuffer => new ArrayBuffer(bytes);

  private numbers: Float64Array = new Float64Array(0);
  private capacity = 0;
  private end = 0;
  private readonly freeIndexes: number[] = [];
  private readonly freeRanges: Range[] = [];

  constructor() {
    this.reserve(1);
  }

  /** Makes room for `count` more indexes in one go. */
  reserve(count: number): void {
    const needed = this.end + count;
    if (needed <= this.capacity) return;
    // An odd number of cache lines apart, the columns do not compete for the same cache sets.
    this.capacity = ((needed + (needed >> 5) + 256) & ~15) + 8;
    this.owners.length = this.sheets.length = this.handles.length = this.capacity;
    this.relocate();
  }

  /** Moves the columns and flags to new memory. */
  relocate(): void {
    const { capacity, end } = this;
    const names = [...COLUMN_NAMES, "ownerLife"] as const;
    const length = capacity * names.length;
    const buffer = this.provide(8 * length + 4 * capacity, capacity);
    this.numbers = new Float64Array(buffer, 0, length);
    const columns = names.map((name, at) => {
      const column = this.numbers.subarray(at * capacity, (at + 1) * capacity);
      if (end > 0) column.set(this.columns[name].subarray(0, end));
      return [name, column];
    });
    const flags = new Int32Array(buffer, 8 * length, capacity);
    flags.set(this.flags.subarray(0, end));
    this.columns = { ...Object.fromEntries(columns) } as Columns;
    this.flags = flags;
  }

  /** The first of `count` adjacent indexes. */
  allocate(wanted: number): number {
    const count = wanted | 0;
    this.used += count;
    if (count === 1 && this.freeIndexes.length > 0) return this.freeIndexes.pop() as number;
    const range = count > 1 ? this.freeRanges.find((free) => free.count >= count) : undefined;
    if (range) {
      range.count -= count;
      if (range.count === 0) this.freeRanges.splice(this.freeRanges.indexOf(range), 1);
      return range.start + range.count;
    }
    this.reserve(count);
    this.end += count;
    return this.end - count;
  }

  free(start: number, count: number): void {
    this.used -= count;
    this.flags.fill(0, start, start + count);
    (this.sheets as unknown[]).fill(undefined, start, start + count);
    if (count === 1) this.freeIndexes.push(start);
    else this.freeRanges.push({ start, count });
  }

  copyRow(to: number, from: number): void {
    const { numbers, capacity } = this;
    const { length } = numbers;
    for (let column = 0; column < length; column = (column + capacity) | 0) {
      numbers[(column + to) | 0] = numbers[(column + from) | 0];
    }
    this.owners[to] = this.owners[from];
  }

  setOwner(index: number, id: string): void {
    this.owners[index] = id;
    this.columns.ownerLife[index] = 0;
  }

  readRow(index: number): Row {
    const row: Row = { ...BLANK_ROW };
    for (const name of COLUMN_NAMES) row[name] = this.columns[name][index];
    return row;
  }

  writeRow(index: number, row: Row): void {
    for (const name of COLUMN_NAMES) this.columns[name][index] = row[name];
  }
}
