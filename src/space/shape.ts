import { clamp } from "../math/elementary.ts";
import type { Quat } from "../math/quaternion.ts";
import { Vec3 } from "../math/vector.ts";

const scratch = new Vec3();

/** A convex solid in its owner's frame: a box, or all within `radius` of a stretch of the Y axis. */
export class Shape {
  readonly center = new Vec3();
  /** A box's half extents. A capsule has only `y`, half its straight part, and a sphere has none. */
  readonly half: Vec3;
  isBox = true;
  radius = 0;
  orientation: Quat | undefined = undefined;

  constructor(half = new Vec3()) {
    this.half = half;
  }

  static box(half: Vec3): Shape {
    const shape = new Shape();
    shape.half.copy(half);
    return shape;
  }

  static capsule(radius: number, halfHeight: number): Shape {
    const shape = new Shape();
    shape.isBox = false;
    shape.radius = radius;
    shape.half.y = halfHeight;
    return shape;
  }

  /** The points whose convex hull, grown by `radius`, is the shape. */
  corners(): Vec3[] {
    return Array.from({ length: 8 }, (_, bits) => {
      const { x, y, z } = this.half;
      const corner = new Vec3().set(bits & 1 ? x : -x, bits & 2 ? y : -y, bits & 4 ? z : -z);
      this.orientation?.rotate(corner);
      return corner.add(this.center);
    });
  }

  /** How far from its owner's origin it reaches. */
  reach(): number {
    const { half } = this;
    const offset = scratch.copy(this.center);
    this.orientation?.unrotate(offset);
    offset.set(Math.abs(offset.x) + half.x, Math.abs(offset.y) + half.y, Math.abs(offset.z) + half.z);
    return offset.length() + this.radius;
  }

  /** The distance from a point to the surface, negative inside. Changes `point`. */
  distanceTo(point: Vec3): number {
    point.subtract(this.center);
    this.orientation?.unrotate(point);
    const x = Math.abs(point.x) - this.half.x;
    const y = Math.abs(point.y) - this.half.y;
    const z = Math.abs(point.z) - this.half.z;
    const outside = point.set(Math.max(x, 0), Math.max(y, 0), Math.max(z, 0)).length();
    return outside + Math.min(0, Math.max(x, y, z)) - this.radius;
  }

  /** Moves a point to the nearest one in the shape. */
  clamp(point: Vec3): Vec3 {
    point.subtract(this.center);
    this.orientation?.unrotate(point);
    const { half, radius } = this;
    const x = clamp(point.x, -half.x, half.x);
    const y = clamp(point.y, -half.y, half.y);
    const z = clamp(point.z, -half.z, half.z);
    const gap = point.set(point.x - x, point.y - y, point.z - z).length();
    point.scale(gap > radius ? radius / gap : 1).set(point.x + x, point.y + y, point.z + z);
    this.orientation?.rotate(point);
    return point.add(this.center);
  }

  encloses(inner: Shape): boolean {
    return inner.corners().every((corner) => this.distanceTo(corner) + inner.radius <= 1e-9);
  }
}
