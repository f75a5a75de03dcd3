// The arrays that a game gives `writePoses`. A crowd mostly goes on as it went, so each number is foretold from its last
// two values, and only the bytes in which it differs from that are kept. Nothing is lost.

import { grown } from "../math/arrays.ts";
import { IN_PLAY } from "../world/flags.ts";
import type { Pool } from "../world/pool.ts";

/** A player keeps every so many arrays, so that going back need not start from the first. */
const CHECKPOINT_SPACING = 128;

/** The last two arrays of one pool and layout. */
class Forecaster {
  last = new Float64Array(0);
  beforeLast = new Float64Array(0);

  /** Moves on to the next array, filled with what is expected of it. */
  advance(length: number): Float64Array {
    if (length > this.last.length) {
      this.last = grown(this.last, length);
      this.beforeLast = grown(this.beforeLast, length);
    }
    const { last, beforeLast: next } = this;
    for (let at = 0; at < next.length; at++) next[at] = last[at] + (last[at] - next[at]);
    this.beforeLast = last;
    this.last = next;
    return next;
  }

  copy(): Forecaster {
    return Object.assign(new Forecaster(), { last: this.last.slice(), beforeLast: this.beforeLast.slice() });
  }
}

/** Each surprise is: how many numbers to skip, seven bits to a byte; a mask of the bytes that differ; then their XOR. */
export class PoseEncoder {
  count = 0;
  private readonly forecaster = new Forecaster();
  private readonly given = new Float64Array(1);
  private readonly givenBytes = new Uint8Array(this.given.buffer);
  private out = new Uint8Array(0);

  encode(pool: Pool, numbers: ArrayLike<number>, stride: number): Uint8Array {
    const { given, givenBytes } = this;
    const { flags } = pool.blueprint.sim.store;
    const expected = this.forecaster.advance(pool.size * stride);
    const expectedBytes = new Uint8Array(expected.buffer);
    if (this.out.length < 14 * expected.length) this.out = new Uint8Array(14 * expected.length);
    const { out } = this;
    let length = 0;
    let next = 0;
    for (const { start, end, toSlot } of pool.blocks) {
      for (let index = start; index < end; index++) {
        for (let at = (index + toSlot) * stride, left = flags[index] & IN_PLAY ? stride : 0; left > 0; left--, at++) {
          if (numbers[at] === expected[at]) continue;
          let gap = at - next;
          for (; gap > 127; gap >>= 7) out[length++] = gap | 128;
          out[length++] = gap;
          const mask = length++;
          out[mask] = 0;
          given[0] = numbers[at];
          for (let byte = 0; byte < 8; byte++) {
            out[length] = givenBytes[byte] ^ expectedBytes[8 * at + byte];
            if (out[length] === 0) continue;
            out[mask] |= 1 << byte;
            length++;
          }
          expected[at] = numbers[at];
          next = at + 1;
        }
      }
    }
    this.count++;
    return out.subarray(0, length);
  }
}

function decode(forecaster: Forecaster, length: number, bytes: Uint8Array): void {
  const numbers = new Uint8Array(forecaster.advance(length).buffer);
  for (let from = 0, at = 0; from < bytes.length; at++) {
    for (let scale = 1, isLong = true; isLong; scale *= 128) {
      at += (bytes[from] & 127) * scale;
      isLong = bytes[from++] > 127;
    }
    const mask = bytes[from++];
    for (let byte = 0; byte < 8; byte++) if (mask & (1 << byte)) numbers[8 * at + byte] ^= bytes[from++];
  }
}

/** Gives back the arrays of one pool and layout, in any order, provided that each is first met in turn. */
export class PoseDecoder {
  private readonly met: { length: number; bytes: Uint8Array }[] = [];
  private readonly checkpoints = [new Forecaster()];
  private forecaster = new Forecaster();
  private decoded = 0;

  decode(nth: number, length: number, bytes: Uint8Array): Float64Array {
    this.met[nth] = { length, bytes };
    const checkpoint = Math.min(Math.floor(nth / CHECKPOINT_SPACING), this.checkpoints.length - 1);
    if (nth < this.decoded || checkpoint * CHECKPOINT_SPACING > this.decoded) {
      this.forecaster = this.checkpoints[checkpoint].copy();
      this.decoded = checkpoint * CHECKPOINT_SPACING;
    }
    for (; this.decoded <= nth; this.decoded++) {
      if (this.decoded === this.checkpoints.length * CHECKPOINT_SPACING) this.checkpoints.push(this.forecaster.copy());
      decode(this.forecaster, this.met[this.decoded].length, this.met[this.decoded].bytes);
    }
    return this.forecaster.last;
  }
}
