export interface Vector {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export interface Quaternion extends Vector {
  readonly w: number;
}

export const vector = (x: number, y: number, z: number): Vector => ({ x, y, z });

export const ORIGIN = vector(0, 0, 0);
export const UP = vector(0, 1, 0);
export const FORWARD = vector(0, 0, 1);
export const DEGREES = Math.PI / 180;

export const plus = (a: Vector, b: Vector, times = 1): Vector =>
  vector(a.x + b.x * times, a.y + b.y * times, a.z + b.z * times);
export const minus = (a: Vector, b: Vector): Vector => plus(a, b, -1);
export const scaled = (a: Vector, times: number): Vector => plus(ORIGIN, a, times);
export const dot = (a: Vector, b: Vector): number => a.x * b.x + a.y * b.y + a.z * b.z;
export const cross = (a: Vector, b: Vector): Vector =>
  vector(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
export const length = (a: Vector): number => Math.sqrt(dot(a, a));
export const distance = (a: Vector, b: Vector): number => length(minus(a, b));
export const unit = (a: Vector): Vector => scaled(a, 1 / (length(a) || 1));
export const mix = (a: Vector, b: Vector, share: number): Vector => plus(a, minus(b, a), share);

export function rotated(a: Vector, q: Quaternion): Vector {
  const twice = scaled(cross(q, a), 2);
  return plus(plus(a, twice, q.w), cross(q, twice));
}

export const unrotated = (a: Vector, q: Quaternion): Vector => rotated(a, { x: q.x, y: q.y, z: q.z, w: -q.w });

export function turnAbout(axis: Vector, degrees: number): Quaternion {
  const half = (degrees * DEGREES) / 2;
  return { ...scaled(unit(axis), Math.sin(half)), w: Math.cos(half) };
}

/** Degrees from +Z toward +X, as Gunnery counts yaw. */
export const yawOf = (a: Vector): number => Math.atan2(a.x, a.z) / DEGREES;
export const heading = (yaw: number): Vector => vector(Math.sin(yaw * DEGREES), 0, Math.cos(yaw * DEGREES));

/** The same angle, between −180 and 180 degrees. */
export const shortestTurn = (degrees: number): number => degrees - 360 * Math.round(degrees / 360);

export const clamp = (value: number, low = -1, high = 1): number => Math.min(high, Math.max(low, value));

/** The share of a gap that closes in `seconds` at `rate`, whatever the frame rate. */
export const easing = (rate: number, seconds: number): number => 1 - Math.exp(-rate * seconds);

export function nearest<Place extends Vector>(places: readonly Place[], to: Vector): Place | undefined {
  return places.toSorted((a, b) => distance(a, to) - distance(b, to))[0];
}
