// Where parts stand within their hull. A posed hull keeps its table, and has the poses beside it as plain numbers.

import { Quat } from "../math/quaternion.ts";
import { Shape } from "../space/shape.ts";
import type { PartDef } from "./part-defs.ts";

/** x, y, z, qx, qy, qz, qw. A quaternion of zeros stands for a def that has no `q`. */
export const PART_POSE_LENGTH = 7;

export interface PosedTable {
  readonly defs: readonly PartDef[];
  readonly poses: readonly number[] | undefined;
}

export function restPoses(defs: readonly PartDef[]): number[] {
  return defs.flatMap(({ center, q }) => [...center, ...(q ? [q.x, q.y, q.z, q.w] : [0, 0, 0, 0])]);
}

const isTurned = (poses: readonly number[], at: number): boolean =>
  poses[at + 6] !== 0 || poses[at + 5] !== 0 || poses[at + 4] !== 0 || poses[at + 3] !== 0;

/** A part's def, as it now stands. */
export function posedDef({ defs, poses }: PosedTable, part: number): PartDef {
  if (poses === undefined) return defs[part];
  const at = part * PART_POSE_LENGTH;
  const center = Object.freeze([poses[at], poses[at + 1], poses[at + 2]] as const);
  if (!isTurned(poses, at)) return Object.freeze({ ...defs[part], center });
  const q = Object.freeze({ x: poses[at + 3], y: poses[at + 4], z: poses[at + 5], w: poses[at + 6] });
  return Object.freeze({ ...defs[part], center, q });
}

export function posedDefs(table: PosedTable): readonly PartDef[] {
  return table.poses === undefined ? table.defs : Object.freeze(table.defs.map((_, part) => posedDef(table, part)));
}

/** A part's shape, where the part now stands. */
export function placeShape(rest: Shape, poses: readonly number[], part: number): Shape {
  const at = part * PART_POSE_LENGTH;
  const shape = new Shape(rest.half);
  shape.isBox = rest.isBox;
  shape.radius = rest.radius;
  shape.center.set(poses[at], poses[at + 1], poses[at + 2]);
  if (isTurned(poses, at))
    shape.orientation = new Quat().set(poses[at + 3], poses[at + 4], poses[at + 5], poses[at + 6]);
  return shape;
}
