// The integrator's stride under `GravityField.addPull`, operation for operation, for two rounds at a time.
import { LONGEST_RUN, SET_DRAG, SET_DT, SET_MASSES, SET_SCALE_PER_SPAN, SET_WELLS, WELL_LENGTH } from "../abi";
import { whole } from "./access";
import { curveOf, DX, DY, DZ, END_VX, END_VY, END_VZ, GIRTH, PLANE, setGirths } from "./curve";
import * as at from "./memory";
import { lessTimes, pairAt, plusTimes, roughLength, setting, squaredLength, times } from "./pairs";
import { isWholePair, spansOfPair, startsOfPair } from "./span";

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

/** One axis of `Well.offset`, given the address of that axis of the well's place. */
function offset(point: v128, axis: usize, time: v128, drop: v128): v128 {
  const coasted = lessTimes(
    f64x2.sub(point, v128.load64_splat(axis)),
    v128.load64_splat(axis, offsetof<Well>("vx")),
    time,
  );
  return lessTimes(coasted, v128.load64_splat(axis, offsetof<Well>("ax")), drop);
}

// Further planes: each round's start and span, the acceleration and velocity of its last trial, and its first pull.
const START = GIRTH + PLANE;
const SPAN = START + PLANE;
const TRIAL_A = SPAN + PLANE;
const TRIAL_V = TRIAL_A + 3 * PLANE;
const PULL = TRIAL_V + 3 * PLANE;

/**
 * Fills the planes of a batch. A round that the integrator would not take in one stride gets an endless girth. Each
 * stage goes through the whole batch, since within one round every sum waits for the last.
 */
export function fall(first: i32, end: i32): void {
  for (let index = first; index < end; index += 2) {
    const isWhole = isWholePair(index);
    v128.store(curveOf(index), isWhole ? f64x2.splat(0) : startsOfPair(index), START);
    v128.store(curveOf(index), isWhole ? setting(SET_DT) : spansOfPair(index), SPAN);
  }
  inline.always(evaluate(first, end, true, 0, 1));
  for (let stage = 1; stage <= 3; stage++)
    inline.always(evaluate(first, end, false, stage < 3 ? 0.5 : 1, stage < 3 ? 2 : 1));
  for (let index = first; index < end; index += 2) inline.always(finish(index));
}

/** Tries each round a share of its span ahead. The planes of its chord and its end velocity gather the slopes. */
function evaluate(first: i32, end: i32, isFirst: bool, share: f64, weight: f64): void {
  const wellsEnd = at.wells + whole(at.settings, SET_MASSES) * WELL_LENGTH * 8;
  const drag = setting(SET_DRAG);
  const weights = f64x2.splat(weight);
  for (let index = first, curve = curveOf(first); index < end; index += 2, curve += 16) {
    let time = v128.load(curve, START);
    let x = pairAt(at.x, index);
    let y = pairAt(at.y, index);
    let z = pairAt(at.z, index);
    let vx = pairAt(at.vx, index);
    let vy = pairAt(at.vy, index);
    let vz = pairAt(at.vz, index);
    if (!isFirst) {
      const ahead = f64x2.mul(v128.load(curve, SPAN), f64x2.splat(share));
      time = f64x2.add(time, ahead);
      x = plusTimes(x, v128.load(curve, TRIAL_V), ahead);
      y = plusTimes(y, v128.load(curve, TRIAL_V + PLANE), ahead);
      z = plusTimes(z, v128.load(curve, TRIAL_V + 2 * PLANE), ahead);
      vx = plusTimes(vx, v128.load(curve, TRIAL_A), ahead);
      vy = plusTimes(vy, v128.load(curve, TRIAL_A + PLANE), ahead);
      vz = plusTimes(vz, v128.load(curve, TRIAL_A + 2 * PLANE), ahead);
    }
    v128.store(curve, vx, TRIAL_V);
    v128.store(curve, vy, TRIAL_V + PLANE);
    v128.store(curve, vz, TRIAL_V + 2 * PLANE);
    v128.store(curve, isFirst ? vx : plusTimes(v128.load(curve, DX), vx, weights), DX);
    v128.store(curve, isFirst ? vy : plusTimes(v128.load(curve, DY), vy, weights), DY);
    v128.store(curve, isFirst ? vz : plusTimes(v128.load(curve, DZ), vz, weights), DZ);

    const drop = times(0.5, f64x2.mul(time, time));
    let ax = lessTimes(v128.load(at.pushes), vx, drag);
    let ay = lessTimes(v128.load(at.pushes, LONGEST_RUN * 8), vy, drag);
    let az = lessTimes(v128.load(at.pushes, LONGEST_RUN * 16), vz, drag);
    for (let row = at.wells; row < wellsEnd; row += WELL_LENGTH * 8) {
      const awayX = offset(x, row, time, drop);
      const awayY = offset(y, row + 8, time, drop);
      const awayZ = offset(z, row + 16, time, drop);
      const core = v128.load64_splat(row, offsetof<Well>("core"));
      const distance = f64x2.pmax(f64x2.sqrt(squaredLength(awayX, awayY, awayZ)), core);
      const mass = v128.load64_splat(row, offsetof<Well>("mass"));
      const pull = f64x2.div(mass, f64x2.mul(f64x2.mul(distance, distance), distance));
      ax = lessTimes(ax, awayX, pull);
      ay = lessTimes(ay, awayY, pull);
      az = lessTimes(az, awayZ, pull);
    }
    v128.store(curve, ax, TRIAL_A);
    v128.store(curve, ay, TRIAL_A + PLANE);
    v128.store(curve, az, TRIAL_A + 2 * PLANE);
    v128.store(curve, isFirst ? ax : plusTimes(v128.load(curve, END_VX), ax, weights), END_VX);
    v128.store(curve, isFirst ? ay : plusTimes(v128.load(curve, END_VY), ay, weights), END_VY);
    v128.store(curve, isFirst ? az : plusTimes(v128.load(curve, END_VZ), az, weights), END_VZ);
    if (isFirst) v128.store(curve, roughLength(ax, ay, az), PULL);
  }
}

