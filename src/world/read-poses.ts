// Poses for drawing between steps. They are worked back from the present, so a step keeps no copy of the last.

import { IN_PLAY, SPINS } from "./flags.ts";
import type { Handle } from "./handle.ts";
import { Motion } from "./motion.ts";
import type { Pool } from "./pool.ts";
import type { Simulation } from "./simulation.ts";
import { POSE_COLUMNS } from "./store.ts";

export type PoseArray = Float32Array | Float64Array | number[];

/** The numbers in one pose: x, y, z, then the quaternion's x, y, z, w. */
export const POSE_LENGTH = 7;

export class PoseReader {
  /** How far behind the present the picture is. */
  lag = 0;
  private readonly sim: Simulation;
  private readonly motion = new Motion();

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  /** Writes the poses in play among some indexes, and returns where in `out` it stopped. */
  write(first: number, end: number, out: PoseArray, offset: number): number {
    const { motion, lag } = this;
    const { time } = this.sim;
    const { flags, columns } = this.sim.store;
    const { x, y, z, vx, vy, vz, qx, qy, qz, qw, since } = columns;
    let at = offset;
    for (let index = first; index < end; index++) {
      if (!(flags[index] & IN_PLAY)) continue;
      const age = time - since[index];
      const back = age >= lag ? lag : Math.max(0, age);
      out[at] = x[index] - vx[index] * back;
      out[at + 1] = y[index] - vy[index] * back;
      out[at + 2] = z[index] - vz[index] * back;
      const squared = qx[index] * qx[index] + qy[index] * qy[index] + qz[index] * qz[index] + qw[index] * qw[index];
      if (flags[index] & SPINS || Math.abs(squared - 1) > 1e-9) {
        motion.load(columns, index).seconds = -back;
        const { orientation } = motion.coastOrientation();
        out[at + 3] = orientation.x;
        out[at + 4] = orientation.y;
        out[at + 5] = orientation.z;
        out[at + 6] = orientation.w;
      } else {
        out[at + 3] = qx[index];
        out[at + 4] = qy[index];
        out[at + 5] = qz[index];
        out[at + 6] = qw[index];
      }
      at += POSE_LENGTH;
    }
    return at;
  }
}

function readerFor(sim: Simulation, poses: number, out: PoseArray, alpha: number): PoseReader {
  if (!(alpha >= 0 && alpha <= 1)) throw new RangeError(`alpha must be from 0 to 1, not ${alpha}.`);
  if (!Array.isArray(out) && !(out?.length >= poses * POSE_LENGTH)) {
    throw new RangeError(`The array must hold ${poses * POSE_LENGTH} numbers: ${POSE_LENGTH} for each pose.`);
  }
  const reader = sim.use(PoseReader);
  reader.lag = (1 - alpha) * sim.stepLength;
  return reader;
}

export function readPoolPoses(sim: Simulation, pool: Pool, out: PoseArray, alpha: number): number {
  const reader = readerFor(sim, pool.inPlay, out, alpha);
  let at = 0;
  for (let block = 0; block < pool.blocks.length; block++) {
    const { start, end, inPlay } = pool.blocks[block];
    if (inPlay > 0) at = reader.write(start, end, out, at);
  }
  return at / POSE_LENGTH;
}

export function readEntityPose(entity: Handle, out: PoseArray, alpha: number): void {
  const reader = readerFor(entity.sim, 1, out, alpha);
  if (entity.active) reader.write(entity.index, entity.index + 1, out, 0);
  else for (const [at, name] of POSE_COLUMNS.entries()) out[at] = entity.column(name);
}

export type SlotArray = Int32Array | Uint32Array | Float64Array | number[];

export function readSlots({ store }: Simulation, { blocks, inPlay }: Pool, out: SlotArray): number {
  if (!Array.isArray(out) && !(out?.length >= inPlay)) throw new RangeError(`The array must hold ${inPlay} numbers.`);
  const { flags } = store;
  let count = 0;
  for (const { start, end, toSlot } of blocks) {
    for (let index = start; index < end && count < inPlay; index++)
      if (flags[index] & IN_PLAY) out[count++] = index + toSlot;
  }
  return count;
}
