// The integrator's stride under `GravityField.addPull`, operation for operation, for two rounds at a time.
import { IN_PLAY } from "../../world/flags";
import { SET_DRAG, SET_DT, SET_MASSES, SET_SCALE_PER_SPAN, SET_WELLS, WELL_LENGTH } from "../abi";
import { number } from "./access";
import { curveOf, DX, DY, DZ, END_VX, END_VY, END_VZ, pushOf, setGirths } from "./curve";
import * as at from "./memory";
import { lessTimes, pairAt, plusTimes, roughLength, setting, squaredLength } from "./pairs";
import { flagsOfPair, isWholePair, spansOfPair, startsOfPair } from "./span";

/** A row of `wells`. */
@unmanaged
class Well {
  x: f64;
  y: f64;
  z: f64;
  vx: f64;
  vy: f64;
  vz: f64;
  ax: f64;
  ay: f64;
  az: f64;
  mass: f64;
  /** The pull grows no more within this distance. */
  core: f64;
  /** A round touches it at this distance. */
  reach: f64;
}

function wellAt(nth: i32): Well {
  return changetype<Well>(at.wells + nth * WELL_LENGTH * 8);
}

function halved(pair: v128): v128 {
  return f64x2.mul(pair, f64x2.splat(0.5));
}

/** One axis of `Well.offset`, given the address of that axis of the well's place. */
function offset(point: v128, axis: usize, time: v128, drop: v128): v128 {
  const coasted = lessTimes(f64x2.sub(point, v128.load64_splat(axis)), v128.load64_splat(axis, 24), time);
  return lessTimes(coasted, v128.load64_splat(axis, 48), drop);
}

let ax = f64x2.splat(0);
let ay = f64x2.splat(0);
let az = f64x2.splat(0);

/** Sets `ax`, `ay` and `az`. */
function evaluate(x: v128, y: v128, z: v128, vx: v128, vy: v128, vz: v128, time: v128, masses: i32): void {
  const drag = setting(SET_DRAG);
  const drop = halved(f64x2.mul(time, time));
  let sumX = lessTimes(pushOf(0, 0), vx, drag);
  let sumY = lessTimes(pushOf(0, 1), vy, drag);
  let sumZ = lessTimes(pushOf(0, 2), vz, drag);
  for (let nth = 0; nth < masses; nth++) {
    const well = wellAt(nth);
    const awayX = offset(x, changetype<usize>(well), time, drop);
    const awayY = offset(y, changetype<usize>(well) + 8, time, drop);
    const awayZ = offset(z, changetype<usize>(well) + 16, time, drop);
    const distance = f64x2.pmax(f64x2.sqrt(squaredLength(awayX, awayY, awayZ)), f64x2.splat(well.core));
    const pull = f64x2.div(f64x2.splat(well.mass), f64x2.mul(f64x2.mul(distance, distance), distance));
    sumX = lessTimes(sumX, awayX, pull);
    sumY = lessTimes(sumY, awayY, pull);
    sumZ = lessTimes(sumZ, awayZ, pull);
  }
  ax = sumX;
  ay = sumY;
  az = sumZ;
}

