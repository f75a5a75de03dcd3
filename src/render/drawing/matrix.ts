// Column-major 4 × 4 matrices, and poses as `readPose` writes them: x, y, z, qx, qy, qz, qw.

const NO_TURN = { x: 0, y: 0, z: 0, w: 1 };

export const newMatrix = (): Float64Array => Float64Array.of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);

export function compose(out: Float64Array, pose: Float64Array): void {
  const x = pose[3];
  const y = pose[4];
  const z = pose[5];
  const w = pose[6];
  out[0] = 1 - 2 * (y * y + z * z);
  out[1] = 2 * (x * y + z * w);
  out[2] = 2 * (x * z - y * w);
  out[4] = 2 * (x * y - z * w);
  out[5] = 1 - 2 * (x * x + z * z);
  out[6] = 2 * (y * z + x * w);
  out[8] = 2 * (x * z + y * w);
  out[9] = 2 * (y * z - x * w);
  out[10] = 1 - 2 * (x * x + y * y);
  for (let axis = 0; axis < 3; axis++) out[12 + axis] = pose[axis];
}

/** `out` must be neither `a` nor `b`. */
export function multiply(out: Float64Array, a: Float64Array, b: Float64Array): void {
  for (let row = 0; row < 3; row++) {
    const x = a[row];
    const y = a[4 + row];
    const z = a[8 + row];
    out[row] = x * b[0] + y * b[1] + z * b[2];
    out[4 + row] = x * b[4] + y * b[5] + z * b[6];
    out[8 + row] = x * b[8] + y * b[9] + z * b[10];
    out[12 + row] = x * b[12] + y * b[13] + z * b[14] + a[12 + row];
  }
}

/** A matrix that scales, then turns and moves. */
export function matrixOf([x, y, z]: readonly number[], size: readonly number[] = [1, 1, 1], q = NO_TURN): Float64Array {
  const matrix = newMatrix();
  compose(matrix, Float64Array.of(x, y, z, q.x, q.y, q.z, q.w));
  return matrix.map((value, index) => (index < 12 ? value * size[index >> 2] : value));
}

export function product(a: Float64Array, b: Float64Array): Float64Array {
  const out = newMatrix();
  multiply(out, a, b);
  return out;
}

/** `out` must not be `point`. */
export function transformPoint(out: Float64Array, matrix: Float64Array, point: Float64Array): void {
  for (let row = 0; row < 3; row++) {
    out[row] = matrix[row] * point[0] + matrix[4 + row] * point[1] + matrix[8 + row] * point[2] + matrix[12 + row];
  }
}

export const isIdentity = (m: Float64Array): boolean => m.every((value, index) => value === (index % 5 === 0 ? 1 : 0));

export function isReflection(m: Float64Array): boolean {
  return (
    m[0] * (m[5] * m[10] - m[6] * m[9]) + m[1] * (m[6] * m[8] - m[4] * m[10]) + m[2] * (m[4] * m[9] - m[5] * m[8]) < 0
  );
}
