import type { Limits } from "../../aiming/fire-control.ts";
import { atan2, clamp, cosDegrees, RADIANS_PER_DEGREE, sinDegrees } from "../../math/elementary.ts";
import { Quat } from "../../math/quaternion.ts";
import { Vec3 } from "../../math/vector.ts";
import type { Turret } from "./props.ts";

/** The same angle, from -180 to 180. */
const wrapped = (degrees: number): number => degrees - 360 * Math.round(degrees / 360);

/** A heading in degrees, in the frame that a turret stands in. */
class Bearing {
  yaw = 0;
  pitch = 0;

  along({ x, y, z }: Vec3): this {
    this.yaw = atan2(x, z) / RADIANS_PER_DEGREE;
    this.pitch = atan2(y, Math.sqrt(x * x + z * z)) / RADIANS_PER_DEGREE;
    return this;
  }

  toDirection(out: Vec3): Vec3 {
    const level = cosDegrees(this.pitch);
    return out.set(sinDegrees(this.yaw) * level, sinDegrees(this.pitch), cosDegrees(this.yaw) * level);
  }
}

/** How one turret turns on its deck, within its limits. */
export class Traverse implements Limits {
  readonly canTurn = true;
  readonly spread = 2;
  /** The orientation of its parent, or none. */
  readonly deck = new Quat();
  readonly bearing = new Bearing();
  turret!: Turret;

  private readonly goal = new Bearing();
  private readonly local = new Vec3();

  confine(direction: Vec3): void {
    const { minPitch, maxPitch, minYaw, maxYaw } = this.turret;
    if (maxPitch - minPitch === 180 && maxYaw - minYaw >= 360) return;
    if (this.setGoal(direction)) this.deck.rotate(this.goal.toDirection(direction));
  }

  /** Sets `bearing` from a direction in the world. */
  startFrom(bore: Vec3): void {
    this.bearing.along(this.deck.unrotate(this.local.copy(bore)));
  }

  /** Turns `bearing` toward a direction by at most some degrees, and returns whether it got there. */
  slew(direction: Vec3, degrees: number): boolean {
    const { goal, bearing } = this;
    const { minYaw, maxYaw } = this.turret;
    this.setGoal(direction);
    // The short way round may lead through where it may not point.
    const sideways =
      maxYaw - minYaw >= 360 ? wrapped(goal.yaw - bearing.yaw) : this.offCenter(goal.yaw) - this.offCenter(bearing.yaw);
    const upward = goal.pitch - bearing.pitch;
    // Yaw moves the barrel less the higher it points, and not at all straight up.
    const flattest = clamp(0, Math.min(goal.pitch, bearing.pitch), Math.max(goal.pitch, bearing.pitch));
    const across = sideways * cosDegrees(flattest);
    const needed = Math.sqrt(across * across + upward * upward);
    const share = needed <= degrees + 1e-9 ? 1 : degrees / needed;
    bearing.yaw = wrapped(bearing.yaw + sideways * share);
    bearing.pitch += upward * share;
    return share === 1;
  }

  /** Returns whether the limits moved it. */
  private setGoal(direction: Vec3): boolean {
    const { minPitch, maxPitch, minYaw, maxYaw } = this.turret;
    const goal = this.goal.along(this.deck.unrotate(this.local.copy(direction)));
    const half = (maxYaw - minYaw) / 2;
    const off = this.offCenter(goal.yaw);
    if (Math.abs(off) <= half && goal.pitch >= minPitch && goal.pitch <= maxPitch) return false;
    goal.yaw += clamp(off, -half, half) - off;
    goal.pitch = clamp(goal.pitch, minPitch, maxPitch);
    return true;
  }

  private offCenter(yaw: number): number {
    return wrapped(yaw - (this.turret.minYaw + this.turret.maxYaw) / 2);
  }
}
