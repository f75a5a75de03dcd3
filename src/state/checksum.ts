// XXH32 with a seed of 0, for input whose length is a multiple of 16 bytes.

const PRIME_1 = 0x9e3779b1 | 0;
const PRIME_2 = 0x85ebca77 | 0;
const PRIME_3 = 0xc2b2ae3d | 0;

export const rotate = (bits: number, by: number): number => (bits << by) | (bits >>> (32 - by));

/** Takes one word into a lane. No two words leave the lane the same. */
export const absorb = (lane: number, word: number): number =>
  Math.imul(rotate((lane + Math.imul(word, PRIME_2)) | 0, 13), PRIME_1);

/** Lets every bit change every other. */
export function avalanche(bits: number): number {
  const first = Math.imul(bits ^ (bits >>> 15), PRIME_2);
  const second = Math.imul(first ^ (first >>> 13), PRIME_3);
  return second ^ (second >>> 16);
}

export function checksum(words: Int32Array): number {
  let a = (PRIME_1 + PRIME_2) | 0;
  let b = PRIME_2;
  let c = 0;
  let d = -PRIME_1;
  for (let at = 0; at < words.length; at += 4) {
    a = absorb(a, words[at]);
    b = absorb(b, words[at + 1]);
    c = absorb(c, words[at + 2]);
    d = absorb(d, words[at + 3]);
  }
  return avalanche((rotate(a, 1) + rotate(b, 7) + rotate(c, 12) + rotate(d, 18) + words.byteLength) | 0);
}
