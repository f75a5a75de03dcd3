import type { Quaternion } from "../math/quaternion.ts";
import { Quat } from "../math/quaternion.ts";
import type { Point, VectorLike } from "../math/vector.ts";
import { vector } from "../schema/compound.ts";
import { type InputsOf, readGiven } from "../schema/field.ts";
import { LIMITS } from "../schema/limits.ts";
import { isObject, type Values } from "../schema/names.ts";
import type { Handle } from "./handle.ts";
import { fromAngles, Transform6DOFComponent } from "./pose.ts";

/** Any of Transform6DOF's props, or just a place. */
export type PoseInput = (InputsOf<typeof Transform6DOFComponent.fields> & { position?: VectorLike }) | VectorLike;

const FIELDS = { ...Transform6DOFComponent.fields, position: vector(), center: vector() };

type Pose = Partial<Point & { q: Quaternion }>;

const isInRange = (value: unknown): value is number => typeof value === "number" && Math.abs(value) <= LIMITS.magnitude;

/** The usual `{ x, y, z, q }`, if nothing is wrong with it. Games give thousands in each frame. */
function readUsualPose(raw: Values): Pose | undefined {
  for (const key in raw) if (key !== "x" && key !== "y" && key !== "z" && key !== "q") return undefined;
  const { x, y, z, q } = raw;
  if (!isInRange(x) || !isInRange(y) || !isInRange(z)) return undefined;
  if (q === undefined) return { x: x + 0, y: y + 0, z: z + 0, q };
  if (!isObject(q) || !isInRange(q.x) || !isInRange(q.y) || !isInRange(q.z) || !isInRange(q.w)) return undefined;
  if (q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w < 1e-200) return undefined;
  const turn = new Quat().set(q.x + 0, q.y + 0, q.z + 0, q.w + 0).normalize();
  return { x: x + 0, y: y + 0, z: z + 0, q: turn.toQuaternion() };
}

/** Reads a pose that a call was given, and throws if it is wrong. */
export function readPose(entity: Handle, raw: unknown): Pose {
  const usual = isObject(raw) ? readUsualPose(raw) : undefined;
  if (usual) return usual;
  const isPlace = Array.isArray(raw) || (isObject(raw) && "x" in raw && "length" in raw);
  const given = entity.sim.read((root) =>
    readGiven(FIELDS, isPlace ? { position: raw } : raw, root.about({ entity: entity.id, component: "pose" })),
  );
  const [x, y, z] = given.position ?? given.center ?? [given.x, given.y, given.z];
  const hasAngles = "yaw" in given || "pitch" in given || "roll" in given;
  return { x, y, z, q: given.q ?? (hasAngles ? Object.freeze(fromAngles(given)) : undefined) };
}