function finish(index: i32): void {
  const curve = curveOf(index);
  const span = v128.load(curve, SPAN);
  const sixth = f64x2.div(span, f64x2.splat(6));
  const vx = pairAt(at.vx, index);
  const vy = pairAt(at.vy, index);
  const vz = pairAt(at.vz, index);
  const dx = f64x2.mul(v128.load(curve, DX), sixth);
  const dy = f64x2.mul(v128.load(curve, DY), sixth);
  const dz = f64x2.mul(v128.load(curve, DZ), sixth);
  const gainX = f64x2.mul(v128.load(curve, END_VX), sixth);
  const gainY = f64x2.mul(v128.load(curve, END_VY), sixth);
  const gainZ = f64x2.mul(v128.load(curve, END_VZ), sixth);
  v128.store(curve, dx, DX);
  v128.store(curve, dy, DY);
  v128.store(curve, dz, DZ);
  v128.store(curve, f64x2.add(gainX, vx), END_VX);
  v128.store(curve, f64x2.add(gainY, vy), END_VY);
  v128.store(curve, f64x2.add(gainZ, vz), END_VZ);

  const turn = f64x2.pmax(roughLength(gainX, gainY, gainZ), f64x2.mul(v128.load(curve, PULL), span));
  // The integrator takes a quarter of this product. The rest is room for rounding.
  const sag = f64x2.mul(f64x2.mul(turn, span), f64x2.splat(0.2501));
  const drop = roughLength(lessTimes(dx, vx, span), lessTimes(dy, vy, span), lessTimes(dz, vz, span));
  const areFar = inline.always(areFarFromWells(index, v128.load(curve, START), span, f64x2.add(sag, drop)));
  setGirths(index, v128.bitselect(sag, f64x2.splat(Infinity), areFar));
}

/** For each of two rounds, whether its time scale allows the whole span, and it meets no well in that. */
function areFarFromWells(index: i32, time: v128, span: v128, stray: v128): v128 {
  const count = whole(at.settings, SET_WELLS);
  const drop = times(0.5, f64x2.mul(time, time));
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
    // Passing slowly, it covers at most the share STRIDE of the distance, which is far less than a tenth.
    const staysClear = f64x2.lt(f64x2.add(f64x2.splat(well.reach), stray), f64x2.mul(distance, f64x2.splat(0.9)));
    areFar = v128.and(v128.and(passesSlowly, orbitsSlowly), v128.and(staysClear, areFar));
  }
  return areFar;
}
