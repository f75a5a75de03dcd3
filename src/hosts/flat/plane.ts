// A flat host's x and y are the world's x and z. Its rotation is radians from +X toward its +Y.
import type { Entity } from "../../api/types.ts";
import { quatOf } from "../../math/quaternion.ts";
import { type Point, Vec3 } from "../../math/vector.ts";
import { quote } from "../../schema/problems.ts";
import { type Facing, type Forward, facingOf } from "../frame.ts";

export interface FlatPoint {
  x: number;
  y: number;
}

export interface FlatPose extends FlatPoint {
  /** Radians; 0 faces +X. */
  rotation: number;
}

/** A payload or a hit, with its place, normal and velocity on the screen's plane. */
export type Flattened<Payload> = Omit<Payload, "z" | "nz" | "vz">;

function requirePoint(call: string, point: Readonly<FlatPoint>): void {
  if (Number.isFinite(point?.x) && Number.isFinite(point.y)) return;
  throw new TypeError(`${call}: x and y must be numbers, not ${quote(point?.x)} and ${quote(point?.y)}`);
}

/** A place, direction or velocity of the scene, as the world's calls take it. */
export function toWorld(point: Readonly<FlatPoint>): Point {
  requirePoint("toWorld", point);
  return { x: point.x, y: 0, z: point.y };
}

/** A spot on a sprite that faces +X, as a `muzzle`, a Mount's `offset` or a part's `center` takes it. */
export function toOffset(point: Readonly<FlatPoint>): Point {
  requirePoint("toOffset", point);
  return { x: 0 - point.y, y: 0, z: point.x };
}

/** A copy of a point, a hit or an event's payload, whose `y`, `ny` and `vy` are the scene's. */
export function toScene<Payload extends object>(payload: Payload): Flattened<Payload> {
  const given = payload as Record<string, unknown>;
  const flat = { ...given };
  for (const prefix of ["", "n", "v"]) {
    if (typeof given[`${prefix}z`] !== "number") continue;
    // A component's view keeps its props behind getters, which a spread passes over.
    flat[`${prefix}x`] = given[`${prefix}x`];
    flat[`${prefix}y`] = given[`${prefix}z`];
    delete flat[`${prefix}z`];
  }
  return flat as Flattened<Payload>;
}

/** Where an entity is in the scene, and which way it faces. */
export function placeOf(entity: Entity): FlatPose {
  const pose: number[] = [];
  entity.readPose(pose);
  const [x, , z, qx, qy, qz, w] = pose;
  const nose = quatOf({ x: qx, y: qy, z: qz, w }).rotate(new Vec3().set(0, 0, 1));
  return { x, y: z, rotation: Math.atan2(nose.z, nose.x) };
}

/** A sprite's nose lies in its plane, and its top faces the viewer. */
export function flatFacingOf(given: Forward | Readonly<FlatPoint> = "+x"): Facing {
  const vector = given as Partial<Point> | null;
  const isPair = Array.isArray(given) ? given.length === 2 : typeof given === "object" && vector?.z === undefined;
  const inSpace = isPair ? [...(Array.isArray(given) ? given : [vector?.x, vector?.y]), 0] : given;
  const { forward, up } = facingOf(inSpace as Forward);
  if (forward.z !== 0) throw new TypeError(`A sprite faces along x or y, such as "-y" for up, not ${quote(given)}.`);
  return { forward, up: up.set(0, 0, -1) };
}
