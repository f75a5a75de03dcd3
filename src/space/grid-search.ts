import { Vec3 } from "../math/vector.ts";
import type { Segment } from "./contact.ts";
import { cellHash, cellOf, Grid } from "./grid.ts";
import { BITS_PER_BUCKET_LOG, CORNER_REACH, HASH_Z } from "./layout.ts";

/** Gathers the rows of a grid that may touch some region, each once. A search may be widened as it goes. */
export class GridSearch {
  /** The rows found so far are the first `count`. Empty rows may be among them. */
  rows = new Int32Array(0);
  count = 0;
  /** Whether no row is left to find. */
  isComplete = false;
  /** The box for `addBox`: its centre and its half extents. */
  readonly center = new Vec3();
  readonly extent = new Vec3();
  /** The fractions of its segment between which `addStretch` looks. */
  near = 0;
  far = 1;

  private grid = new Grid();
  private seen = new Int32Array(0);
  private stamp = 0;
  /** Cells that may yet be looked in before it is cheaper to take every row. */
  private budget = 0;

  begin(grid: Grid): this {
    if (this.seen.length < grid.rows || this.stamp === 0x3fffffff) {
      this.seen = new Int32Array(2 * grid.rows);
      this.rows = new Int32Array(2 * grid.rows);
      this.stamp = 0;
    }
    this.grid = grid;
    this.stamp++;
    this.count = 0;
    this.isComplete = grid.levels === 0;
    this.budget = 4 * grid.rows + 16;
    this.near = 0;
    this.far = 1;
    return this;
  }

  add(row: number): void {
    if (this.seen[row] === this.stamp) return;
    this.seen[row] = this.stamp;
    this.rows[this.count++] = row;
  }

  addBox(): void {
    for (let level = 0; level < this.grid.levels && !this.isComplete; level++) this.addCells(level);
  }

  /** Adds what may come within a segment's radius of it. */
  addStretch({ from, delta, radius }: Segment): void {
    const { grid, center, extent, near, far } = this;
    const longest = Math.max(Math.abs(delta.x), Math.abs(delta.y), Math.abs(delta.z)) * (far - near);
    for (let level = 0; level < grid.levels && !this.isComplete; level++) {
      const pieces = Math.ceil(longest * grid.scales[2 * level]) || 1;
      const half = (far - near) / (2 * pieces);
      if (pieces > this.budget) this.addAll();
      extent.x = Math.abs(delta.x) * half + radius * CORNER_REACH;
      extent.y = Math.abs(delta.y) * half + radius * CORNER_REACH;
      extent.z = Math.abs(delta.z) * half + radius * CORNER_REACH;
      for (let piece = 0; piece < pieces && !this.isComplete; piece++) {
        const middle = near + half * (2 * piece + 1);
        center.x = from.x + delta.x * middle;
        center.y = from.y + delta.y * middle;
        center.z = from.z + delta.z * middle;
        this.addCells(level);
      }
    }
  }

  private addAll(): void {
    for (let row = 0; row < this.grid.rows; row++) this.add(row);
    this.isComplete = true;
  }

  private addCells(level: number): void {
    const { grid, center, extent } = this;
    const { bounds, bits, shift, buckets, entries, padding } = grid;
    const across = grid.scales[2 * level];
    const up = grid.scales[2 * level + 1];
    const ex = Math.max(0, extent.x - padding);
    const ey = Math.max(0, extent.y - padding);
    const ez = Math.max(0, extent.z - padding);
    const x = Math.max(bounds[6 * level], cellOf(center.x - ex, across));
    const y = Math.max(bounds[6 * level + 1], cellOf(center.y - ey, up));
    const z = Math.max(bounds[6 * level + 2], cellOf(center.z - ez, across));
    const width = Math.max(0, Math.min(bounds[6 * level + 3], cellOf(center.x + ex, across)) - x + 1);
    const height = Math.max(0, Math.min(bounds[6 * level + 4], cellOf(center.y + ey, up)) - y + 1);
    const depth = Math.max(0, Math.min(bounds[6 * level + 5], cellOf(center.z + ez, across)) - z + 1);
    const cells = width * height * depth;
    if (!(cells < this.budget)) {
      this.addAll();
      return;
    }
    this.budget -= cells | 0 || 1;
    const lowest = cellHash(x, y, z, level);
    for (let i = 0; cells > 0 && i < width; i++) {
      for (let j = 0; j < height; j++) {
        let hash = (lowest + cellHash(i, j, 0, 0)) | 0;
        for (let k = depth | 0; k > 0; k--, hash = (hash + HASH_Z) | 0) {
          const bit = hash >>> shift;
          if (!(bits[bit >>> 5] & (1 << bit))) continue;
          for (let entry = buckets[bit >>> BITS_PER_BUCKET_LOG]; entry !== 0; entry = entries[entry + 2]) {
            if (entries[entry] === hash) this.add(entries[entry + 1]);
          }
        }
      }
    }
  }
}
