// Firing, motion and expiry in typed arrays, for peers that only answer "does this path hit a ship?".
import { MUZZLE_OFFSET, MUZZLE_SPEED, ROUND_LIFE, randomSource, SPREAD, STEP } from "../support/workload.mjs";

// A round is x, y, z, vx, vy, vz, and these.
const LIFE = 6;
const OWNER = 7;
const STRIDE = 8;

/** Writes `(x, y, z)` turned by the quaternion at `q[at]` into `out`; with `sign` −1, turned back. */
export function rotate(out, q, at, sign, x, y, z) {
  const qx = sign * q[at];
  const qy = sign * q[at + 1];
  const qz = sign * q[at + 2];
  const qw = q[at + 3];
  const tx = 2 * (qy * z - qz * y);
  const ty = 2 * (qz * x - qx * z);
  const tz = 2 * (qx * y - qy * x);
  out[0] = x + qw * tx + qy * tz - qz * ty;
  out[1] = y + qw * ty + qz * tx - qx * tz;
  out[2] = z + qw * tz + qx * ty - qy * tx;
}

function turnInOneStep({ spin }) {
  const rate = Math.hypot(...spin);
  return [...spin.map((value) => (value / rate) * Math.sin((rate * STEP) / 2)), Math.cos((rate * STEP) / 2)];
}

/** A peer extends this with `hits(rounds, at, seconds, owner)`, and `shipsMoved()` if it keeps poses of its own. */
export class PlainSwarm {
  #between = randomSource(3);
  #vector = new Float64Array(3);
  #end = 0;
  #hitCount = 0;

  constructor({ ships, slots, fireRate }) {
    this.shipCount = ships.length;
    this.positions = Float64Array.from(ships.flatMap(({ position }) => position));
    this.orientations = Float64Array.from(ships.flatMap(({ orientation }) => orientation));
    this.velocities = Float64Array.from(ships.flatMap(({ velocity }) => velocity));
    this.turns = Float64Array.from(ships.flatMap(turnInOneStep));
    this.cooldowns = Float64Array.from(ships, ({ cooldown }) => cooldown);
    this.interval = 1 / fireRate;
    this.rounds = new Float64Array(slots * STRIDE);
  }

  count() {
    return this.#hitCount;
  }

  inFlight() {
    return this.#end / STRIDE;
  }

  shipsMoved() {}

  step() {
    for (let ship = 0; ship < this.shipCount; ship++) this.#moveShip(ship);
    this.shipsMoved();
    for (let at = this.#end - STRIDE; at >= 0; at -= STRIDE) this.#fly(at, STEP);
    for (let ship = 0; ship < this.shipCount; ship++) {
      let due = this.cooldowns[ship];
      for (; due < STEP; due += this.interval) this.#fly(this.#launch(ship), STEP - due);
      this.cooldowns[ship] = due - STEP;
    }
  }

  #moveShip(ship) {
    for (let axis = 3 * ship; axis < 3 * ship + 3; axis++) this.positions[axis] += this.velocities[axis] * STEP;
    const { orientations: q, turns: t } = this;
    const at = 4 * ship;
    const x = t[at + 3] * q[at] + t[at] * q[at + 3] + t[at + 1] * q[at + 2] - t[at + 2] * q[at + 1];
    const y = t[at + 3] * q[at + 1] + t[at + 1] * q[at + 3] + t[at + 2] * q[at] - t[at] * q[at + 2];
    const z = t[at + 3] * q[at + 2] + t[at + 2] * q[at + 3] + t[at] * q[at + 1] - t[at + 1] * q[at];
    q[at + 3] = t[at + 3] * q[at + 3] - t[at] * q[at] - t[at + 1] * q[at + 1] - t[at + 2] * q[at + 2];
    q[at] = x;
    q[at + 1] = y;
    q[at + 2] = z;
  }

  #launch(ship) {
    const at = this.#end;
    const aim = this.#vector;
    const x = this.#between(-SPREAD, SPREAD);
    const y = this.#between(-SPREAD, SPREAD);
    const norm = 1 / Math.sqrt(x * x + y * y + 1);
    rotate(aim, this.orientations, 4 * ship, 1, x * norm, y * norm, norm);
    for (let axis = 0; axis < 3; axis++) {
      this.rounds[at + axis] = this.positions[3 * ship + axis] + aim[axis] * MUZZLE_OFFSET;
      this.rounds[at + 3 + axis] = this.velocities[3 * ship + axis] + aim[axis] * MUZZLE_SPEED;
    }
    this.rounds[at + LIFE] = ROUND_LIFE;
    this.rounds[at + OWNER] = ship;
    this.#end += STRIDE;
    return at;
  }

  #fly(at, seconds) {
    const { rounds } = this;
    const hasHit = this.hits(rounds, at, Math.min(seconds, rounds[at + LIFE]), rounds[at + OWNER] | 0);
    if (hasHit) this.#hitCount++;
    for (let axis = at; axis < at + 3; axis++) rounds[axis] += rounds[axis + 3] * seconds;
    rounds[at + LIFE] -= seconds;
    if (!hasHit && rounds[at + LIFE] > 0) return;
    this.#end -= STRIDE;
    rounds.copyWithin(at, this.#end, this.#end + STRIDE);
  }
}
