// `Targets.sweepRows` and the test in `Grid.update`, for the solids that went straight through the whole pass.
import {
  BOUNDS_MARGIN,
  FOOTPRINT_LENGTH,
  LEG_END,
  LEG_HEIGHT_WEIGHT,
  LEG_LENGTH,
  LEG_REACH,
  LEG_START,
  LEG_VELOCITY,
} from "../../space/layout";
import { CURVED, ROUND } from "../../world/flags";
import { SET_DT, SET_STEP_START } from "../abi";
import { number, setNumber, setWord, word } from "./access";
import * as at from "./memory";

/** Writes one axis of a leg, and returns half of its travel. */
function lay(leg: usize, axis: i32, place: f64, speed: f64, dt: f64): f64 {
  setNumber(leg, axis, place - speed * dt);
  setNumber(leg, LEG_VELOCITY + axis, speed);
  return speed * dt * 0.5;
}

function isWithin(room: usize, axis: i32, middle: f64, extent: f64): i32 {
  return i32(middle - extent >= number(room, axis)) & i32(middle + extent <= number(room, axis + 3));
}

/** Lists the rows that it has left untouched, and ~row for each that has left its cells. Returns how many. */
export function sweep(first: i32, end: i32): i32 {
  const dt = number(at.settings, SET_DT);
  let count = 0;
  for (let row = first; row < end; row++) {
    const index = word(at.indexes, row);
    if (index < 0) continue;
    const isNew = number(at.since, index) > number(at.settings, SET_STEP_START);
    if (isNew || word(at.flags, index) & (ROUND | CURVED) || word(at.areEndless, row)) {
      setWord(at.listed, count++, row);
      continue;
    }
    const leg = at.legs + row * LEG_LENGTH * 8;
    const halfX = lay(leg, 0, number(at.x, index), number(at.vx, index), dt);
    const halfY = lay(leg, 1, number(at.y, index), number(at.vy, index), dt);
    const halfZ = lay(leg, 2, number(at.z, index), number(at.vz, index), dt);
    const remaining = number(at.remaining, index);
    setNumber(leg, LEG_START, 0);
    setNumber(leg, LEG_END, remaining >= dt ? dt : 0 + remaining);
    setNumber(leg, LEG_REACH, number(at.reaches, row));
    setNumber(leg, LEG_HEIGHT_WEIGHT, 1);

    const x = number(leg, 0) + halfX;
    const y = number(leg, 1) + halfY;
    const z = number(leg, 2) + halfZ;
    const rounding = BOUNDS_MARGIN + (abs(x) + abs(y) + abs(z)) * 1e-12;
    const extent = number(at.reaches, row) + sqrt(halfX * halfX + halfY * halfY + halfZ * halfZ) + rounding;
    const footprint = at.footprints + row * FOOTPRINT_LENGTH * 8;
    setNumber(footprint, 0, x);
    setNumber(footprint, 1, y);
    setNumber(footprint, 2, z);
    setNumber(footprint, 3, extent);
    setNumber(footprint, 4, extent);
    const room = at.rooms + row * 6 * 8;
    setWord(at.listed, count, ~row);
    count += 1 - (isWithin(room, 0, x, extent) & isWithin(room, 1, y, extent) & isWithin(room, 2, z, extent));
  }
  return count;
}
