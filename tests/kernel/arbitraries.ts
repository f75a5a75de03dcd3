import fc from "fast-check";

export const between = (min, max) => fc.integer({ min: 0, max: 9973 }).map((n) => min + ((max - min) * n) / 9973);
export const triple = (min, max) => fc.tuple(between(min, max), between(min, max), between(min, max));
export const sometimes = (arbitrary, otherwise) =>
  fc.oneof({ arbitrary: fc.constant(otherwise), weight: 2 }, { arbitrary, weight: 1 });
export const turn = fc.tuple(triple(-1, 1), between(0.1, 1)).map(([[x, y, z], w]) => ({ x, y, z, w }));

export const runs = (numRuns) => ({
  seed: Number(process.env.SEED ?? 8),
  numRuns: Number(process.env.RUNS ?? numRuns),
  endOnFailure: true,
});
