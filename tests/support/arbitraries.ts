import fc from "fast-check";
import { scale } from "./vectors.ts";

/** Checks a property with a fixed seed, so that every run tries the same cases. SEED tries others. */
export function forAll(arbitrary, numRuns, check) {
  const seed = Number(process.env.SEED ?? 20_000_001);
  fc.assert(
    fc.property(arbitrary, (value) => void check(value)),
    { seed, numRuns, endOnFailure: true },
  );
}

/** Evenly spread numbers; `fc.double` would crowd them around zero. */
export function between(min, max) {
  return fc.noBias(fc.integer({ min: 0, max: 1e6 })).map((step) => min + ((max - min) * step) / 1e6);
}

/** Numbers spread evenly over orders of magnitude. */
export const magnitude = (min, max) => between(Math.log(min), Math.log(max)).map(Math.exp);

export const triple = (number) => fc.tuple(number, number, number);
export const pointWithin = (reach) => triple(between(-reach, reach));
export const zeroOr = (vector) => fc.oneof(fc.constant([0, 0, 0]), vector);

export const direction = fc.tuple(between(-1, 1), between(0, 2 * Math.PI)).map(([y, angle]) => {
  const ring = Math.sqrt(1 - y * y);
  return [ring * Math.cos(angle), y, ring * Math.sin(angle)];
});

export const vectorOfLength = (size) => fc.tuple(direction, size).map(([along, factor]) => scale(along, factor));

/** A list of exactly `count` values. */
export const several = (count, arbitrary) => fc.array(arbitrary, { minLength: count, maxLength: count });
