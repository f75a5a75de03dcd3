// The first look: four rounds at a time. A vector holds two numbers, so a quad is a low pair and a high pair.
import { HASH_LEVEL_SHIFT, HASH_X, HASH_Y, HASH_Z } from "../../space/layout";
import { FLYING, FRESH } from "../../world/flags";
import { SET_DT, SET_TOP_GIRTH, SET_TOP_TRAVEL } from "../abi";
import { ROUNDER, setWord, word } from "./access";
import { curveOf, DX, DY, DZ, END_VX, END_VY, END_VZ, GIRTH } from "./curve";
import { bits, flags, levels, radius, remaining, scales, settings, shift, vx, vy, vz, x, y, z } from "./memory";
import { setting } from "./pairs";

const HIGH = 16;

/** V8 builds a constant vector anew at each use, but keeps one that it has loaded. */
function held(vector: v128, scratch: usize): v128 {
  v128.store(scratch, vector);
  return v128.load(scratch);
}

/** The upper halves of four numbers: their signs, and sizes that compare as whole numbers do. */
function uppers(low: v128, high: v128): v128 {
  return i32x4.shuffle(low, high, 1, 3, 5, 7);
}

function doubledSizes(low: v128, high: v128): v128 {
  const both = uppers(low, high);
  return i32x4.add(both, both);
}

/** The cells of four midpoints along an axis. */
function cells(column: usize, low: v128, high: v128, halfScale: v128, rounder: v128): v128 {
  return i32x4.shuffle(
    f64x2.add(f64x2.mul(twiceMidpoint(v128.load(column), low), halfScale), rounder),
    f64x2.add(f64x2.mul(twiceMidpoint(v128.load(column, HIGH), high), halfScale), rounder),
    0,
    2,
    4,
    6,
  );
}

function bytesAt(addresses: v128): v128 {
  let bytes = v128.load32_zero(i32x4.extract_lane(addresses, 0));
  bytes = v128.load8_lane(i32x4.extract_lane(addresses, 1), bytes, 4);
  bytes = v128.load8_lane(i32x4.extract_lane(addresses, 2), bytes, 8);
  return v128.load8_lane(i32x4.extract_lane(addresses, 3), bytes, 12);
}

/** Taking away a masked number leaves every bit of the other lanes, where adding one would turn −0 into 0. */
function subtract(column: usize, low: v128, high: v128, lowMask: v128, highMask: v128): void {
  v128.store(column, f64x2.sub(v128.load(column), v128.and(low, lowMask)));
  v128.store(column, f64x2.sub(v128.load(column, HIGH), v128.and(high, highMask)), HIGH);
}

function replace(column: usize, plane: usize, lowMask: v128, highMask: v128): void {
  v128.store(column, v128.bitselect(v128.load(plane), v128.load(column), lowMask));
  v128.store(column, v128.bitselect(v128.load(plane, HIGH), v128.load(column, HIGH), highMask), HIGH);
}

function twiceMidpoint(from: v128, back: v128): v128 {
  return f64x2.sub(f64x2.add(from, from), back);
}

/**
 * Moves the rounds that fly the whole step through empty cells, and for the others writes `quad << 4 | lanes`.
 * The caller inlines it for each case. `isSimple` is for a grid of one level.
 */
