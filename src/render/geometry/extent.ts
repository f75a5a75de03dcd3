import { transformPoint } from "../drawing/matrix.ts";

/** A box along the axes, from its lowest corner to its highest. */
export interface Extent {
  readonly low: readonly number[];
  readonly high: readonly number[];
}

/** Of points given as x, y, z, x, y, z and so on. */
export function extentOf(positions: readonly number[]): Extent {
  const low = [0, 1, 2].map(() => Number.POSITIVE_INFINITY);
  const high = low.map((value) => -value);
  positions.forEach((value, at) => {
    low[at % 3] = Math.min(low[at % 3], value);
    high[at % 3] = Math.max(high[at % 3], value);
  });
  return { low, high };
}

/** Where a matrix puts the eight corners, in the form that `extentOf` takes. */
export function cornersOf({ low, high }: Extent, matrix: Float64Array): number[] {
  const [corner, placed] = [new Float64Array(3), new Float64Array(3)];
  const positions: number[] = [];
  for (let bits = 0; bits < 8; bits++) {
    for (let axis = 0; axis < 3; axis++) corner[axis] = bits & (1 << axis) ? high[axis] : low[axis];
    transformPoint(placed, matrix, corner);
    positions.push(placed[0], placed[1], placed[2]);
  }
  return positions;
}
