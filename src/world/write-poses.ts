// Poses that a game writes in bulk.

import { cosDegrees, RADIANS_PER_DEGREE, sinDegrees } from "../math/elementary.ts";
import { Quat } from "../math/quaternion.ts";
import { LIMITS } from "../schema/limits.ts";
import { suggest } from "../schema/names.ts";
import { quote } from "../schema/problems.ts";
import { IN_PLAY, KINEMATIC, MOVES, TARGET } from "./flags.ts";
import type { Block, Pool } from "./pool.ts";
import { notePosed } from "./pose.ts";
import type { Simulation } from "./simulation.ts";

const STRIDES = { xz: 2, xzYaw: 3, xyz: 3, xyzq: 7 };

export type PoseLayout = keyof typeof STRIDES;

export const strideOf = (layout: PoseLayout): number => STRIDES[layout];

function refuse(pool: Pool, slot: number, numbers: ArrayLike<number>, at: number): never {
  const cause =
    at >= numbers.length
      ? `the array has ${numbers.length} numbers, which is too few for it`
      : `number ${at} must be finite and within ±${LIMITS.magnitude}, not ${quote(numbers[at])}`;
  throw new RangeError(`writePoses: slot ${slot} of ${quote(pool.name)} is in play, and ${cause}`);
}

function check(pool: Pool, flags: Int32Array, numbers: ArrayLike<number>, stride: number): void {
  const limit = LIMITS.magnitude;
  for (let block = 0; block < pool.blocks.length; block++) {
    const { start, end, toSlot, inPlay } = pool.blocks[block];
    for (let index = start; index < end && inPlay > 0; index++) {
      if (!(flags[index] & IN_PLAY)) continue;
      const first = (index + toSlot) * stride;
      for (let at = first; at < first + stride; at++) {
        const value = numbers[at];
        if (!(typeof value === "number" && Math.abs(value) <= limit)) refuse(pool, index + toSlot, numbers, at);
      }
      if (stride === 7 && !(numbers[first + 3] || numbers[first + 4] || numbers[first + 5] || numbers[first + 6])) {
        throw new RangeError(`writePoses: slot ${index + toSlot} of ${quote(pool.name)} has a quaternion of all zeros`);
      }
    }
  }
}

const q = new Quat();

function turnBlock(
  { store }: Simulation,
  { start, end, toSlot }: Block,
  numbers: ArrayLike<number>,
  layout: PoseLayout,
): void {
  const { qx, qy, qz, qw } = store.columns;

  for (let index = start; index < end; index++) {
    if (!(store.flags[index] & IN_PLAY)) continue;
    const at = (index + toSlot) * STRIDES[layout];
    if (layout === "xyzq") q.set(numbers[at + 3], numbers[at + 4], numbers[at + 5], numbers[at + 6]).normalize();
    else if (qx[index] === 0 && qz[index] === 0)
      q.set(0, sinDegrees(numbers[at + 2] / 2), 0, cosDegrees(numbers[at + 2] / 2));
    else {
      const [down, , roll] = q.set(qx[index], qy[index], qz[index], qw[index]).normalize().toEuler();
      q.fromEuler(down, numbers[at + 2] * RADIANS_PER_DEGREE, roll);
    }
    qx[index] = q.x;
    qy[index] = q.y;
    qz[index] = q.z;
    qw[index] = q.w;
  }
}

/** The numbers have been checked. */
function placeSlots(sim: Simulation, pool: Pool, numbers: ArrayLike<number>, layout: PoseLayout): void {
  const { flags, columns } = sim.store;
  const { x, y, z } = columns;
  const stride = STRIDES[layout];
  const hasHeight = layout === "xyz" || layout === "xyzq";
  for (let block = 0; block < pool.blocks.length; block++) {
    const { start, end, toSlot, inPlay } = pool.blocks[block];
    if (inPlay === 0) continue;
    for (let index = start, at = (start + toSlot) * stride; index < end; index++, at += stride) {
      if (!(flags[index] & IN_PLAY)) continue;
      notePosed(sim, index);
      x[index] = numbers[at] + 0;
      if (hasHeight) y[index] = numbers[at + 1] + 0;
      z[index] = numbers[hasHeight ? at + 2 : at + 1] + 0;
    }
    if (layout === "xzYaw" || layout === "xyzq") turnBlock(sim, pool.blocks[block], numbers, layout);
  }
  sim.store.moves++;
}

export function writePoses(sim: Simulation, pool: Pool, numbers: ArrayLike<number>, layout: PoseLayout): void {
  if (!Object.hasOwn(STRIDES, layout)) {
    throw new TypeError(`writePoses: ${quote(layout)} is no layout${suggest(String(layout), Object.keys(STRIDES))}`);
  }
  if (typeof numbers?.length !== "number")
    throw new TypeError(`writePoses: needs an array of numbers, not ${quote(numbers)}`);
  check(pool, sim.store.flags, numbers, STRIDES[layout]);
  if ((pool.blueprint.sheet.traits & (TARGET | KINEMATIC | MOVES)) === TARGET) {
    sim.hint(
      `writePoses: ${quote(pool.name)} has no Kinematic, so its hulls jump, and are neither swept nor led; add one`,
    );
  }
  sim.act(() => placeSlots(sim, pool, numbers, layout), ["poses", pool, numbers, layout]);
}
