// The broad phase. The few targets go into hashed cells, each grown by a typical round's reach, so that each of
// the many rounds asks about one point on each level. It only rules things out: no result depends on its tuning.

import { BITS_PER_BUCKET_LOG, HASH_LEVEL_SHIFT, HASH_X, HASH_Y, HASH_Z } from "./layout.ts";

/** A target's footprint: centre x, y, z, radius, and how many axes it is endless along (0, 1 for Y, or 3). */
export const FOOTPRINT_LENGTH = 5;

/** Each level holds targets of like size, so that one huge hull does not coarsen the cells of the rest. */
const SIZE_CLASSES = 6;
const SIZE_RATIO = 4;
const EVERYWHERE = 2 * SIZE_CLASSES;
/** With 64 bits for each filled cell, about one empty cell in a hundred looks filled. */
const BITS_PER_CELL_LOG = 6;

/** The kernel rounds a tie the other way, which the margin on every footprint allows for. */
export const cellOf = (place: number, scale: number): number => Math.floor(place * scale + 0.5) | 0;

export function cellHash(x: number, y: number, z: number, level: number): number {
  return (Math.imul(x, HASH_X) + Math.imul(y, HASH_Y) + Math.imul(z, HASH_Z) + (level << HASH_LEVEL_SHIFT)) | 0;
}

export class Grid {
  levels = 0;
  /** Cells for each unit of length: across, then up, for each level. */
  scales = new Float64Array(2 * (EVERYWHERE + 1));
  /** One bit for each hash, indexed by `hash >>> shift`. */
  bits = new Int32Array(0);
  shift = 0;

  /** Chains of entries. An entry is three numbers: its cell's hash, its target, and the next entry or 0. */
  buckets = new Int32Array(0);
  entries = new Int32Array(0);
  private classes = new Uint8Array(0);
  private readonly widest = new Float64Array(EVERYWHERE + 1);
  private readonly levelOfClass = new Uint8Array(EVERYWHERE + 1);

  build(footprints: Float64Array, count: number): void {
    this.clear(count);
    this.classify(footprints, count);
    this.levels = 0;
    for (let sizeClass = 0; sizeClass <= EVERYWHERE; sizeClass++) {
      if (this.widest[sizeClass] === 0) continue;
      // A cell as wide as the widest target keeps each target within two cells along each axis.
      const scale = sizeClass === EVERYWHERE ? 0 : 0.499 / this.widest[sizeClass];
      this.scales[2 * this.levels] = scale;
      this.scales[2 * this.levels + 1] = sizeClass < SIZE_CLASSES ? scale : 0;
      this.levelOfClass[sizeClass] = this.levels++;
    }
    this.insertAll(footprints, count);
  }

  /** The first entry that may be of a cell, or 0. */
  firstEntry(hash: number): number {
    const bit = hash >>> this.shift;
    return this.bits[bit >>> 5] & (1 << bit) ? this.buckets[bit >>> BITS_PER_BUCKET_LOG] : 0;
  }

  private clear(count: number): void {
    const cellsLog = 32 - Math.clz32(8 * count + 7);
    const words = 1 << (cellsLog + BITS_PER_CELL_LOG - 5);
    if (this.bits.length < words || this.bits.length > 4 * words) {
      this.bits = new Int32Array(words);
      this.buckets = new Int32Array(words << (5 - BITS_PER_BUCKET_LOG));
      this.entries = new Int32Array(3 << cellsLog);
      this.classes = new Uint8Array(1 << (cellsLog - 3));
      this.shift = 32 - cellsLog - BITS_PER_CELL_LOG;
    }
    this.bits.fill(0);
    this.buckets.fill(0);
  }

  private classify(footprints: Float64Array, count: number): void {
    const { widest, classes } = this;
    let narrowest = Number.POSITIVE_INFINITY;
    for (let target = 0; target < count; target++) {
      const radius = footprints[target * FOOTPRINT_LENGTH + 3];
      if (radius < narrowest) narrowest = radius;
    }
    widest.fill(0);
    for (let target = 0; target < count; target++) {
      const radius = footprints[target * FOOTPRINT_LENGTH + 3];
      const endlessAxes = footprints[target * FOOTPRINT_LENGTH + 4];
      let sizeClass = 0;
      for (let limit = narrowest * SIZE_RATIO; radius > limit && sizeClass < SIZE_CLASSES - 1; limit *= SIZE_RATIO) {
        sizeClass++;
      }
      if (endlessAxes > 0) sizeClass = endlessAxes > 1 ? EVERYWHERE : sizeClass + SIZE_CLASSES;
      classes[target] = sizeClass;
      if (radius > widest[sizeClass]) widest[sizeClass] = radius;
    }
  }

  private insertAll(footprints: Float64Array, count: number): void {
    const { bits, buckets, entries, shift, scales, levelOfClass, classes } = this;
    let entry = 3;
    for (let target = 0, at = 0; target < count; target++, at += FOOTPRINT_LENGTH) {
      const level = levelOfClass[classes[target]];
      const across = scales[2 * level];
      const up = scales[2 * level + 1];
      const radius = footprints[at + 3];
      const x = cellOf(footprints[at] - radius, across);
      const y = cellOf(footprints[at + 1] - radius, up);
      const z = cellOf(footprints[at + 2] - radius, across);
      const flat =
        (x === cellOf(footprints[at] + radius, across) ? 1 : 0) |
        (y === cellOf(footprints[at + 1] + radius, up) ? 2 : 0) |
        (z === cellOf(footprints[at + 2] + radius, across) ? 4 : 0);
      const lowest = cellHash(x, y, z, level);
      for (let corner = 0; corner < 8; corner++) {
        if (corner & flat) continue;
        const hash = (lowest + cellHash(corner & 1, (corner >> 1) & 1, corner >> 2, 0)) | 0;
        const bit = hash >>> shift;
        bits[bit >>> 5] |= 1 << bit;
        entries[entry] = hash;
        entries[entry + 1] = target;
        entries[entry + 2] = buckets[bit >>> BITS_PER_BUCKET_LOG];
        buckets[bit >>> BITS_PER_BUCKET_LOG] = entry;
        entry = (entry + 3) | 0;
      }
    }
  }
}
