/** Numbers in [0, 1) that depend on the seed alone, so that a match or a texture can be made again. */
export function seededRandom(seed: number): () => number {
  let count = 0;
  return () => scramble(seed, count++, 0);
}

/** A number in [0, 1) for each point of an integer lattice. */
export function scramble(x: number, y: number, z: number): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 1, 0x165667b1) ^ Math.imul(z + 2, 0x1b873593);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}
