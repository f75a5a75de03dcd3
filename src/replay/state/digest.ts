import { absorb, avalanche, rotate } from "./checksum.ts";

/** Tells apart values of different types that would give the same words. */
const KINDS = { nothing: 1, false: 2, true: 3, number: 4, text: 5, list: 6, object: 7 };

/** The high word of the one NaN that is hashed: engines may store any of many. */
const NAN_BITS = 0x7ff80000;

/** A 64-bit hash that is fed piece by piece. It finds accidents, and is no defence against forgery. */
export class Digest {
  private a = 1;
  private b = 2;
  private readonly double = new Float64Array(1);
  private readonly halves = new Int32Array(this.double.buffer);

  /** Two 32-bit numbers. Each lane takes in the other, so that no difference stays in one. */
  pair(first: number, second: number): this {
    this.a = absorb(this.a, first) ^ rotate(this.b, 7);
    this.b = absorb(this.b, second) ^ rotate(this.a, 11);
    return this;
  }

  number(value: number): this {
    if (Number.isNaN(value)) return this.pair(0, NAN_BITS);
    this.double[0] = value + 0;
    return this.pair(this.halves[0], this.halves[1]);
  }

  /** They must hold no −0. */
  numbers(values: Float64Array): this {
    const words = new Int32Array(values.buffer, values.byteOffset, 2 * values.length);
    for (let at = 0; at < values.length; at++) {
      if (Number.isNaN(values[at])) this.pair(0, NAN_BITS);
      else this.pair(words[2 * at], words[2 * at + 1]);
    }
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
    if (Array.isArray(value)) {
      for (const member of value) this.value(member);
      return this.pair(KINDS.list, value.length);
    }
    return this.pair(KINDS.object, 0).unordered(Object.keys(value), (key) => {
      const member = (value as Record<string, unknown>)[key];
      if (member !== undefined) this.text(key).value(member);
    });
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

  include(other: Digest): this {
    return this.pair(other.a, other.b);
  }

  /** Sixteen hexadecimal digits. */
  toString(): string {
    const hex = (lane: number): string => (avalanche(lane) >>> 0).toString(16).padStart(8, "0");
    return hex(this.a + rotate(this.b, 16)) + hex(this.b);
  }
}
