// Rules out contacts, and never rules one in. Each test is written so that NaN means "perhaps".
import {
  BITS_PER_BUCKET_LOG,
  BOUNDS_MARGIN,
  CORNER_REACH,
  HASH_LEVEL_SHIFT,
  HASH_X,
  HASH_Y,
  HASH_Z,
  LEG_HEIGHT_WEIGHT,
  LEG_LENGTH,
  LEG_LIFE,
  LEG_REACH,
  LEG_VELOCITY,
} from "../../space/layout";
import { BOX_LENGTH, OUTLINE_LENGTH, SET_DT, SET_ROUND_REACH } from "../abi";
import { number, ROUNDER, word } from "./access";
import {
  bits,
  boxes,
  buckets,
  entries,
  legs,
  levels,
  outlines,
  qw,
  qx,
  qy,
  qz,
  scales,
  settings,
  shift,
  wx,
  wy,
  wz,
} from "./memory";

/** A longer walk through the grid is left to the exact code, which may ask every target instead. */
const MOST_PIECES = 512;

function cell(place: f64, scale: f64): i32 {
  return i32(reinterpret<i64>(place * scale + ROUNDER));
}

/** Whether a timed segment comes near any target but its owner. */
export function mayMeet(
  x: f64,
  y: f64,
  z: f64,
  dx: f64,
  dy: f64,
  dz: f64,
  start: f64,
  duration: f64,
  radius: f64,
  owner: f64,
): bool {
  const padding = radius * CORNER_REACH;
  const room = 2 * (number(settings, SET_ROUND_REACH) - padding);
  let pieces = 1;
  let stride: f64 = 1;
  if (!(i32(abs(dx) <= room) & i32(abs(dy) <= room) & i32(abs(dz) <= room))) {
    const needed = ceil(sqrt(dx * dx + dy * dy + dz * dz) / room);
    if (!(needed > 0 && needed <= MOST_PIECES)) return true;
    pieces = i32(needed);
    stride = 1 / needed;
  }
  for (let level = levels - 1; level >= 0; level--) {
    const across = number(scales, 2 * level);
    const up = number(scales, 2 * level + 1);
    for (let piece = 0, middle = stride * 0.5; piece < pieces; piece++, middle += stride) {
      const hash =
        cell(x + dx * middle, across) * HASH_X +
        cell(y + dy * middle, up) * HASH_Y +
        cell(z + dz * middle, across) * HASH_Z +
        (level << HASH_LEVEL_SHIFT);
      const bit = hash >>> shift;
      if (((word(bits, bit >>> 5) >>> bit) & 1) === 0) continue;
      for (let entry = word(buckets, bit >>> BITS_PER_BUCKET_LOG); entry !== 0; entry = word(entries, entry + 2)) {
        const target = word(entries, entry + 1);
        const leg = legs + target * LEG_LENGTH * 8;
        if (i32(word(entries, entry) !== hash) | i32(number(leg, LEG_LIFE) === owner)) continue;

        // The segment as the target's centre sees it: its middle, and half of it.
        const vx = number(leg, LEG_VELOCITY);
        const vy = number(leg, LEG_VELOCITY + 1);
        const vz = number(leg, LEG_VELOCITY + 2);
        const hx = (dx - vx * duration) * 0.5;
        const hy = (dy - vy * duration) * 0.5;
        const hz = (dz - vz * duration) * 0.5;
        const mx = x - number(leg, 0) - vx * start + hx;
        const my = y - number(leg, 1) - vy * start + hy;
        const mz = z - number(leg, 2) - vz * start + hz;
        const reach = number(leg, LEG_REACH) + padding + BOUNDS_MARGIN;
        const weight = number(leg, LEG_HEIGHT_WEIGHT);
        if (missesBall(mx, my * weight, mz, hx, hy * weight, hz, reach)) continue;
        if (!missesBoxes(target, mx, my, mz, hx, hy, hz, padding, reach)) return true;
      }
    }
  }
  return false;
}

function missesBall(mx: f64, my: f64, mz: f64, hx: f64, hy: f64, hz: f64, reach: f64): bool {
  const along = f64x2.splat(-(mx * hx + my * hy + mz * hz) / (hx * hx + hy * hy + hz * hz + 1e-200));
  const nearest = f64x2.extract_lane(f64x2.pmin(f64x2.pmax(along, f64x2.splat(-1)), f64x2.splat(1)), 0);
  const nx = mx + hx * nearest;
  const ny = my + hy * nearest;
  const nz = mz + hz * nearest;
  return nx * nx + ny * ny + nz * nz > reach * reach;
}

/** By separating axes, with the target held as the step leaves it and its boxes grown by all that its spin can do. */
function missesBoxes(
  target: i32,
  mx: f64,
  my: f64,
  mz: f64,
  hx: f64,
  hy: f64,
  hz: f64,
  padding: f64,
  reach: f64,
): bool {
  const index = word(outlines, target * OUTLINE_LENGTH);
  const first = word(outlines, target * OUTLINE_LENGTH + 1);
  const end = word(outlines, target * OUTLINE_LENGTH + 2);
  const spin = sqrt(squared(number(wx, index)) + squared(number(wy, index)) + squared(number(wz, index)));
  const slack = padding + BOUNDS_MARGIN + (spin === 0 ? 0 : spin * number(settings, SET_DT) * reach);

  // Both vectors are turned at once, one in each lane.
  const a = number(qx, index);
  const b = number(qy, index);
  const c = number(qz, index);
  const w = number(qw, index);
  const twice = 2 / (a * a + b * b + c * c + w * w);
  const x = f64x2(mx, hx);
  const y = f64x2(my, hy);
  const z = f64x2(mz, hz);
  const tx = difference(b * twice, z, c * twice, y);
  const ty = difference(c * twice, x, a * twice, z);
  const tz = difference(a * twice, y, b * twice, x);
  const localX = f64x2.add(difference(1, x, w, tx), difference(b, tz, c, ty));
  const localY = f64x2.add(difference(1, y, w, ty), difference(c, tx, a, tz));
  const localZ = f64x2.add(difference(1, z, w, tz), difference(a, ty, b, tx));
  hx = f64x2.extract_lane(localX, 1);
  hy = f64x2.extract_lane(localY, 1);
  hz = f64x2.extract_lane(localZ, 1);

  for (let at = first; at < end; at++) {
    const box = boxes + at * BOX_LENGTH * 8;
    mx = f64x2.extract_lane(localX, 0) - number(box, 0);
    my = f64x2.extract_lane(localY, 0) - number(box, 1);
    mz = f64x2.extract_lane(localZ, 0) - number(box, 2);
    const ex = number(box, 3) + slack;
    const ey = number(box, 4) + slack;
    const ez = number(box, 5) + slack;
    if (i32(abs(mx) > ex + abs(hx)) | i32(abs(my) > ey + abs(hy)) | i32(abs(mz) > ez + abs(hz))) continue;
    const isAside =
      i32(abs(my * hz - mz * hy) > ey * abs(hz) + ez * abs(hy)) |
      i32(abs(mz * hx - mx * hz) > ez * abs(hx) + ex * abs(hz)) |
      i32(abs(mx * hy - my * hx) > ex * abs(hy) + ey * abs(hx));
    if (!isAside) return false;
  }
  return first < end;
}

function squared(value: f64): f64 {
  return value * value;
}

function difference(a: f64, u: v128, b: f64, v: v128): v128 {
  return f64x2.sub(f64x2.mul(f64x2.splat(a), u), f64x2.mul(f64x2.splat(b), v));
}
