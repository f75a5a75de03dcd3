import type { Quaternion } from "../math/quaternion.ts";
import type { Point, VectorLike } from "../math/vector.ts";
import { vector } from "../schema/compound.ts";
import { type InputsOf, readGiven } from "../schema/field.ts";
import { isObject } from "../schema/names.ts";
import type { Handle } from "./handle.ts";
import { fromAngles, Transform6DOFComponent } from "./pose.ts";

/** Any of Transform6DOF's props, or just a place. */
export type PoseInput = (InputsOf<typeof Transform6DOFComponent.fields> & { position?: VectorLike }) | VectorLike;

const FIELDS = { ...Transform6DOFComponent.fields, position: vector(), center: vector() };

/** Reads a pose that a call was given, and throws if it is wrong. */
export function readPose(entity: Handle, raw: unknown): Partial<Point & { q: Quaternion }> {
  const isPlace = Array.isArray(raw) || (isObject(raw) && "x" in raw && "length" in raw);
  const given = entity.sim.read((root) =>
    readGiven(FIELDS, isPlace ? { position: raw } : raw, root.about({ entity: entity.id, component: "pose" })),
  );
  const [x, y, z] = given.position ?? given.center ?? [given.x, given.y, given.z];
  const hasAngles = "yaw" in given || "pitch" in given || "roll" in given;
  return { x, y, z, q: given.q ?? (hasAngles ? Object.freeze(fromAngles(given)) : undefined) };
}
