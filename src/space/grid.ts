// The broad phase. Solids go into hashed cells, each grown by a typical round's reach, so that each of the many rounds
// asks about one point on each level. It only rules things out: no result depends on its tuning.

import { grown } from "../math/arrays.ts";
import { BITS_PER_BUCKET_LOG, FOOTPRINT_LENGTH, HASH_LEVEL_SHIFT, HASH_X, HASH_Y, HASH_Z } from "./layout.ts";

/** Each level holds rows of like size, so that one huge hull does not coarsen the cells of the rest. */
const SIZE_CLASSES = 6;
const SIZE_RATIO = 4;
const EVERYWHERE = 2 * SIZE_CLASSES;
const MOST_LEVELS = EVERYWHERE + 1;
/** Room for rows to grow before the cells must. */
const HEADROOM = 1.05;
/** With 64 bits for each filled cell, about one empty cell in a hundred looks filled. */
const BITS_PER_CELL_LOG = 6;
/** The mix of sizes drifts, so the levels are chosen again now and then. */
const UPDATES_BETWEEN_BUILDS = 512;

/** The kernel rounds a tie the other way, which the margin on every footprint allows for. */
export const cellOf = (place: number, scale: number): number => Math.floor(place * scale + 0.5);

export function cellHash(x: number, y: number, z: number, level: number): number {
  return (Math.imul(x, HASH_X) + Math.imul(y, HASH_Y) + Math.imul(z, HASH_Z) + (level << HASH_LEVEL_SHIFT)) | 0;
}

/** Entry 0 ends a chain. With these before them, each four entries of a row share a cache line. */
const SPARE_ENTRIES = 4;

/** A row stays in its cells for as long as they hold it, so a step costs little more than a look at each. */
export class Grid {
  /** Rows from here on are empty. */
  rows = 0;
  footprints = new Float64Array(0);
  /** What every footprint is grown by. */
  padding = 0;
  levels = 0;
  /** Cells for each unit of length: across, then up, for each level. */
  scales = new Float64Array(2 * MOST_LEVELS);
  /** For each level, the lowest and then the highest x, y and z of any cell that has been filled. */
  readonly bounds = new Float64Array(6 * MOST_LEVELS);
  /** One bit for each hash, indexed by `hash >>> shift`. */
  bits = new Int32Array(0);
  shift = 0;
  /** Chains of entries. An entry is four numbers: its cell's hash, its row, the next entry and the one before. */
  buckets = new Int32Array(0);
  entries = new Int32Array(0);

  /** For each row, the box that its cells hold, less the padding. */
  rooms = new Float64Array(0);
  /** Counts the times that a row has got a new room. */
  links = 0;
  /** Updates of all rows, until it is built anew. */
  updatesLeft = 0;

  /** How many entries each row has, from 1 to 8. */
  private entryCounts = new Uint8Array(0);
  private readonly widest = new Float64Array(MOST_LEVELS);

  /** Makes room for a row. It may replace `footprints`. */
  include(row: number): void {
    if (row >= this.rows) this.rows = row + 1;
    if (row * FOOTPRINT_LENGTH >= this.footprints.length) {
      this.footprints = grown(this.footprints, (2 * row + 8) * FOOTPRINT_LENGTH);
    }
    if (row >= this.entryCounts.length) this.updatesLeft = 0;
  }

  clear(): void {
    this.rows = this.updatesLeft = 0;
  }

  /** Suits the cells to segments of this half length. */
  padFor(reach: number): void {
    if (reach <= 1.04 * this.padding && reach >= 0.6 * this.padding) return;
    this.padding = reach;
    this.updatesLeft = 0;
  }

