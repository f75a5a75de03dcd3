// The snapshot format, which docs/formats.md describes.

import { SNAPSHOT_UPGRADES } from "../scene/upgrades.ts";
import type { Values } from "../schema/names.ts";
import type { Source } from "../world/source.ts";
import type { TableEntry } from "../world/tables.ts";
import type { Format } from "./envelope.ts";

export const SNAPSHOT: Format = { name: "snapshot", mark: "GUNNSNAP", version: 2, upgrades: SNAPSHOT_UPGRADES };

/** In the table of sheets: the slot is as its blueprint makes it. */
export const AS_BLUEPRINT = -1;

/** What starts each value in a sheet. */
export const CODES = { absent: 0, false: 1, true: 2, number: 3, text: 4, constant: 5, data: 6, numbers: 7 } as const;

export interface SheetTables {
  components: { name: string; fields: string[] }[];
  /** Tags and the values of fields. */
  texts: string[];
  /** Frozen values, which many fields may share. */
  constants: object[];
  data: unknown[];
}

export interface Manifest extends SheetTables {
  origin: string;
  seed: number;
  time: number;
  stepLength: number;
  carry: number;
  nextLife: number;
  tables: TableEntry[];
  /** These have the first rows and the first sheets. */
  entities: string[];
  /** `blueprint` is a place in `entities`. */
  pools: { blueprint: number; cursor: number; inPlay: number }[];
  columns: readonly string[];
  /** Version 1 has none, and its table of sources holds the places of owners' ids in `texts`. */
  sources?: readonly Source[];
  /** Each `numbers` is only a count. */
  annexes: Record<string, Values>;
}

const TABLES = 4;

export function bodyLength(rows: number, columns: number): number {
  return rows * (TABLES * Int32Array.BYTES_PER_ELEMENT + columns * Float64Array.BYTES_PER_ELEMENT);
}

/** A snapshot's body: four tables of whole numbers, then the columns, each with a member for each row; then a tail. */
export class Body {
  readonly slots: Int32Array;
  readonly flags: Int32Array;
  readonly sources: Int32Array;
  readonly sheets: Int32Array;

  private readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array, rows: number) {
    const table = (at: number): Int32Array => new Int32Array(bytes.buffer, bytes.byteOffset + 4 * rows * at, rows);
    this.bytes = bytes;
    this.slots = table(0);
    this.flags = table(1);
    this.sources = table(2);
    this.sheets = table(3);
  }

  /** The world states' numbers, then the sheets. */
  tail(columns: number): Float64Array {
    const { buffer, byteOffset, length } = this.bytes;
    const start = bodyLength(this.slots.length, columns);
    return new Float64Array(buffer, byteOffset + start, (length - start) >> 3);
  }

  column(at: number): Float64Array {
    const rows = this.slots.length;
    return new Float64Array(this.bytes.buffer, this.bytes.byteOffset + bodyLength(rows, at), rows);
  }
}
