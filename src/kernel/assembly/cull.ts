// Finds the targets in each chord's cells of the grid.
import {
  BITS_PER_BUCKET_LOG,
  CORNER_REACH,
  HASH_LEVEL_SHIFT,
  HASH_X,
  HASH_Y,
  HASH_Z,
  LEG_LENGTH,
  LEG_LIFE,
} from "../../space/layout";
import { MOST_PROBES, SET_ROUND_REACH } from "../abi";
import { number, rounded, word } from "./access";
import { mayMeet } from "./bounds";
import { afterChords, Chord, chordAt } from "./chord";
import { bits, buckets, entries, legs, levels, scales, settings, shift } from "./memory";

/** A longer walk through the grid is left to the exact code, which may ask every target instead. */
const MOST_PIECES = 512;

function cell(place: f64, scale: f64): i32 {
  return rounded(place * scale);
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
