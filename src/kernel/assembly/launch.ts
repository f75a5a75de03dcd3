// The sums of a MachineGun's `aim`, for many shots. Which guns fire, when, and into which slots is settled before.
import {
  GUN_BLUEPRINT,
  GUN_DAMAGE,
  GUN_KEY,
  GUN_LENGTH,
  GUN_MUZZLE,
  GUN_OWNER,
  GUN_SHOTS,
  GUN_SPEED,
  GUN_SPREAD,
  SET_LIFE,
  SET_TIME,
} from "../abi";
import { number, setNumber, whole, word } from "./access";
import * as at from "./memory";
import { difference, squaredLength, times } from "./pairs";
import { coastOrientation, saveOrientation, turnW, turnX, turnY, turnZ } from "./turn";

function scramble(bits: i32): i32 {
  const first = (bits ^ (bits >>> 16)) * 0x21f0aaad;
  const second = (first ^ (first >>> 15)) * 0x735a2d97;
  return second ^ (second >>> 15);
}

/** `draw`, in [-1, 1). */
function drawSigned(key: i32, nth: i32): f64 {
  return f64(scramble(scramble(nth * 0x9e3779b9 + key) ^ key)) * (1.0 / 2147483648.0);
}

function doubledCross(a: f64, u: v128, b: f64, v: v128): v128 {
  const cross = difference(a, u, b, v);
  return f64x2.add(cross, cross);
}

/** One axis of `Quat.rotate`. */
function rotated(was: v128, own: v128, a: f64, u: v128, b: f64, v: v128): v128 {
  return f64x2.add(was, f64x2.sub(f64x2.add(times(turnW, own), times(a, u)), times(b, v)));
}

/** Writes one axis of a round. `turned` is its bore and its muzzle. */
function place(round: i32, gun: i32, instant: f64, turned: v128, speed: f64, x: usize, vx: usize, from: usize): void {
  const velocity = number(vx, gun);
  const breech = instant === 0 ? number(x, gun) : number(x, gun) + velocity * instant;
  setNumber(from, round, breech);
  setNumber(x, round, f64x2.extract_lane(turned, 1) + breech);
  setNumber(vx, round, velocity + f64x2.extract_lane(turned, 0) * speed);
}

function copy(column: usize, round: i32, blueprint: i32): void {
  setNumber(column, round, number(column, blueprint));
}

export function launch(count: i32): void {
  for (let shot = 0; shot < count; shot++) {
    const row = at.gunRows + word(at.shotGuns, shot) * GUN_LENGTH * 8;
    const gun = whole(row, 0);
    const round = word(at.shotSlots, shot);
    const instant = number(at.shotTimes, shot);
    inline.always(coastOrientation(gun, instant, instant !== 0));

    const key = whole(row, GUN_KEY);
    const shots = number(row, GUN_SHOTS);
    const nth = 2 * whole(row, GUN_SHOTS);
    const spread = number(row, GUN_SPREAD);
    setNumber(row, GUN_SHOTS, shots + 1);
    // The bore and the muzzle are turned at once, one in each lane.
    const x = f64x2(drawSigned(key, nth) * spread, number(row, GUN_MUZZLE));
    const y = f64x2(drawSigned(key, nth + 1) * spread, number(row, GUN_MUZZLE + 1));
    const z = f64x2(1, number(row, GUN_MUZZLE + 2));
    const tx = doubledCross(turnY, z, turnZ, y);
    const ty = doubledCross(turnZ, x, turnX, z);
    const tz = doubledCross(turnX, y, turnY, x);
    const worldX = rotated(x, tx, turnY, tz, turnZ, ty);
    const worldY = rotated(y, ty, turnZ, tx, turnX, tz);
    const worldZ = rotated(z, tz, turnX, ty, turnY, tx);
    const squared = squaredLength(worldX, worldY, worldZ);
    const speed = number(row, GUN_SPEED) / sqrt(f64x2.extract_lane(squared, 0));
    place(round, gun, instant, worldX, speed, at.x, at.vx, at.fromX);
    place(round, gun, instant, worldY, speed, at.y, at.vy, at.fromY);
    place(round, gun, instant, worldZ, speed, at.z, at.vz, at.fromZ);
    saveOrientation(round);
  }
  // A loop of their own: a processor fetches ahead for only so many columns at once.
  for (let shot = 0; shot < count; shot++) {
    const row = at.gunRows + word(at.shotGuns, shot) * GUN_LENGTH * 8;
    const round = word(at.shotSlots, shot);
    const blueprint = whole(row, GUN_BLUEPRINT);
    copy(at.wx, round, blueprint);
    copy(at.wy, round, blueprint);
    copy(at.wz, round, blueprint);
    copy(at.remaining, round, blueprint);
    copy(at.radius, round, blueprint);
    copy(at.latency, round, blueprint);
    const damage = number(row, GUN_DAMAGE);
    setNumber(at.damage, round, damage < 0 ? number(at.damage, blueprint) : damage);
    setNumber(at.ownerLife, round, number(row, GUN_OWNER));
    setNumber(at.since, round, number(at.settings, SET_TIME) + number(at.shotTimes, shot));
    setNumber(at.life, round, number(at.settings, SET_LIFE) + shot);
  }
}
