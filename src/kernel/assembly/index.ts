// The vector kernel, in AssemblyScript. It moves the rounds that surely meet nothing, and lists the rest untouched.
import { BATCH, LONGEST_RUN, SET_DT, SET_SEGMENT } from "../abi";
import { number, setWord, word } from "./access";
import { mayMeet } from "./cull";
import { beginRun, solveDrag } from "./curve";
import { levels, listed, settings } from "./memory";
import { flyOne, MOVED } from "./one-round";
import { flyQuads } from "./quads";

export { launch } from "./launch";
export * from "./memory";

/**
 * Fills `listed`, in order, with the index of each round left to the exact code, or ~index if it only expires. A round
 * with any of the flags `barred` is always left to it.
 */
export function stream(first: i32, end: i32, barred: i32, isCurved: bool, arePushesOwn: bool): i32 {
  beginRun(first, arePushesOwn);
  const doubts = listed + (LONGEST_RUN << 2);
  let count = 0;
  for (let from = first; from < end; from += BATCH) {
    const to = min(end, from + BATCH);
    const odd = (to - from) & 3;
    if (isCurved) solveDrag(number(settings, SET_DT));
    const doubted =
      isCurved || levels > 1
        ? flyAnyQuads(from, to, barred, isCurved, doubts)
        : flySimpleQuads(from, to, barred, doubts);
    setWord(doubts, doubted, ((to - odd) << 4) | ((1 << odd) - 1));
    for (let at = 0; at <= doubted; at++) {
      const quad = word(doubts, at);
      for (let lanes = quad & 15; lanes !== 0; lanes &= lanes - 1) {
        const outcome = flyOne((quad >> 4) + ctz(lanes), barred, isCurved);
        setWord(listed, count, outcome);
        count += i32(outcome !== MOVED);
      }
    }
  }
  return count;
}

/** Whether the segment in `settings` surely meets no target. */
export function misses(): bool {
  const at = settings + (SET_SEGMENT << 3);
  return !mayMeet(
    number(at, 0),
    number(at, 1),
    number(at, 2),
    number(at, 3),
    number(at, 4),
    number(at, 5),
    number(at, 6),
    number(at, 7),
    number(at, 8),
    number(at, 9),
  );
}

// Exported only so that they stay functions of their own, each with all the registers.
export function flySimpleQuads(first: i32, end: i32, barred: i32, doubts: usize): i32 {
  return inline.always(flyQuads(first, end, barred, true, false, doubts));
}

export function flyAnyQuads(first: i32, end: i32, barred: i32, isCurved: bool, doubts: usize): i32 {
  return inline.always(flyQuads(first, end, barred, false, isCurved, doubts));
}
