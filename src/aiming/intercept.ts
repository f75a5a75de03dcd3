import { interceptTime } from "../math/intercept.ts";
import { type Point, Vec3, type VectorLike } from "../math/vector.ts";
import { vector } from "../schema/compound.ts";
import { amount, readArguments } from "../schema/field.ts";

export interface InterceptProblem {
  origin: VectorLike;
  /** Rounds inherit it. */
  shooterVelocity?: VectorLike;
  target: VectorLike;
  targetVelocity?: VectorLike;
  /** Muzzle speed. */
  speed: number;
}

export interface AimSolution {
  /** A unit vector to point the gun along. */
  direction: Point;
  /** Seconds of flight. */
  time: number;
}

export const INTERCEPT_FIELDS = {
  origin: vector(),
  shooterVelocity: vector(),
  target: vector(),
  targetVelocity: vector(),
  speed: amount(0),
};

/** Where to point a gun so that a straight round meets a target of constant velocity, or null if none can. */
export function solveIntercept(problem: InterceptProblem): AimSolution | null {
  const given = readArguments("solveIntercept", INTERCEPT_FIELDS, problem, ["target", "speed"]);
  const offset = new Vec3().fromTriple(given.target).subtract(new Vec3().fromTriple(given.origin));
  const velocity = new Vec3().fromTriple(given.targetVelocity).subtract(new Vec3().fromTriple(given.shooterVelocity));
  const time = interceptTime(offset, velocity, given.speed);
  if (Number.isNaN(time)) return null;
  if (offset.addScaled(velocity, time).normalize().isZero()) offset.z = 1;
  return { direction: offset.toPoint(), time };
}
