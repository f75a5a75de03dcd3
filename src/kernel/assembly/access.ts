export function number(array: usize, index: i32): f64 {
  return load<f64>(array + (index << 3));
}

export function setNumber(array: usize, index: i32, value: f64): void {
  store<f64>(array + (index << 3), value);
}

export function word(array: usize, index: i32): i32 {
  return load<i32>(array + (index << 2));
}

export function setWord(array: usize, index: i32, value: i32): void {
  store<i32>(array + (index << 2), value);
}

/** Adding this rounds a number to a whole one, and leaves that in its low 32 bits. */
export const ROUNDER: f64 = 6755399441055744;

/** The low 32 bits of the nearest whole number. It is quicker than a conversion, which checks its range. */
export function rounded(value: f64): i32 {
  return i32(reinterpret<i64>(value + ROUNDER));
}

export function whole(array: usize, index: i32): i32 {
  return rounded(number(array, index));
}
