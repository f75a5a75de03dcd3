// Sums on two numbers at once.
import { settings } from "./memory";

export function setting(at: i32): v128 {
  return v128.load64_splat(settings + (at << 3));
}

export function pairAt(column: usize, index: i32): v128 {
  return v128.load(column + (index << 3));
}

export function times(factor: f64, pair: v128): v128 {
  return f64x2.mul(f64x2.splat(factor), pair);
}

/** a · u − b · v */
export function difference(a: f64, u: v128, b: f64, v: v128): v128 {
  return f64x2.sub(times(a, u), times(b, v));
}

export function plusTimes(a: v128, b: v128, factor: v128): v128 {
  return f64x2.add(a, f64x2.mul(b, factor));
}

export function lessTimes(a: v128, b: v128, factor: v128): v128 {
  return f64x2.sub(a, f64x2.mul(b, factor));
}

export function squaredLength(x: v128, y: v128, z: v128): v128 {
  return plusTimes(plusTimes(f64x2.mul(x, x), y, y), z, z);
}

/** Never less than the true length. */
export function roughLength(x: v128, y: v128, z: v128): v128 {
  return f64x2.add(f64x2.add(f64x2.abs(x), f64x2.abs(y)), f64x2.abs(z));
}
