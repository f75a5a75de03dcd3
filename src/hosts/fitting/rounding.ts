// Numbers as a hull prints them: to a millionth, and never -0.
import type { Quaternion } from "../../math/quaternion.ts";
import type { Vec3 } from "../../math/vector.ts";

/** Gives a flat mesh a volume to be ordered by. */
export const THINNEST_HALF = 0.001;

export const tidy = (value: number): number => Number(value.toFixed(6)) + 0;
export const tidyVector = (vector: Vec3): number[] => vector.toTriple().map(tidy);
export const tidyTurn = ({ x, y, z, w }: Quaternion): Quaternion => ({
  x: tidy(x),
  y: tidy(y),
  z: tidy(z),
  w: tidy(w),
});
