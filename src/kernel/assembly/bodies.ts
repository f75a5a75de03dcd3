// `Bodies.move`, for those that were there as the pass began and go straight through it.
import { turnsLittle } from "../../math/small-turn";
import { CURVED, FRESH, KINEMATIC, SPINS } from "../../world/flags";
import { SET_DT, SET_TIME } from "../abi";
import { number, setNumber, setWord, word } from "./access";
import * as at from "./memory";
import { coastOrientation, saveOrientation } from "./turn";

/** Takes `count` indexes in `listed`. It leaves there those that it did not move, and returns how many. */
export function coast(count: i32): i32 {
  const dt = number(at.settings, SET_DT);
  let left = 0;
  for (let nth = 0; nth < count; nth++) {
    const index = word(at.listed, nth);
    const kind = word(at.flags, index);
    const turnsSlowly = turnsLittle(number(at.wx, index), number(at.wy, index), number(at.wz, index), dt);
    if (kind & (CURVED | FRESH) || number(at.since, index) > number(at.settings, SET_TIME) || !turnsSlowly) {
      setWord(at.listed, left++, index);
      continue;
    }
    if ((kind & (SPINS | KINEMATIC)) !== KINEMATIC) {
      inline.always(coastOrientation(index, dt, true));
      saveOrientation(index);
    }
    setNumber(at.x, index, number(at.x, index) + number(at.vx, index) * dt);
    setNumber(at.y, index, number(at.y, index) + number(at.vy, index) * dt);
    setNumber(at.z, index, number(at.z, index) + number(at.vz, index) * dt);
  }
  return left;
}