/** Fills the planes of a batch. A round that the integrator would not take in one stride gets an endless girth. */
export function fall(first: i32, end: i32): void {
  const masses = i32(number(at.settings, SET_MASSES));
  for (let index = first; index < end; index += 2) {
    if (!(flagsOfPair(index) & IN_PLAY)) continue;
    const isWhole = isWholePair(index);
    const start = isWhole ? f64x2.splat(0) : startsOfPair(index);
    const span = isWhole ? setting(SET_DT) : spansOfPair(index);
    const x = pairAt(at.x, index);
    const y = pairAt(at.y, index);
    const z = pairAt(at.z, index);
    const firstX = pairAt(at.vx, index);
    const firstY = pairAt(at.vy, index);
    const firstZ = pairAt(at.vz, index);
    inline.always(evaluate(x, y, z, firstX, firstY, firstZ, start, masses));
    const pull = roughLength(ax, ay, az);
    let vx = firstX;
    let vy = firstY;
    let vz = firstZ;
    let dx = vx;
    let dy = vy;
    let dz = vz;
    let gainX = ax;
    let gainY = ay;
    let gainZ = az;
    for (let stage = 1; stage <= 3; stage++) {
      const ahead = stage < 3 ? halved(span) : span;
      const weight = f64x2.splat(stage < 3 ? 2 : 1);
      const placeX = plusTimes(x, vx, ahead);
      const placeY = plusTimes(y, vy, ahead);
      const placeZ = plusTimes(z, vz, ahead);
      vx = plusTimes(firstX, ax, ahead);
      vy = plusTimes(firstY, ay, ahead);
      vz = plusTimes(firstZ, az, ahead);
      inline.always(evaluate(placeX, placeY, placeZ, vx, vy, vz, f64x2.add(start, ahead), masses));
      dx = plusTimes(dx, vx, weight);
      dy = plusTimes(dy, vy, weight);
      dz = plusTimes(dz, vz, weight);
      gainX = plusTimes(gainX, ax, weight);
      gainY = plusTimes(gainY, ay, weight);
      gainZ = plusTimes(gainZ, az, weight);
    }
    const sixth = f64x2.div(span, f64x2.splat(6));
    dx = f64x2.mul(dx, sixth);
    dy = f64x2.mul(dy, sixth);
    dz = f64x2.mul(dz, sixth);
    vx = plusTimes(firstX, gainX, sixth);
    vy = plusTimes(firstY, gainY, sixth);
    vz = plusTimes(firstZ, gainZ, sixth);
    const turn = roughLength(f64x2.sub(vx, firstX), f64x2.sub(vy, firstY), f64x2.sub(vz, firstZ));
    // A little over the integrator's own, whose lengths are true.
    const sag = f64x2.mul(f64x2.pmax(turn, f64x2.mul(pull, span)), f64x2.mul(span, f64x2.splat(0.2501)));
    const drop = roughLength(lessTimes(dx, firstX, span), lessTimes(dy, firstY, span), lessTimes(dz, firstZ, span));
    const areFar = inline.always(areFarFromWells(index, start, span, f64x2.add(sag, drop)));
    const curve = curveOf(index);
    v128.store(curve, dx, DX);
    v128.store(curve, dy, DY);
    v128.store(curve, dz, DZ);
    v128.store(curve, vx, END_VX);
    v128.store(curve, vy, END_VY);
    v128.store(curve, vz, END_VZ);
    setGirths(index, v128.bitselect(sag, f64x2.splat(Infinity), areFar));
  }
}

/** For each of two rounds, whether its time scale allows the whole span, and it meets no well in that. */
function areFarFromWells(index: i32, time: v128, span: v128, stray: v128): v128 {
  const count = i32(number(at.settings, SET_WELLS));
  const drop = halved(f64x2.mul(time, time));
  const timeScale = f64x2.mul(span, setting(SET_SCALE_PER_SPAN));
  const squaredScale = f64x2.mul(timeScale, timeScale);
  let areFar = i64x2.splat(-1);
  for (let nth = 0; nth < count; nth++) {
    const well = wellAt(nth);
    const x = offset(pairAt(at.x, index), changetype<usize>(well), time, drop);
    const y = offset(pairAt(at.y, index), changetype<usize>(well) + 8, time, drop);
    const z = offset(pairAt(at.z, index), changetype<usize>(well) + 16, time, drop);
    const vx = f64x2.sub(pairAt(at.vx, index), f64x2.splat(well.vx));
    const vy = f64x2.sub(pairAt(at.vy, index), f64x2.splat(well.vy));
    const vz = f64x2.sub(pairAt(at.vz, index), f64x2.splat(well.vz));
    const squared = squaredLength(x, y, z);
    const distance = f64x2.sqrt(squared);
    const passesSlowly = f64x2.lt(f64x2.mul(squaredLength(vx, vy, vz), squaredScale), squared);
    const orbitsSlowly = f64x2.lt(f64x2.mul(f64x2.splat(well.mass), squaredScale), f64x2.mul(squared, distance));
    // Passing slowly, it covers far less than a tenth of the distance.
    const staysClear = f64x2.lt(f64x2.add(f64x2.splat(well.reach), stray), f64x2.mul(distance, f64x2.splat(0.9)));
    areFar = v128.and(v128.and(passesSlowly, orbitsSlowly), v128.and(staysClear, areFar));
  }
  return areFar;
}
