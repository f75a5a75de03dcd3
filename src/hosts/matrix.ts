import type { Vec3 } from "../math/vector.ts";

/** An affine transform as sixteen numbers, translation last: the layout of glTF, three.js and Babylon.js alike. */
export type Matrix = ArrayLike<number>;

export const IDENTITY: Matrix = Object.freeze([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]);
/** Between a left-handed Babylon.js scene and the world, either way. */
export const MIRROR_X: Matrix = Object.freeze([-1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]);

/** `inner`, which starts at `offset` in its array, and then `outer`. */
export function multiply(out: Float64Array, outer: Matrix, inner: Matrix, offset = 0): Float64Array {
  for (let column = 0; column < 16; column += 4) {
    const x = inner[offset + column];
    const y = inner[offset + column + 1];
    const z = inner[offset + column + 2];
    const w = inner[offset + column + 3];
    for (let row = 0; row < 4; row++) {
      out[column + row] = outer[row] * x + outer[4 + row] * y + outer[8 + row] * z + outer[12 + row] * w;
    }
  }
  return out;
}

export const product = (outer: Matrix, inner: Matrix): Matrix => multiply(new Float64Array(16), outer, inner);

export function transformDirection(vector: Vec3, m: Matrix): Vec3 {
  const { x, y, z } = vector;
  return vector.set(m[0] * x + m[4] * y + m[8] * z, m[1] * x + m[5] * y + m[9] * z, m[2] * x + m[6] * y + m[10] * z);
}

export function transformPoint(point: Vec3, m: Matrix): Vec3 {
  transformDirection(point, m);
  return point.set(point.x + m[12], point.y + m[13], point.z + m[14]);
}

/** Returns false for a matrix that flattens space, and so has no inverse. */
export function invert(out: Float64Array, m: Matrix): boolean {
  const xx = m[5] * m[10] - m[6] * m[9];
  const xy = m[2] * m[9] - m[1] * m[10];
  const xz = m[1] * m[6] - m[2] * m[5];
  const scale = 1 / (m[0] * xx + m[4] * xy + m[8] * xz);
  if (!Number.isFinite(scale)) return false;
  out[0] = xx * scale;
  out[1] = xy * scale;
  out[2] = xz * scale;
  out[4] = (m[6] * m[8] - m[4] * m[10]) * scale;
  out[5] = (m[0] * m[10] - m[2] * m[8]) * scale;
  out[6] = (m[2] * m[4] - m[0] * m[6]) * scale;
  out[8] = (m[4] * m[9] - m[5] * m[8]) * scale;
  out[9] = (m[1] * m[8] - m[0] * m[9]) * scale;
  out[10] = (m[0] * m[5] - m[1] * m[4]) * scale;
  for (let row = 0; row < 3; row++) out[12 + row] = -(out[row] * m[12] + out[4 + row] * m[13] + out[8 + row] * m[14]);
  return true;
}
