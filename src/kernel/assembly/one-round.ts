// The second look, at a round that is new, is ending or is near something. Its sums are those of `RoundFlight`.
import { EMPLACED, FLYING, FRESH, IN_BARREL } from "../../world/flags";
import { STEP_EDGE } from "../../world/timing";
import { SET_DRAG, SET_DT, SET_SENSES, SET_TIME } from "../abi";
import { number, setNumber, setWord, word } from "./access";
import { mayMeet } from "./cull";
import { positionGain, pushOf, sagGain, solveDrag, velocityGain } from "./curve";
import {
  flags,
  fromX,
  fromY,
  fromZ,
  ownerLife,
  radius,
  remaining,
  settings,
  since,
  vx,
  vy,
  vz,
  x,
  y,
  z,
} from "./memory";

export const MOVED = i32.MIN_VALUE;

/** Returns MOVED, or `index` if it left the round untouched, or ~index if it moved it to the end of its life. */
export function flyOne(index: i32, barred: i32, isCurved: bool): i32 {
  const kind = word(flags, index);
  if ((kind & FLYING) !== FLYING) return MOVED;
  if (kind & barred) return index;
  const dt = number(settings, SET_DT);
  const elapsed = kind & FRESH ? number(since, index) - number(settings, SET_TIME) : 0;
  const start = Math.max(elapsed, 0);
  const beyond = start + number(remaining, index) - dt;
  const span = (beyond < 0 ? dt + beyond : dt) - start;
  if (start >= dt - STEP_EDGE) return index;

  const px = number(x, index);
  const py = number(y, index);
  const pz = number(z, index);
  const owner = number(ownerLife, index);
  let girth = max(number(radius, index), number(settings, SET_SENSES));
  if (kind & IN_BARREL) {
    const bx = number(fromX, index);
    const by = number(fromY, index);
    const bz = number(fromZ, index);
    if (mayMeet(bx, by, bz, px - bx, py - by, pz - bz, start, 0, girth, owner)) return index;
  }
  if (span > 1e-13) {
    let dx = number(vx, index) * span;
    let dy = number(vy, index) * span;
    let dz = number(vz, index) * span;
    let ax: f64 = 0;
    let ay: f64 = 0;
    let az: f64 = 0;
    if (isCurved) {
      solveDrag(span);
      const drag = number(settings, SET_DRAG);
      ax = load<f64>(pushOf(index, 0)) - drag * number(vx, index);
      ay = load<f64>(pushOf(index, 1)) - drag * number(vy, index);
      az = load<f64>(pushOf(index, 2)) - drag * number(vz, index);
      dx += ax * positionGain;
      dy += ay * positionGain;
      dz += az * positionGain;
      girth += (abs(ax) + abs(ay) + abs(az)) * sagGain;
    }
    if (mayMeet(px, py, pz, dx, dy, dz, start, span, girth, owner)) return index;
    setNumber(x, index, px + dx);
    setNumber(y, index, py + dy);
    setNumber(z, index, pz + dz);
    if (isCurved) {
      setNumber(vx, index, number(vx, index) + ax * velocityGain);
      setNumber(vy, index, number(vy, index) + ay * velocityGain);
      setNumber(vz, index, number(vz, index) + az * velocityGain);
    }
  }
  setNumber(remaining, index, beyond);
  if (kind & FRESH) {
    setWord(flags, index, kind & ~(FRESH | IN_BARREL | EMPLACED));
    setNumber(fromX, index, px);
    setNumber(fromY, index, py);
    setNumber(fromZ, index, pz);
  }
  return beyond < 0 ? ~index : MOVED;
}