  /** Call after writing the footprints of some rows, and `settle` once all are written. */
  update(first: number, end: number): void {
    if (this.updatesLeft <= 0) return;
    const { footprints, rooms } = this;
    for (let row = first, at = first * FOOTPRINT_LENGTH; row < end; row++, at += FOOTPRINT_LENGTH) {
      const across = footprints[at + 3];
      const up = footprints[at + 4];
      const room = 6 * row;
      const isHeld =
        across >= 0 &&
        footprints[at] - across >= rooms[room] &&
        footprints[at] + across <= rooms[room + 3] &&
        footprints[at + 2] - across >= rooms[room + 2] &&
        footprints[at + 2] + across <= rooms[room + 5] &&
        footprints[at + 1] - up >= rooms[room + 1] &&
        footprints[at + 1] + up <= rooms[room + 4];
      if (!isHeld) this.move(row);
    }
    if (end - first === this.rows) this.updatesLeft--;
  }

  settle(): void {
    if (this.updatesLeft <= 0) this.build();
  }

  private move(row: number): void {
    this.unlink(row);
    const radius = this.footprints[row * FOOTPRINT_LENGTH + 3];
    if (radius < 0) return;
    const level = this.levelOf(row);
    const isTooCoarse = (radius + this.padding) * this.scales[2 * level] < 0.2 / SIZE_RATIO;
    if (level < 0 || (isTooCoarse && Number.isFinite(radius))) this.updatesLeft = 0;
    else this.link(row, level);
  }

  /** The finest level of a row's kind in which it spans at most two cells along each axis, or -1. */
  private levelOf(row: number): number {
    const { scales, footprints } = this;
    const across = footprints[row * FOOTPRINT_LENGTH + 3] + this.padding;
    const isEndless = !Number.isFinite(footprints[row * FOOTPRINT_LENGTH + 4]);
    for (let level = 0; level < this.levels; level++) {
      const scale = scales[2 * level];
      if (
        scale === 0 ? !Number.isFinite(across) : across * scale < 0.4995 && isEndless === (scales[2 * level + 1] === 0)
      ) {
        return level;
      }
    }
    return -1;
  }

  private build(): void {
    this.allocate();
    this.chooseLevels();
    for (let row = 0; row < this.rows; row++) {
      if (this.footprints[row * FOOTPRINT_LENGTH + 3] >= 0) this.link(row, this.levelOf(row));
    }
    this.updatesLeft = UPDATES_BETWEEN_BUILDS;
  }

  private allocate(): void {
    const cellsLog = 32 - Math.clz32(8 * this.rows + 7);
    const rows = 1 << (cellsLog - 3);
    if (this.entryCounts.length < rows || this.entryCounts.length > 4 * rows) {
      this.bits = new Int32Array(1 << (cellsLog + BITS_PER_CELL_LOG - 5));
      this.buckets = new Int32Array(this.bits.length << (5 - BITS_PER_BUCKET_LOG));
      this.entries = new Int32Array(4 * (SPARE_ENTRIES + 8 * rows));
      this.rooms = new Float64Array(6 * rows);
      this.entryCounts = new Uint8Array(rows);
      this.shift = 32 - cellsLog - BITS_PER_CELL_LOG;
    }
    this.bits.fill(0);
    this.buckets.fill(0);
    this.entryCounts.fill(0);
    this.rooms.fill(Number.NaN);
  }

