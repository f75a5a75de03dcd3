// The second look, at rounds that are new, are ending or are near something. Its sums are those of `RoundFlight`.
// Each stage goes through the whole group, so that the processor waits for many rounds' memory at once.
import { EMPLACED, FRESH, IN_BARREL } from "../../world/flags";
import { STEP_EDGE } from "../../world/timing";
import { GROUP, SET_DT, SET_SENSES } from "../abi";
import { number, setNumber, setWord, word } from "./access";
import { Chord, chordAt } from "./chord";
import { cull } from "./cull";
import { curveOf, DX, DY, DZ, END_VX, END_VY, END_VZ, GIRTH } from "./curve";
import * as at from "./memory";
import { beyondOf, spanOf, startOf } from "./span";

/** `Flyer` flies no shorter chord. */
const SHORTEST_SPAN = 1e-13;

/** Returns how many of `rounds` it wrote to `list`: each that it left untouched, and ~index for each that expires. */
export function flyGroup(rounds: usize, count: i32, barred: i32, isCurved: bool, list: usize): i32 {
  const barrels = takeUp(rounds, count, barred, isCurved);
  cull(0, count);
  if (barrels > 0) cull(GROUP, GROUP + barrels);
  return advance(rounds, count, isCurved, list);
}

/** Lays a chord for each round, and returns how many barrels it laid. */
function takeUp(rounds: usize, count: i32, barred: i32, isCurved: bool): i32 {
  const dt = number(at.settings, SET_DT);
  const senses = number(at.settings, SET_SENSES);
  let barrels = 0;
  for (let nth = 0; nth < count; nth++) {
    const index = word(rounds, nth);
    const kind = word(at.flags, index);
    const chord = chordAt(nth);
    const start = startOf(index);
    const beyond = beyondOf(index, start);
    const span = spanOf(start, beyond);
    chord.flight = chord;
    chord.isDoubted = (kind & barred) | i32(start >= dt - STEP_EDGE) | i32(!(span > SHORTEST_SPAN));
    chord.start = start;
    chord.span = span;
    chord.beyond = beyond;
    chord.owner = number(at.ownerLife, index);
    chord.x = number(at.x, index);
    chord.y = number(at.y, index);
    chord.z = number(at.z, index);
    if (isCurved) {
      const curve = curveOf(index);
      chord.dx = load<f64>(curve, DX);
      chord.dy = load<f64>(curve, DY);
      chord.dz = load<f64>(curve, DZ);
      chord.girth = load<f64>(curve, GIRTH);
    } else {
      const radius = number(at.radius, index);
      chord.dx = number(at.vx, index) * span;
      chord.dy = number(at.vy, index) * span;
      chord.dz = number(at.vz, index) * span;
      chord.girth = max(radius, senses);
    }
    if (kind & IN_BARREL) layBarrel(chordAt(GROUP + barrels++), chord, index);
  }
  return barrels;
}

function layBarrel(barrel: Chord, flight: Chord, index: i32): void {
  barrel.flight = flight;
  barrel.x = number(at.fromX, index);
  barrel.y = number(at.fromY, index);
  barrel.z = number(at.fromZ, index);
  barrel.dx = flight.x - barrel.x;
  barrel.dy = flight.y - barrel.y;
  barrel.dz = flight.z - barrel.z;
  barrel.start = flight.start;
  barrel.span = 0;
  barrel.girth = flight.girth;
  barrel.owner = flight.owner;
}

function advance(rounds: usize, count: i32, isCurved: bool, list: usize): i32 {
  let listed = 0;
  for (let nth = 0; nth < count; nth++) {
    const index = word(rounds, nth);
    const chord = chordAt(nth);
    if (chord.isDoubted) {
      setWord(list, listed++, index);
      continue;
    }
    setNumber(at.x, index, chord.x + chord.dx);
    setNumber(at.y, index, chord.y + chord.dy);
    setNumber(at.z, index, chord.z + chord.dz);
    if (isCurved) {
      setNumber(at.vx, index, load<f64>(curveOf(index), END_VX));
      setNumber(at.vy, index, load<f64>(curveOf(index), END_VY));
      setNumber(at.vz, index, load<f64>(curveOf(index), END_VZ));
    }
    setNumber(at.remaining, index, chord.beyond);
    const kind = word(at.flags, index);
    if (kind & FRESH) {
      setWord(at.flags, index, kind & ~(FRESH | IN_BARREL | EMPLACED));
      setNumber(at.fromX, index, chord.x);
      setNumber(at.fromY, index, chord.y);
      setNumber(at.fromZ, index, chord.z);
    }
    if (chord.beyond < 0) setWord(list, listed++, ~index);
  }
  return listed;
}
