// Math.sin and its kin may differ in the last bit between engines. These use only operations that IEEE 754 fixes.

export const RADIANS_PER_DEGREE = Math.PI / 180;

// π/2 and ln 2, each in two pieces, so that a whole multiple of the first is exact (Cody and Waite).
const QUARTER_TURN = 1.5707963267341256;
const QUARTER_TURN_REST = 6.077100506506192e-11;
const LN2 = 0.6931471803691238;
const LN2_REST = 1.9082149292705877e-10;

/** The Taylor series of cos x (`first` 1) or of sin x / x (`first` 2), for |x| up to π/4. */
function circularSeries(x: number, first: 1 | 2): number {
  let sum = 1;
  for (let n = first + 16; n > 0; n -= 2) sum = 1 - (sum * x * x) / (n * (n + 1));
  return sum;
}

function sineAfterQuarters(quarters: number, rest: number): number {
  const value = quarters & 1 ? circularSeries(rest, 1) : rest * circularSeries(rest, 2);
  return quarters & 2 ? 0 - value : value;
}

function shiftedSine(radians: number, shift: number): number {
  const angle = Math.abs(radians) < 1e6 ? radians : radians % (2 * Math.PI);
  const quarters = Math.round(angle / QUARTER_TURN);
  return sineAfterQuarters(quarters + shift, angle - quarters * QUARTER_TURN - quarters * QUARTER_TURN_REST);
}

/** Exact at right angles, so that a heading of 90 has no trace of Z. */
function shiftedSineOfDegrees(degrees: number, shift: number): number {
  const angle = degrees % 360;
  const quarters = Math.round(angle / 90);
  return sineAfterQuarters(quarters + shift, (angle - quarters * 90) * RADIANS_PER_DEGREE);
}

export const sin = (radians: number): number => shiftedSine(radians, 0);
export const cos = (radians: number): number => shiftedSine(radians, 1);
export const sinDegrees = (degrees: number): number => shiftedSineOfDegrees(degrees, 0);
export const cosDegrees = (degrees: number): number => shiftedSineOfDegrees(degrees, 1);

/** For a slope from 0 to 1. Halving the angle twice makes the series short. */
function atanOfSlope(slope: number): number {
  const half = slope / (1 + Math.sqrt(1 + slope * slope));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  let sum = 0;
  for (let n = 23; n > 0; n -= 2) sum = 1 / n - sum * quarter * quarter;
  return 4 * quarter * sum;
}

/** Unlike Math.atan2, it reads −0 as 0: a save cannot tell them apart. */
export function atan2(y: number, x: number): number {
  const rise = Math.abs(y);
  const run = Math.abs(x);
  if (rise === 0 && run === 0) return 0;
  const acute = rise <= run ? atanOfSlope(rise / run) : Math.PI / 2 - atanOfSlope(run / rise);
  const angle = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -angle : angle;
}

export function exp(x: number): number {
  if (x < -708) return 0;
  if (x > 709) return Number.POSITIVE_INFINITY;
  const doublings = Math.round(x / LN2);
  const rest = x - doublings * LN2 - doublings * LN2_REST;
  let result = 1;
  for (let n = 14; n > 0; n--) result = 1 + (result * rest) / n;
  let factor = doublings < 0 ? 0.5 : 2;
  for (let bits = Math.abs(doublings); bits > 0; bits >>= 1) {
    if (bits & 1) result *= factor;
    factor *= factor;
  }
  return result;
}

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));