export function flyQuads(first: i32, end: i32, barred: i32, isSimple: bool, isCurved: bool, doubts: usize): i32 {
  const dt = setting(SET_DT);
  const backward = held(isCurved ? f64x2.splat(-1) : f64x2.neg(dt), doubts);
  const oneStep = held(i32x4.splat(word(settings, 2 * SET_DT + 1)), doubts);
  const topTravel = held(i32x4.splat(word(settings, 2 * SET_TOP_TRAVEL + 1)), doubts);
  const topGirth = held(i32x4.splat(word(settings, 2 * SET_TOP_GIRTH + 1)), doubts);
  const halfAcross = held(f64x2.mul(v128.load64_splat(scales), f64x2.splat(0.5)), doubts);
  const halfUp = held(f64x2.mul(v128.load64_splat(scales, 8), f64x2.splat(0.5)), doubts);
  const rounder = held(f64x2.splat(ROUNDER), doubts);
  const hashX = held(i32x4.splat(HASH_X), doubts);
  const hashY = held(i32x4.splat(HASH_Y), doubts);
  const hashZ = held(i32x4.splat(HASH_Z), doubts);
  const telling = held(i32x4.splat(FLYING | FRESH | barred), doubts);
  const usual = held(i32x4.splat(FLYING), doubts);
  const table = held(i32x4.splat(i32(bits)), doubts);
  // The columns, where they need no second look at the module's variables.
  const xs = x;
  const ys = y;
  const zs = z;
  const vxs = vx;
  const vys = vy;
  const vzs = vz;
  const lives = remaining;
  const radii = radius;
  const kinds = flags;
  const bitShift = shift;
  const seven = held(i32x4.splat(7), doubts);
  const bitOfByte = held(i32x4(0x08040201, 0x80402010, 0, 0), doubts);
  const lowByte = held(i32x4.splat(255), doubts);
  let count = 0;

  for (let quad = first; quad + 4 <= end; quad += 4) {
    const at: usize = quad << 3;
    const curve = isCurved ? curveOf(quad) : 0;
    // The way from where each round ends the step back to where it begins it.
    const alongX = isCurved ? curve + DX : vxs + at;
    const xLow = f64x2.mul(v128.load(alongX), backward);
    const xHigh = f64x2.mul(v128.load(alongX, HIGH), backward);
    const alongY = isCurved ? curve + DY : vys + at;
    const yLow = f64x2.mul(v128.load(alongY), backward);
    const yHigh = f64x2.mul(v128.load(alongY, HIGH), backward);
    const alongZ = isCurved ? curve + DZ : vzs + at;
    const zLow = f64x2.mul(v128.load(alongZ), backward);
    const zHigh = f64x2.mul(v128.load(alongZ, HIGH), backward);
    const travel = i32x4.max_u(
      i32x4.max_u(doubledSizes(xLow, xHigh), doubledSizes(yLow, yHigh)),
      doubledSizes(zLow, zHigh),
    );
    const kind = v128.load(kinds + (quad << 2));
    // Only each lane's sign counts.
    let clear = v128.and(i32x4.lt_s(i32x4.shr_u(travel, 1), topTravel), i32x4.eq(v128.and(kind, telling), usual));
    const girths = isCurved ? curve + GIRTH : radii + at;
    clear = v128.andnot(clear, i32x4.gt_s(uppers(v128.load(girths), v128.load(girths, HIGH)), topGirth));

    let level = 0;
    do {
      const across = isSimple ? halfAcross : f64x2.mul(v128.load64_splat(scales + (level << 4)), f64x2.splat(0.5));
      const up = isSimple ? halfUp : f64x2.mul(v128.load64_splat(scales + (level << 4), 8), f64x2.splat(0.5));
      let hash = i32x4.mul(cells(xs + at, xLow, xHigh, across, rounder), hashX);
      hash = i32x4.add(hash, i32x4.mul(cells(ys + at, yLow, yHigh, up, rounder), hashY));
      hash = i32x4.add(hash, i32x4.mul(cells(zs + at, zLow, zHigh, across, rounder), hashZ));
      if (!isSimple) hash = i32x4.add(hash, i32x4.splat(level << HASH_LEVEL_SHIFT));
      const bit = i32x4.shr_u(hash, bitShift);
      const bytes = v128.and(bytesAt(i32x4.add(table, i32x4.shr_u(bit, 3))), lowByte);
      clear = v128.and(
        clear,
        i32x4.eq(v128.and(bytes, i8x16.swizzle(bitOfByte, v128.and(bit, seven))), i32x4.splat(0)),
      );
    } while (!isSimple && ++level < levels);

    // Comparing first digits only, a round that has about a step left is in doubt too.
    clear = v128.and(clear, i32x4.gt_s(uppers(v128.load(lives + at), v128.load(lives + at, HIGH)), oneStep));
    const lanes = i32x4.bitmask(clear);
    const mask = i32x4.shr_s(clear, 31);
    const lowMask = i32x4.shuffle(mask, mask, 0, 0, 1, 1);
    const highMask = i32x4.shuffle(mask, mask, 2, 2, 3, 3);
    subtract(xs + at, xLow, xHigh, lowMask, highMask);
    subtract(ys + at, yLow, yHigh, lowMask, highMask);
    subtract(zs + at, zLow, zHigh, lowMask, highMask);
    subtract(lives + at, dt, dt, lowMask, highMask);
    if (isCurved) {
      replace(vxs + at, curve + END_VX, lowMask, highMask);
      replace(vys + at, curve + END_VY, lowMask, highMask);
      replace(vzs + at, curve + END_VZ, lowMask, highMask);
    }
    const flying = i32x4.bitmask(i32x4.eq(v128.and(kind, usual), usual));
    setWord(doubts, count, (quad << 4) | (flying & ~lanes));
    count += i32(flying !== lanes);
  }
  return count;
}
