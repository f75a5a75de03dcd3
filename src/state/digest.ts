import { absorb, avalanche, rotate } from "./checksum.ts";

/** Tells apart values of different types that would give the same words. */
const KINDS = { nothing: 1, false: 2, true: 3, number: 4, text: 5, list: 6, object: 7 };

/** The high word of the one NaN that is hashed: engines may store any of many. */
const NAN_BITS = 0x7ff80000;

export interface Sum {
  readonly a: number;
  readonly b: number;
}

/** A 64-bit hash that is fed piece by piece. It finds accidents, and is no defence against forgery. */
export class Digest {
  private a = 1;
  private b = 2;
  private readonly bits = new DataView(new ArrayBuffer(8));
  private readonly ofFrozen = new WeakMap<object, Sum>();

  /** Two 32-bit numbers. Each lane takes in the other, so that no difference stays in one. */
  pair(first: number, second: number): this {
    this.a = absorb(this.a, first) ^ rotate(this.b, 7);
    this.b = absorb(this.b, second) ^ rotate(this.a, 11);
    return this;
  }

  number(value: number): this {
    if (Number.isNaN(value)) return this.pair(0, NAN_BITS);
    this.bits.setFloat64(0, value + 0);
    return this.pair(this.bits.getInt32(4), this.bits.getInt32(0));
  }

  /** The same as `number` for each of some members of a column, or of all. */
  column(column: Float64Array, rows?: Int32Array): this {
    const words = new Int32Array(column.buffer, column.byteOffset, 2 * column.length);
    let { a, b } = this;
    for (let row = 0, count = (rows ?? column).length; row < count; row++) {
      const index = rows === undefined ? row : rows[row];
      const value = column[index];
      const isPlain = value > 0 || value < 0;
      a = absorb(a, isPlain ? words[2 * index] : 0) ^ rotate(b, 7);
      b = absorb(b, isPlain ? words[2 * index + 1] : value === 0 ? 0 : NAN_BITS) ^ rotate(a, 11);
    }
    this.a = a;
    this.b = b;
    return this;
  }

  text(text: string): this {
    this.pair(KINDS.text, text.length);
    for (let at = 0; at < text.length; at += 2) {
      this.pair(text.charCodeAt(at), at + 1 < text.length ? text.charCodeAt(at + 1) : 0);
    }
    return this;
  }

  /** Any JSON. The order of an object's keys does not count, nor does a key that is undefined. */
  value(value: unknown): this {
    if (typeof value === "number") return this.pair(KINDS.number, 0).number(value);
    if (typeof value === "string") return this.text(value);
    if (typeof value === "boolean") return this.pair(value ? KINDS.true : KINDS.false, 0);
    if (typeof value !== "object" || value === null) return this.pair(KINDS.nothing, 0);
    let sum = this.ofFrozen.get(value);
    if (!sum) {
      sum = this.sum(() => this.members(value));
      if (isDeeplyFrozen(value)) this.ofFrozen.set(value, sum);
    }
    return this.include(sum);
  }

  /** Feeds in each of some things, in a way that gives the same whatever their order. */
  unordered<T>(things: Iterable<T>, feed: (thing: T) => void): this {
    const { a, b } = this;
    let sumA = 0;
    let sumB = 0;
    for (const thing of things) {
      this.a = this.b = 0;
      feed(thing);
      sumA = (sumA + avalanche(this.a)) | 0;
      sumB = (sumB + avalanche(this.b)) | 0;
    }
    this.a = a;
    this.b = b;
    return this.pair(sumA, sumB);
  }

  /** What `feed` feeds in, set apart so that it can be included many times. This digest is left as it was. */
  sum(feed: () => void): Sum {
    const { a, b } = this;
    this.a = 1;
    this.b = 2;
    feed();
    const sum = { a: this.a, b: this.b };
    this.a = a;
    this.b = b;
    return sum;
  }

  include({ a, b }: Sum): this {
    return this.pair(a, b);
  }

  private members(value: object): void {
    if (Array.isArray(value)) {
      for (const member of value) this.value(member);
      this.pair(KINDS.list, value.length);
    } else {
      this.pair(KINDS.object, 0).unordered(Object.keys(value), (key) => {
        const member = (value as Record<string, unknown>)[key];
        if (member !== undefined) this.text(key).value(member);
      });
    }
  }
}

function isDeeplyFrozen(value: unknown): boolean {
  return (
    typeof value !== "object" ||
    value === null ||
    (Object.isFrozen(value) && Object.values(value).every(isDeeplyFrozen))
  );
}

/** Sixteen hexadecimal digits. */
export function toHex({ a, b }: Sum): string {
  const hex = (lane: number): string => (avalanche(lane) >>> 0).toString(16).padStart(8, "0");
  return hex(a + rotate(b, 16)) + hex(b);
}
