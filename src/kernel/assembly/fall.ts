// The integrator's stride under `GravityField.addPull`, operation for operation, for two rounds at a time.
import { LONGEST_RUN, SET_DRAG, SET_MASSES, SET_SCALE_PER_SPAN, SET_WELLS, WELL_LENGTH } from "../abi";
import { number } from "./access";
import { Chord, chordAt } from "./chord";
import { pushes, settings, wells } from "./memory";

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
  return changetype<Well>(wells + nth * WELL_LENGTH * 8);
}

function plusTimes(a: v128, b: v128, factor: v128): v128 {
  return f64x2.add(a, f64x2.mul(b, factor));
}

function lessTimes(a: v128, b: v128, factor: v128): v128 {
  return f64x2.sub(a, f64x2.mul(b, factor));
}

function squaredLength(x: v128, y: v128, z: v128): v128 {
  return plusTimes(plusTimes(f64x2.mul(x, x), y, y), z, z);
}

function roughLength(x: v128, y: v128, z: v128): v128 {
  return f64x2.add(f64x2.add(f64x2.abs(x), f64x2.abs(y)), f64x2.abs(z));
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
  const drag = v128.load64_splat(settings, SET_DRAG * 8);
  const drop = halved(f64x2.mul(time, time));
  let sumX = lessTimes(v128.load(pushes), vx, drag);
  let sumY = lessTimes(v128.load(pushes, LONGEST_RUN * 8), vy, drag);
  let sumZ = lessTimes(v128.load(pushes, LONGEST_RUN * 16), vz, drag);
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

/** Replaces the straight chords of a group by those that its rounds fall along. */
export function fall(count: i32): void {
  const masses = i32(number(settings, SET_MASSES));
  for (let nth = 0; nth < count; nth += 2) {
    const a = chordAt(nth);
    const b = chordAt(min(nth + 1, count - 1));
    const x = f64x2(a.x, b.x);
    const y = f64x2(a.y, b.y);
    const z = f64x2(a.z, b.z);
    const firstX = f64x2(a.vx, b.vx);
    const firstY = f64x2(a.vy, b.vy);
    const firstZ = f64x2(a.vz, b.vz);
    const start = f64x2(a.start, b.start);
    const span = f64x2(a.span, b.span);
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
    const far = inline.always(areFarFromWells(a, b, f64x2.add(sag, drop)));
    a.isDoubted |= ~far & 1;
    b.isDoubted |= ~far & 2;
    setBoth(a, b, offsetof<Chord>("dx"), dx);
    setBoth(a, b, offsetof<Chord>("dy"), dy);
    setBoth(a, b, offsetof<Chord>("dz"), dz);
    setBoth(a, b, offsetof<Chord>("vx"), vx);
    setBoth(a, b, offsetof<Chord>("vy"), vy);
    setBoth(a, b, offsetof<Chord>("vz"), vz);
    setBoth(a, b, offsetof<Chord>("girth"), f64x2.add(f64x2(a.girth, b.girth), sag));
  }
}

function setBoth(a: Chord, b: Chord, field: usize, pair: v128): void {
  v128.store64_lane(changetype<usize>(a) + field, pair, 0);
  v128.store64_lane(changetype<usize>(b) + field, pair, 1);
}

/** A bit for each of two rounds: whether the integrator would take its span in one stride, and meet no well in it. */
function areFarFromWells(a: Chord, b: Chord, stray: v128): i32 {
  const count = i32(number(settings, SET_WELLS));
  const time = f64x2(a.start, b.start);
  const drop = halved(f64x2.mul(time, time));
  const timeScale = f64x2.mul(f64x2(a.span, b.span), v128.load64_splat(settings, SET_SCALE_PER_SPAN * 8));
  const squaredScale = f64x2.mul(timeScale, timeScale);
  let far = 3;
  for (let nth = 0; nth < count; nth++) {
    const well = wellAt(nth);
    const x = offset(f64x2(a.x, b.x), changetype<usize>(well), time, drop);
    const y = offset(f64x2(a.y, b.y), changetype<usize>(well) + 8, time, drop);
    const z = offset(f64x2(a.z, b.z), changetype<usize>(well) + 16, time, drop);
    const vx = f64x2(a.vx - well.vx, b.vx - well.vx);
    const vy = f64x2(a.vy - well.vy, b.vy - well.vy);
    const vz = f64x2(a.vz - well.vz, b.vz - well.vz);
    const squared = squaredLength(x, y, z);
    const distance = f64x2.sqrt(squared);
    const passesSlowly = f64x2.lt(f64x2.mul(squaredLength(vx, vy, vz), squaredScale), squared);
    const orbitsSlowly = f64x2.lt(f64x2.mul(f64x2.splat(well.mass), squaredScale), f64x2.mul(squared, distance));
    // Passing slowly, it covers far less than a tenth of the distance.
    const staysClear = f64x2.lt(f64x2.add(f64x2.splat(well.reach), stray), f64x2.mul(distance, f64x2.splat(0.9)));
    far &= i64x2.bitmask(v128.and(v128.and(passesSlowly, orbitsSlowly), staysClear));
  }
  return far;
}