  private chooseLevels(): void {
    const { widest, footprints, padding, scales, bounds } = this;
    const end = this.rows * FOOTPRINT_LENGTH;
    let narrowest = Number.POSITIVE_INFINITY;
    for (let at = 3; at < end; at += FOOTPRINT_LENGTH) {
      if (footprints[at] >= 0 && footprints[at] < narrowest) narrowest = footprints[at];
    }
    widest.fill(0);
    for (let at = 3; at < end; at += FOOTPRINT_LENGTH) {
      if (!(footprints[at] >= 0)) continue;
      const radius = footprints[at] + padding;
      let sizeClass = 0;
      for (
        let limit = (narrowest + padding) * SIZE_RATIO;
        radius > limit && sizeClass < SIZE_CLASSES - 1;
        limit *= SIZE_RATIO
      ) {
        sizeClass++;
      }
      if (!Number.isFinite(footprints[at + 1]))
        sizeClass = Number.isFinite(radius) ? sizeClass + SIZE_CLASSES : EVERYWHERE;
      if (radius > widest[sizeClass]) widest[sizeClass] = radius;
    }
    this.levels = 0;
    for (let sizeClass = 0; sizeClass < MOST_LEVELS; sizeClass++) {
      if (widest[sizeClass] === 0) continue;
      const level = this.levels++;
      scales[2 * level] = 0.499 / (HEADROOM * widest[sizeClass]);
      scales[2 * level + 1] = sizeClass < SIZE_CLASSES ? scales[2 * level] : 0;
      bounds.fill(Number.POSITIVE_INFINITY, 6 * level, 6 * level + 3);
      bounds.fill(Number.NEGATIVE_INFINITY, 6 * level + 3, 6 * level + 6);
    }
  }

  /** The first four entries of all rows lie together, since a flat crowd has no more. */
  private entryOf(row: number, nth: number): number {
    return 4 * (SPARE_ENTRIES + 4 * (row + (nth >> 2) * this.entryCounts.length) + (nth & 3));
  }

  private link(row: number, level: number): void {
    const { bits, buckets, entries, footprints, rooms, bounds, shift, padding } = this;
    const at = row * FOOTPRINT_LENGTH;
    let lowest = level << HASH_LEVEL_SHIFT;
    let flatAxes = 0;
    this.links++;
    for (let axis = 0; axis < 3; axis++) {
      const scale = this.scales[2 * level + (axis & 1)];
      const half = scale === 0 ? 0 : footprints[at + 3 + (axis & 1)] + padding;
      const low = cellOf(footprints[at + axis] - half, scale);
      const high = cellOf(footprints[at + axis] + half, scale);
      rooms[6 * row + axis] = (low - 0.5) / scale + padding;
      rooms[6 * row + axis + 3] = (high + 0.5) / scale - padding;
      if (low < bounds[6 * level + axis]) bounds[6 * level + axis] = low;
      if (high > bounds[6 * level + axis + 3]) bounds[6 * level + axis + 3] = high;
      if (low === high) flatAxes |= 1 << axis;
      lowest = (lowest + Math.imul(low, axis === 0 ? HASH_X : axis === 1 ? HASH_Y : HASH_Z)) | 0;
    }
    for (let corner = 0; corner < 8; corner++) {
      if (corner & flatAxes) continue;
      const hash = (lowest + cellHash(corner & 1, (corner >> 1) & 1, corner >> 2, 0)) | 0;
      const bit = hash >>> shift;
      const entry = this.entryOf(row, this.entryCounts[row]++);
      bits[bit >>> 5] |= 1 << bit;
      entries[entry] = hash;
      entries[entry + 1] = row;
      const next = buckets[bit >>> BITS_PER_BUCKET_LOG];
      entries[entry + 2] = next;
      entries[entry + 3] = 0;
      entries[next + 3] = entry;
      buckets[bit >>> BITS_PER_BUCKET_LOG] = entry;
    }
  }

  private unlink(row: number): void {
    const { bits, buckets, entries, shift } = this;
    for (let nth = 0; nth < this.entryCounts[row]; nth++) {
      const gone = this.entryOf(row, nth);
      const bucket = (entries[gone] >>> shift) >>> BITS_PER_BUCKET_LOG;
      const next = entries[gone + 2];
      const before = entries[gone + 3];
      entries[next + 3] = before;
      if (before !== 0) entries[before + 2] = next;
      else buckets[bucket] = next;
      // A bit may be left set for as long as its bucket has any entry. A bucket has half a word of them.
      if (buckets[bucket] === 0) bits[bucket >>> 1] &= bucket & 1 ? 0xffff : ~0xffff;
    }
    this.entryCounts[row] = 0;
    this.rooms[6 * row] = Number.NaN;
  }
}
