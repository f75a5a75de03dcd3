// The vector kernel, in AssemblyScript. It moves the rounds that surely meet nothing, and lists the rest untouched.
import { FLYING } from "../../world/flags";
import { BATCH, CURVES, FALLS, GROUP, LONGEST_RUN, STRAIGHT } from "../abi";
import { setWord, word } from "./access";
import { chordAt } from "./chord";
import { cull } from "./cull";
import { beginBatch, beginRun, bend } from "./curve";
import { fall } from "./fall";
import { flyGroup } from "./group";
import { flags, levels, listed } from "./memory";
import { flyQuads } from "./quads";

export { coast } from "./bodies";
export { launch } from "./launch";
export * from "./memory";
export { sweep } from "./rows";

/**
 * Fills `listed`, in order, with the index of each round left to the exact code, or ~index if it only expires. A round
 * with any of the flags `barred` is always left to it.
 */
export function stream(first: i32, end: i32, barred: i32, flight: i32, arePushesOwn: bool): i32 {
  beginRun(first, arePushesOwn);
  const rounds = listed + (LONGEST_RUN << 2);
  const isCurved = flight !== STRAIGHT;
  let count = 0;
  for (let from = first; from < end; from += BATCH) {
    const to = min(end, from + BATCH);
    beginBatch(from);
    if (flight === CURVES) bend(from, to);
    if (flight === FALLS) fall(from, to);
    const left = lookFirst(from, to, barred, isCurved, rounds);
    for (let done = 0; done < left; done += GROUP) {
      count += flyGroup(rounds + (done << 2), min(GROUP, left - done), barred, isCurved, listed + (count << 2));
    }
  }
  return count;
}

/** Moves what it can of a batch. Writes the other rounds' indexes to `rounds`, and returns how many. */
function lookFirst(first: i32, end: i32, barred: i32, isCurved: bool, rounds: usize): i32 {
  const doubts = rounds + ((BATCH + 4) << 2);
  const inQuads = end - ((end - first) & 3);
  const doubted =
    levels > 1
      ? flyAnyQuads(first, inQuads, barred, isCurved, doubts)
      : isCurved
        ? flyCurvedQuads(first, inQuads, barred, doubts)
        : flyStraightQuads(first, inQuads, barred, doubts);
  let count = 0;
  for (let at = 0; at < doubted; at++) {
    const quad = word(doubts, at);
    count = noteLane(rounds, count, quad, 0);
    count = noteLane(rounds, count, quad, 1);
    count = noteLane(rounds, count, quad, 2);
    count = noteLane(rounds, count, quad, 3);
  }
  for (let index = inQuads; index < end; index++) {
    setWord(rounds, count, index);
    count += i32((word(flags, index) & FLYING) === FLYING);
  }
  return count;
}

function noteLane(rounds: usize, count: i32, quad: i32, lane: i32): i32 {
  setWord(rounds, count, (quad >> 4) + lane);
  return count + ((quad >> lane) & 1);
}

/** Whether the first chord, which the caller has written, surely meets no target. */
export function misses(): bool {
  const chord = chordAt(0);
  chord.flight = chord;
  chord.isDoubted = 0;
  cull(0, 1);
  return !chord.isDoubted;
}

// Exported only so that they stay functions of their own, each with all the registers.
export function flyStraightQuads(first: i32, end: i32, barred: i32, doubts: usize): i32 {
  return inline.always(flyQuads(first, end, barred, true, false, doubts));
}

export function flyCurvedQuads(first: i32, end: i32, barred: i32, doubts: usize): i32 {
  return inline.always(flyQuads(first, end, barred, true, true, doubts));
}

export function flyAnyQuads(first: i32, end: i32, barred: i32, isCurved: bool, doubts: usize): i32 {
  return inline.always(flyQuads(first, end, barred, false, isCurved, doubts));
}
