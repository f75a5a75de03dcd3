import { Vec3 } from "../../math/vector.ts";
import { transformDirection, transformPoint } from "../matrix.ts";
import { LEAST_RADIUS } from "./ball-sweep.ts";

/** Allows for rounding, as a share of the numbers in play. */
const ROUNDING = 1e-9;
/** Stands in for 1 / 0, which would make NaN of a path that lies in a box's face. */
const HUGE = 1e200;

/** Numbers to a box: the least x, y and z, and then the greatest. */
export const BOX = 6;

/**
 * The space that a moving ball covers, in one mesh's own axes. Its tests are quick, and err only towards a touch.
 */
export class Corridor {
  /** The fraction beyond which nothing matters. */
  limit = 1;
  /** The fraction before which the ball surely does not touch the last triangle that it met. */
  enter = 0;
  private inverse: Float64Array = new Float64Array(16);
  private radius = 0;
  private padding = 0;
  private readonly from = new Vec3();
  private readonly travel = new Vec3();
  /** One over `travel`. */
  readonly pace = new Vec3();
  /** The ball's greatest and least corner at the start. */
  readonly high = new Vec3();
  readonly low = new Vec3();
  private readonly face = new Vec3();
  private readonly outward = new Vec3();

  private leave = 0;

  /** `inverse` takes the world's axes to the mesh's. */
  place(path: { from: Vec3; delta: Vec3; radius: number }, inverse: Float64Array): void {
    const { from, travel, outward: margin } = this;
    const m = inverse;
    this.inverse = inverse;
    transformPoint(from.copy(path.from), inverse);
    transformDirection(travel.copy(path.delta), inverse);
    this.radius = path.radius + 2 * LEAST_RADIUS + ROUNDING * path.from.length();
    this.padding = ROUNDING * from.length() + 1e-14 * travel.length();
    margin.x = this.padding + this.radius * Math.sqrt(m[0] * m[0] + m[4] * m[4] + m[8] * m[8]);
    margin.y = this.padding + this.radius * Math.sqrt(m[1] * m[1] + m[5] * m[5] + m[9] * m[9]);
    margin.z = this.padding + this.radius * Math.sqrt(m[2] * m[2] + m[6] * m[6] + m[10] * m[10]);
    this.high.copy(from).add(margin);
    this.low.copy(from).subtract(margin);
    this.pace.x = Math.max(-HUGE, Math.min(HUGE, 1 / travel.x));
    this.pace.y = Math.max(-HUGE, Math.min(HUGE, 1 / travel.y));
    this.pace.z = Math.max(-HUGE, Math.min(HUGE, 1 / travel.z));
  }

  /** The fraction at which the ball enters a box; Infinity if that is not by `limit`. */
  entersBox(box: Float64Array): number {
    const { high, low, pace } = this;
    const minX = (box[0] - high.x) * pace.x;
    const maxX = (box[3] - low.x) * pace.x;
    const minY = (box[1] - high.y) * pace.y;
    const maxY = (box[4] - low.y) * pace.y;
    const minZ = (box[2] - high.z) * pace.z;
    const maxZ = (box[5] - low.z) * pace.z;
    const enter = Math.max(0, Math.min(minX, maxX), Math.min(minY, maxY), Math.min(minZ, maxZ));
    const leave = Math.min(this.limit, Math.max(minX, maxX), Math.max(minY, maxY), Math.max(minZ, maxZ));
    return enter <= leave ? enter : Infinity;
  }

  /** Clips the path to the triangle's prism, with each of its five faces moved out by the ball's reach. */
  meetsTriangle(a: Vec3, b: Vec3, c: Vec3): boolean {
    const { face, outward } = this;
    face.copy(b).subtract(a).cross(outward.copy(c).subtract(a));
    if (face.isZero()) return false;
    this.enter = 0;
    this.leave = this.limit;
    return (
      this.clip(a, face, true) &&
      this.clip(a, outward.copy(b).subtract(a).cross(face), false) &&
      this.clip(b, outward.copy(c).subtract(b).cross(face), false) &&
      this.clip(c, outward.copy(a).subtract(c).cross(face), false)
    );
  }

  /** Keeps the part of the path on which the ball reaches behind a plane, and if `isThin`, before it too. */
  private clip(point: Vec3, normal: Vec3, isThin: boolean): boolean {
    const { from, inverse: m } = this;
    const { x, y, z } = normal;
    const wx = m[0] * x + m[1] * y + m[2] * z;
    const wy = m[4] * x + m[5] * y + m[6] * z;
    const wz = m[8] * x + m[9] * y + m[10] * z;
    const reach =
      this.radius * Math.sqrt(wx * wx + wy * wy + wz * wz) + this.padding * (Math.abs(x) + Math.abs(y) + Math.abs(z));
    const height = (from.x - point.x) * x + (from.y - point.y) * y + (from.z - point.z) * z;
    const rise = this.travel.dot(normal);
    if (rise === 0) return (isThin ? Math.abs(height) : height) <= reach;
    const atFront = (reach - height) / rise;
    const atBack = isThin ? (-reach - height) / rise : -rise * Infinity;
    const enter = rise < 0 ? atFront : atBack;
    const leave = rise < 0 ? atBack : atFront;
    if (enter > this.enter) this.enter = enter;
    if (leave < this.leave) this.leave = leave;
    return this.enter <= this.leave;
  }
}
