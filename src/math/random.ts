// Randomness is a pure function of a key and a counter, so a generator's whole state is the number of draws made.

/** Multiplies the result of `draw` into [-1, 1). */
export const SIGNED_UNIT = 1 / 0x80000000;

function scramble(bits: number): number {
  const first = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  const second = Math.imul(first ^ (first >>> 15), 0x735a2d97);
  return second ^ (second >>> 15);
}

/** A key from any text, such as a seed and an id joined. */
export function keyOf(text: string): number {
  let key = 0x5bd1e995;
  for (let at = 0; at < text.length; at++) key = scramble(key + text.charCodeAt(at));
  return key;
}

/** The nth signed 32-bit number of a key's stream. */
export function draw(key: number, nth: number): number {
  return scramble(scramble((Math.imul(nth, 0x9e3779b9) + (key | 0)) | 0) ^ key);
}

/** The nth number of a key's stream, in [0, 1). */
export function drawFraction(key: number, nth: number): number {
  return (draw(key, nth) * SIGNED_UNIT + 1) / 2;
}
