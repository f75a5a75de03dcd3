// Which part of the pass a round flies, as `RoundFlight.begin` and `takeUp` have it.
import { FRESH } from "../../world/flags";
import { SET_DT, SET_TIME } from "../abi";
import { number, word } from "./access";
import { flags, remaining, settings, since } from "./memory";
import { pairAt, setting } from "./pairs";

export function startOf(index: i32): f64 {
  return word(flags, index) & FRESH ? Math.max(0, number(since, index) - number(settings, SET_TIME)) : 0;
}

/** Its life beyond the pass's end. */
export function beyondOf(index: i32, start: f64): f64 {
  return start + number(remaining, index) - number(settings, SET_DT);
}

export function spanOf(start: f64, beyond: f64): f64 {
  const dt = number(settings, SET_DT);
  return (beyond < 0 ? dt + beyond : dt) - start;
}

/** The flags of a round and the next, together. */
export function flagsOfPair(index: i32): i32 {
  return word(flags, index) | word(flags, index + 1);
}

export function isWholePair(index: i32): bool {
  return !(flagsOfPair(index) & FRESH) && i64x2.all_true(f64x2.ge(pairAt(remaining, index), setting(SET_DT)));
}

export function startsOfPair(index: i32): v128 {
  return f64x2(startOf(index), startOf(index + 1));
}

export function spansOfPair(index: i32): v128 {
  const first = startOf(index);
  const second = startOf(index + 1);
  return f64x2(spanOf(first, beyondOf(index, first)), spanOf(second, beyondOf(index + 1, second)));
}
