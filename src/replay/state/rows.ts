// Snapshots and hashes list entities in an order of their own, and never by index.
import type { Handle } from "../../world/handle.ts";
import type { Pool } from "../../world/pool.ts";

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

/** Adding 0 turns −0 into 0, as a save does. */
export function gather(out: Float64Array, column: Float64Array, rows: Int32Array): void {
  for (let row = 0; row < rows.length; row++) out[row] = column[rows[row]] + 0;
}

export function scatter(column: Float64Array, values: Float64Array, rows: Int32Array): void {
  for (let row = 0; row < rows.length; row++) column[rows[row]] = values[row];
}
