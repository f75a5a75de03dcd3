// Rapier comes in several builds, so the game hands over its own, and it is known here only by its shape.

import { type Point, Vec3 } from "../math/vector.ts";
import type { LevelRaycast } from "../space/level.ts";
import type { LevelOptions } from "./level/mesh-raycast.ts";

export type { LevelOptions };

interface RapierModule {
  version(): string;
  Ball: new (radius: number) => unknown;
  Ray: new (origin: Point, direction: Point) => unknown;
  QueryFilterFlags: { EXCLUDE_SENSORS: number };
}

interface RapierWorld<Collider> {
  castRayAndGetNormal(...query: unknown[]): { collider: Collider; timeOfImpact: number; normal: Point } | null;
  castShape(...query: unknown[]): { collider: Collider; time_of_impact: number; normal1: Point } | null;
}

/** Before 0.13 the casts take other arguments, and in 0.13 the flag that leaves sensors out has the wrong value. */
const OLDEST_MINOR = 14;

function requireVersion(version: string): void {
  const [major, minor] = version.split(".").map(Number);
  if (major === 0 && minor < OLDEST_MINOR)
    throw new Error(`rapierRaycast needs Rapier 0.${OLDEST_MINOR} or later, not ${version}.`);
}

/** The cosine above which two directions are one. */
const HEAD_ON = 0.9999;

const UNTURNED = Object.freeze({ x: 0, y: 0, z: 0, w: 1 });

/** Rapier works in 32-bit floats. A round stops this short of a surface, so that a bounce starts outside it. */
const skinAt = ({ x, y, z }: Point, distance: number): number =>
  1e-4 + 5e-7 * (distance + Math.max(Math.abs(x), Math.abs(y), Math.abs(z)));

/** In a direction that no level is likely to be built along. */
function nudged(from: Point, distance: number): Point {
  const skin = skinAt(from, distance);
  return { x: from.x + 0.83 * skin, y: from.y + 0.47 * skin, z: from.z + 0.19 * skin };
}

/**
 * The `raycast` option for a Rapier world: all its colliders but sensors, as of its last `step`. An `obstacleId` is the
 * collider's handle as text, unless `id` names it.
 */
export function rapierRaycast<Collider extends { handle: number }>(
  rapier: RapierModule,
  physics: RapierWorld<Collider>,
  { filter, id = ({ handle }) => String(handle), material }: LevelOptions<Collider> = {},
): LevelRaycast {
  if (!rapier?.Ball || !physics?.castShape) throw new TypeError("Expected the Rapier module, and then its world.");
  requireVersion(rapier.version());
  // Rapier keeps a collider for any answer but `false` itself.
  const keeps = filter && ((collider: Collider): boolean => !!filter(collider));
  const only = [rapier.QueryFilterFlags.EXCLUDE_SENSORS, undefined, undefined, undefined, keeps];
  const direction = new Vec3();
  const normal = new Vec3();

  function cast(from: Point, reach: number, radius: number) {
    if (!(radius > 0)) return physics.castRayAndGetNormal(new rapier.Ray(from, direction), reach, true, ...only);
    // Not stopping at penetration lets a ball leave a surface that it starts on.
    const hit = physics.castShape(from, UNTURNED, direction, new rapier.Ball(radius), 0, reach, false, ...only);
    return hit && { collider: hit.collider, timeOfImpact: hit.time_of_impact, normal: hit.normal1 };
  }

  /** A ray that comes exactly to a box's edge, as at a seam, is given its own reverse as a normal. */
  function lookBeside(from: Point, length: number): void {
    const hit = cast(nudged(from, length), length + 9 * skinAt(from, length), 0);
    if (!hit || hit.timeOfImpact === 0) return;
    const { x, y, z } = hit.normal;
    if (x * normal.x + y * normal.y + z * normal.z < HEAD_ON) normal.set(x, y, z);
  }

  return (from, to, radius) => {
    const length = direction.set(to.x - from.x, to.y - from.y, to.z - from.z).length();
    if (length === 0) return null;
    direction.normalize();
    const hit = cast(from, length + skinAt(from, length), radius);
    if (!hit) return null;
    normal.set(hit.normal.x, hit.normal.y, hit.normal.z);
    if (!(radius > 0) && normal.dot(direction) < -HEAD_ON) lookBeside(from, length);
    // A ray that starts inside a collider has no normal.
    if (!(normal.length() > 0.5)) normal.copy(direction).scale(-1);
    const steepness = Math.max(Math.abs(normal.normalize().dot(direction)), 0.01);
    const distance = hit.timeOfImpact - skinAt(from, hit.timeOfImpact) / steepness;
    const fraction = Math.min(1, Math.max(0, distance) / length);
    return { fraction, normal: normal.toPoint(), id: id(hit.collider), material: material?.(hit.collider) };
  };
}
