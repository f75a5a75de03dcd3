import { grown } from "../math/arrays.ts";
import { Changes } from "./changes.ts";
import { SOLID } from "./flags.ts";
import type { Handle } from "./handle.ts";
import { IndexAllocator } from "./index-allocator.ts";
import type { Block } from "./pool.ts";
import type { Sheet } from "./sheet.ts";
import type { Source } from "./source.ts";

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

  /** A round's launch point; until its first flight, the breech of the barrel that it has yet to leave. */
  fromX: 0,
  fromY: 0,
  fromZ: 0,
  /** How far in the past a round meets hulls. */
  latency: 0,

  /** The world time at which it entered play or last bounced. Its motion says nothing about earlier times. */
  since: 0,
  /** A serial number given on entering play: both the generation of the index and the order of entities. */
  life: 0,
});

export type ColumnName = keyof typeof BLANK_ROW;
export type Row = Record<ColumnName, number> & Record<string, number>;

/** A component's own column is shown as one of its props, is private, or is private and holds lives. */
export type ColumnKind = "shown" | "private" | "life";

export const blankOf = (name: string): number => (BLANK_ROW as Row)[name] ?? 0;
/** `ownerLife` repeats that of the source, for the kernel. */
export type Columns = Readonly<Record<ColumnName | "ownerLife", Float64Array>>;
const COLUMN_NAMES = Object.keys(BLANK_ROW) as readonly ColumnName[];
export const POSE_COLUMNS = ["x", "y", "z", "qx", "qy", "qz", "qw"] as const;

const SINCE = COLUMN_NAMES.indexOf("since");

/** All per-entity storage, by index. Growing replaces the arrays, so keep none across a call that may add entities. */
export class Store {
  columns!: Columns;
  /** The columns that components have added. Only the slots that use them pay for them. */
  extraColumns: Readonly<Record<string, Float64Array>> = {};
  /** Of all the columns, extra ones included. */
  columnNames: readonly string[] = COLUMN_NAMES;
  flags: Int32Array = new Int32Array(0);
  /** For each slot, its block, and its neighbours in the order that its pool's slots were taken. */
  readonly blocks: (Block | undefined)[] = [];
  older: Int32Array = new Int32Array(0);
  newer: Int32Array = new Int32Array(0);
  /** Who launched each entity, if anybody did. */
  readonly sources: Source[] = [];
  /** Undefined at an index that has had no life yet. */
  readonly sheets: Sheet[] = [];
  /** Made on demand: a million rounds need no objects until someone asks for one. */
  readonly handles: (Handle | undefined)[] = [];
  /** Entities and slots that exist. */
  used = 0;
  readonly changes = new Changes();
  /** Counts the times that entities were moved in bulk. */
  moves = 0;
  /** Counts the times that everything was replaced. */
  epoch = 0;
  /** Gives zeroed memory for the columns and flags. */
  provide = (bytes: number, _capacity: number): ArrayBuffer => new ArrayBuffer(bytes);

  private numbers: Float64Array = new Float64Array(0);
  private capacity = 0;
  private extras: Float64Array[] = [];
  private readonly indexes = new IndexAllocator();

  constructor() {
    this.reserve(1);
  }

  /** Makes room for `count` more indexes in one go. */
  reserve(count: number): void {
    const needed = this.indexes.end + count;
    if (needed <= this.capacity) return;
    // An odd number of cache lines apart, the columns do not compete for the same cache sets.
    this.capacity = ((needed + (needed >> 6) + 256) & ~15) + 8;
    this.sources.length = this.sheets.length = this.handles.length = this.blocks.length = this.capacity;
    this.changes.reserve(this.capacity);
    this.older = grown(this.older, this.capacity);
    this.newer = grown(this.newer, this.capacity);
    this.setExtraColumns(
      Object.entries(this.extraColumns).map(([name, column]) => [name, grown(column, this.capacity)]),
    );
    this.relocate();
  }

  addColumn(name: string): void {
    if (this.columnNames.includes(name)) return;
    this.columnNames = [...this.columnNames, name];
    this.setExtraColumns([...Object.entries(this.extraColumns), [name, new Float64Array(this.capacity)]]);
  }

  column(name: string): Float64Array {
    return this.columns[name as ColumnName] ?? this.extraColumns[name];
  }

  private setExtraColumns(entries: [string, Float64Array][]): void {
    this.extraColumns = Object.fromEntries(entries);
    this.extras = entries.map(([, column]) => column);
  }

  /** Call after a write that may have changed an entity's shape. */
  touch(index: number): void {
    if (this.flags[index] & SOLID) this.changes.noteReshaped(index);
  }

  /** Moves the columns and flags to new memory. */
  relocate(): void {
    const { capacity } = this;
    const end = Math.min(this.indexes.end, this.flags.length);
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
    const start = this.indexes.take(count);
    this.reserve(0);
    return start;
  }

  free(start: number, count: number): void {
    this.used -= count;
    this.flags.fill(0, start, start + count);
    (this.sheets as unknown[]).fill(undefined, start, start + count);
    this.blocks.fill(undefined, start, start + count);
    for (const column of this.extras) column.fill(0, start, start + count);
    this.indexes.give(start, count);
  }

  /** With `isLaunched`, it leaves out what every shot writes: the pose at the row's start, and the life at its end. */
  copyRow(to: number, from: number, isLaunched: boolean): void {
    const { numbers, capacity } = this;
    const end = (isLaunched ? SINCE : COLUMN_NAMES.length + 1) * capacity;
    for (let column = isLaunched ? POSE_COLUMNS.length * capacity : 0; column < end; column = (column + capacity) | 0) {
      numbers[(column + to) | 0] = numbers[(column + from) | 0];
    }
    if (!isLaunched) this.sources[to] = this.sources[from];
  }

  copyExtras(to: number, from: number): void {
    const { extras } = this;
    for (let at = 0; at < extras.length; at++) extras[at][to] = extras[at][from];
  }

  setSource(index: number, source: Source): void {
    this.sources[index] = source;
    this.columns.ownerLife[index] = source.ownerLife;
  }

  readRow(index: number): Row {
    const row: Row = { ...BLANK_ROW };
    for (const name of this.columnNames) row[name] = this.column(name)[index];
    return row;
  }

  writeRow(index: number, row: Row): void {
    for (const name in row) this.addColumn(name);
    for (const name in row) this.column(name)[index] = row[name];
  }
}
