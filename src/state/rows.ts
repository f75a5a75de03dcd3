// Snapshots and hashes list entities in an order of their own, and never by index.
import type { Handle } from "../world/handle.ts";
import type { Pool } from "../world/pool.ts";

/** The indexes of some entities, then of each pool's slots in play, oldest first. */
export function listRows(named: readonly Handle[], pools: readonly Pool[]): Int32Array {
  const rows = new Int32Array(pools.reduce((count, pool) => count + pool.inPlay, named.length));
  let row = 0;
  for (const entity of named) rows[row++] = entity.index;
  for (const pool of pools) {
    for (let index = pool.nextOldest(); index >= 0; index = pool.nextOldest(index)) rows[row++] = index;
  }
  return rows;
}

/** Below this length a loop is quicker than a block copy. */
const SHORTEST_BLOCK = 48;

/** Rows, cut into runs of adjacent indexes. Slots are taken in turn, so most runs are long. */
export class Runs {
  private readonly rows: Int32Array;
  /** The row after each run. */
  private readonly ends: number[] = [];

  constructor(rows: Int32Array) {
    this.rows = rows;
    for (let row = 1; row < rows.length; row++) if (rows[row] !== rows[row - 1] + 1) this.ends.push(row);
    this.ends.push(rows.length);
  }

  gather(values: Float64Array, column: Float64Array): void {
    const { rows } = this;
    let row = 0;
    for (const end of this.ends) {
      if (end - row >= SHORTEST_BLOCK) values.set(column.subarray(rows[row], rows[row] + end - row), row);
      else for (; row < end; row++) values[row] = column[rows[row]];
      row = end;
    }
  }

  scatter(column: Float64Array, values: Float64Array): void {
    const { rows } = this;
    let row = 0;
    for (const end of this.ends) {
      if (end - row >= SHORTEST_BLOCK) column.set(values.subarray(row, end), rows[row]);
      else for (; row < end; row++) column[rows[row]] = values[row];
      row = end;
    }
  }
}
