import { grown } from "../math/arrays.ts";

const MOVED = 1;
const RESHAPED = 2;

/** The entities that were changed one by one since the spatial index last looked, each listed once. */
export class Changes {
  indexes = new Int32Array(0);
  count = 0;
  private marks = new Uint8Array(0);

  reserve(capacity: number): void {
    this.marks = grown(this.marks, capacity);
  }

  /** Its pose or its velocity was written. */
  noteMoved(index: number): void {
    if (this.marks[index] === 0) {
      if (this.count === this.indexes.length) this.indexes = grown(this.indexes, 2 * this.count + 64);
      this.indexes[this.count++] = index;
    }
    this.marks[index] |= MOVED;
  }

  /** It has come, gone or may have another shape. */
  noteReshaped(index: number): void {
    this.noteMoved(index);
    this.marks[index] |= RESHAPED;
  }

  isReshaped(index: number): boolean {
    return this.marks[index] > MOVED;
  }

  clear(): void {
    for (let at = 0; at < this.count; at++) this.marks[this.indexes[at]] = 0;
    this.count = 0;
  }
}
