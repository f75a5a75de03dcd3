// The second look, at rounds that are new, are ending or are near something. Its sums are those of `RoundFlight`.
// Each stage goes through the whole group, so that the processor waits for many rounds' memory at once.
import { EMPLACED, FRESH, IN_BARREL } from "../../world/flags";
import { STEP_EDGE } from "../../world/timing";
import { CURVES, FALLS, GROUP, SET_DRAG, SET_DT, SET_SENSES, SET_TIME, STRAIGHT } from "../abi";
import { number, setNumber, setWord, word } from "./access";
import { Chord, chordAt } from "./chord";
import { cull } from "./cull";
import { positionGain, pushOf, sagGain, solveDrag, velocityGain } from "./curve";
import { fall } from "./fall";
import * as at from "./memory";

/** `Flyer` flies no shorter chord. */
const SHORTEST_SPAN = 1e-13;

/** Returns how many of `rounds` it wrote to `list`: each that it left untouched, and ~index for each that expires. */
export function flyGroup(rounds: usize, count: i32, barred: i32, flight: i32, list: usize): i32 {
  const barrels = takeUp(rounds, count, barred, flight);
  if (flight === CURVES) bend(rounds, count);
  if (flight === FALLS) fall(count);
  cull(0, count);
  if (barrels > 0) cull(GROUP, GROUP + barrels);
  return advance(rounds, count, flight, list);
}

/** Lays a straight chord for each round, and returns how many barrels it laid. */
function takeUp(rounds: usize, count: i32, barred: i32, flight: i32): i32 {
  const dt = number(at.settings, SET_DT);
  const senses = number(at.settings, SET_SENSES);
  let barrels = 0;
  for (let nth = 0; nth < count; nth++) {
    const index = word(rounds, nth);
    const kind = word(at.flags, index);
    const chord = chordAt(nth);
    const elapsed = kind & FRESH ? number(at.since, index) - number(at.settings, SET_TIME) : 0;
    const start = elapsed > 0 ? elapsed : 0;
    const beyond = start + number(at.remaining, index) - dt;
    const span = (beyond < 0 ? dt + beyond : dt) - start;
    const radius = number(at.radius, index);
    chord.flight = chord;
    chord.isDoubted = (kind & barred) | i32(start >= dt - STEP_EDGE) | i32(!(span > SHORTEST_SPAN));
    chord.start = start;
    chord.span = span;
    chord.beyond = beyond;
    chord.girth = radius > senses ? radius : senses;
    chord.owner = number(at.ownerLife, index);
    chord.x = number(at.x, index);
    chord.y = number(at.y, index);
    chord.z = number(at.z, index);
    const vx = number(at.vx, index);
    const vy = number(at.vy, index);
    const vz = number(at.vz, index);
    chord.dx = vx * span;
    chord.dy = vy * span;
    chord.dz = vz * span;
    if (flight !== STRAIGHT) {
      chord.vx = vx;
      chord.vy = vy;
      chord.vz = vz;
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

/** `Trajectory.planUnder`. */
function bend(rounds: usize, count: i32): void {
  const drag = number(at.settings, SET_DRAG);
  for (let nth = 0; nth < count; nth++) {
    const index = word(rounds, nth);
    const chord = chordAt(nth);
    solveDrag(chord.span);
    const ax = load<f64>(pushOf(index, 0)) - drag * chord.vx;
    const ay = load<f64>(pushOf(index, 1)) - drag * chord.vy;
    const az = load<f64>(pushOf(index, 2)) - drag * chord.vz;
    chord.dx += ax * positionGain;
    chord.dy += ay * positionGain;
    chord.dz += az * positionGain;
    chord.vx += ax * velocityGain;
    chord.vy += ay * velocityGain;
    chord.vz += az * velocityGain;
    chord.girth += (abs(ax) + abs(ay) + abs(az)) * sagGain;
  }
}

function advance(rounds: usize, count: i32, flight: i32, list: usize): i32 {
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
    if (flight !== STRAIGHT) {
      setNumber(at.vx, index, chord.vx);
      setNumber(at.vy, index, chord.vy);
      setNumber(at.vz, index, chord.vz);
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
