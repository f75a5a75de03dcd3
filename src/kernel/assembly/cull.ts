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
import { BOX_LENGTH, MOST_PROBES, OUTLINE_LENGTH, SET_DT, SET_ROUND_REACH } from "../abi";
import { number, ROUNDER, word } from "./access";
import { afterChords, Chord, chordAt } from "./chord";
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

/** A chord's look into one cell: the cell's hash, and the next entry that may be of it. */
@unmanaged
class Probe {
  chord: Chord;
  hash: i32;
  entry: i32;
}

/** A chord, and a target in one of its cells. */
@unmanaged
class Pair {
  chord: Chord;
  target: i32;
}

/** Doubts the flight of each chord in a range that comes near any target but its owner. */
export function cull(first: i32, end: i32): void {
  const probes = afterChords();
  const full = probes + MOST_PROBES * offsetof<Probe>();
  const roundReach = number(settings, SET_ROUND_REACH);
  let free = probes;
  for (let nth = first; nth < end; nth++) {
    const chord = chordAt(nth);
    if (chord.flight.isDoubted) continue;
    const dx = chord.dx;
    const dy = chord.dy;
    const dz = chord.dz;
    const room = 2 * (roundReach - chord.girth * CORNER_REACH);
    let pieces = 1;
    let stride: f64 = 1;
    if (!(i32(abs(dx) <= room) & i32(abs(dy) <= room) & i32(abs(dz) <= room))) {
      const needed = ceil(sqrt(dx * dx + dy * dy + dz * dz) / room);
      pieces = needed > 0 && needed <= MOST_PIECES ? i32(needed) : 0;
      stride = 1 / needed;
      if (pieces === 0) chord.flight.isDoubted = 1;
    }
    for (let middle = stride * 0.5; pieces > 0; pieces--, middle += stride) {
      for (let level = levels - 1; level >= 0; level--) {
        const across = number(scales, 2 * level);
        const hash =
          cell(chord.x + dx * middle, across) * HASH_X +
          cell(chord.y + dy * middle, number(scales, 2 * level + 1)) * HASH_Y +
          cell(chord.z + dz * middle, across) * HASH_Z +
          (level << HASH_LEVEL_SHIFT);
        const bit = hash >>> shift;
        const probe = changetype<Probe>(free);
        probe.chord = chord;
        probe.hash = hash;
        free += offsetof<Probe>() & -((word(bits, bit >>> 5) >>> bit) & 1);
        if (free !== full) continue;
        follow(probes, free);
        free = probes;
      }
    }
  }
  follow(probes, free);
}

/**
 * Takes all probes down their chains of entries together. A list grows by adding a test's result to its end: a branch
 * that the processor guessed wrongly would cost more than all the rest.
 */
function follow(probes: usize, end: usize): void {
  const pairs = probes + MOST_PROBES * offsetof<Probe>();
  for (let at = probes; at < end; at += offsetof<Probe>()) {
    const probe = changetype<Probe>(at);
    probe.entry = word(buckets, (probe.hash >>> shift) >>> BITS_PER_BUCKET_LOG);
  }
  while (end > probes) {
    let kept = probes;
    let paired = pairs;
    for (let at = probes; at < end; at += offsetof<Probe>()) {
      const chord = changetype<Probe>(at).chord;
      const hash = changetype<Probe>(at).hash;
      const entry = entries + (changetype<Probe>(at).entry << 2);
      const target = load<i32>(entry, 4);
      const next = load<i32>(entry, 8);
      const isOther = i32(load<f64>(legs + target * LEG_LENGTH * 8, LEG_LIFE * 8) !== chord.owner);
      changetype<Pair>(paired).chord = chord;
      changetype<Pair>(paired).target = target;
      paired += offsetof<Pair>() & -(i32(load<i32>(entry) === hash) & isOther);
      changetype<Probe>(kept).chord = chord;
      changetype<Probe>(kept).hash = hash;
      changetype<Probe>(kept).entry = next;
      kept += offsetof<Probe>() & -(i32(next !== 0) & i32(chord.flight.isDoubted === 0));
    }
    end = kept;
    for (let at = pairs; at < paired; at += offsetof<Pair>()) {
      const chord = changetype<Pair>(at).chord;
      if (mayMeet(chord, changetype<Pair>(at).target)) chord.flight.isDoubted = 1;
    }
  }
}

function mayMeet(chord: Chord, target: i32): bool {
  const leg = legs + target * LEG_LENGTH * 8;
  const padding = chord.girth * CORNER_REACH;
  // The chord as the target's centre sees it: its middle, and half of it.
  const vx = load<f64>(leg, LEG_VELOCITY * 8);
  const vy = load<f64>(leg, LEG_VELOCITY * 8 + 8);
  const vz = load<f64>(leg, LEG_VELOCITY * 8 + 16);
  const hx = (chord.dx - vx * chord.span) * 0.5;
  const hy = (chord.dy - vy * chord.span) * 0.5;
  const hz = (chord.dz - vz * chord.span) * 0.5;
  const mx = chord.x - load<f64>(leg) - vx * chord.start + hx;
  const my = chord.y - load<f64>(leg, 8) - vy * chord.start + hy;
  const mz = chord.z - load<f64>(leg, 16) - vz * chord.start + hz;
  const reach = load<f64>(leg, LEG_REACH * 8) + padding + BOUNDS_MARGIN;
  const weight = load<f64>(leg, LEG_HEIGHT_WEIGHT * 8);
  if (missesBall(mx, my * weight, mz, hx, hy * weight, hz, reach)) return false;
  return !missesBoxes(target, mx, my, mz, hx, hy, hz, padding, reach);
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
