import { Vec3 } from "../math/vector.ts";
import type { Shape } from "./shape.ts";

/** A path that starts no deeper than this, and leads out, is only leaving the surface. */
const TOUCH = 1e-7;

/** How far along a path a face lies. A path that is parallel to it is behind it for ever, or never. */
function fractionTo(gap: number, travel: number): number {
  if (travel !== 0) return gap / Math.abs(travel);
  return gap >= 0 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
}

/** Whether a path stays to one side of a slab, as most do. That needs no division. */
function isAside(from: number, travel: number, half: number): boolean {
  return from > half ? from + travel > half : from < -half && from + travel < -half;
}

/** A straight stretch against one shape that stands still. The results stay in the ray. */
export class Ray {
  readonly origin = new Vec3();
  readonly delta = new Vec3();
  /** Grows the shape; a box keeps its square corners. */
  inflation = 0;
  /** A path that starts no deeper than this, and does not lead in, misses. */
  graze = 0;

  /** How far along `delta` it enters. */
  fraction = 0;
  /** Points out of the shape. For a start inside, the shortest way out. */
  readonly normal = new Vec3();
  /** How far inside it starts, or 0. */
  depth = 0;

  // The same ray in the shape's frame.
  private readonly from = new Vec3();
  private readonly along = new Vec3();

  cast(shape: Shape): boolean {
    const { from, along, normal } = this;
    from.copy(this.origin).subtract(shape.center);
    along.copy(this.delta);
    if (shape.orientation) {
      shape.orientation.unrotate(from);
      shape.orientation.unrotate(along);
    }
    this.depth = 0;
    if (!(shape.isBox ? this.castBox(shape.half) : this.castCapsule(shape))) return false;
    const rise = normal.x * along.x + normal.y * along.y + normal.z * along.z;
    if (rise > 0 && this.depth < TOUCH) return false;
    if (this.fraction === 0 && this.depth < this.graze && rise > -1e-9 * along.length()) return false;
    shape.orientation?.rotate(normal);
    return true;
  }

  /** The slab method. A path that runs along a face is in the box, or it could slip down the seam between two. */
  private castBox(half: Vec3): boolean {
    const { from, along, normal, inflation } = this;
    const hx = half.x + inflation;
    if (isAside(from.x, along.x, hx)) return false;
    const hy = half.y + inflation;
    if (isAside(from.y, along.y, hy)) return false;
    const hz = half.z + inflation;
    if (isAside(from.z, along.z, hz)) return false;
    const sx = along.x < 0 ? -1 : 1;
    const sy = along.y < 0 ? -1 : 1;
    const sz = along.z < 0 ? -1 : 1;
    const enterX = -fractionTo(hx + sx * from.x, along.x);
    const enterY = -fractionTo(hy + sy * from.y, along.y);
    const enterZ = -fractionTo(hz + sz * from.z, along.z);
    const exitX = fractionTo(hx - sx * from.x, along.x);
    const exitY = fractionTo(hy - sy * from.y, along.y);
    const exitZ = fractionTo(hz - sz * from.z, along.z);
    const enter = Math.max(enterX, enterY, enterZ);
    const exit = Math.min(exitX, exitY, exitZ);
    if (!(enter <= exit && enter <= 1 && exit >= 0)) return false;

    if (enter >= 0) {
      this.fraction = enter;
      if (enter === enterX) normal.set(-sx, 0, 0);
      else if (enter === enterY) normal.set(0, -sy, 0);
      else normal.set(0, 0, -sz);
      return true;
    }
    const depthX = hx - Math.abs(from.x);
    const depthY = hy - Math.abs(from.y);
    const depthZ = hz - Math.abs(from.z);
    this.fraction = 0;
    this.depth = Math.min(depthX, depthY, depthZ);
    if (this.depth === depthX) normal.set(from.x < 0 ? -1 : 1, 0, 0);
    else if (this.depth === depthY) normal.set(0, from.y < 0 ? -1 : 1, 0);
    else normal.set(0, 0, from.z < 0 ? -1 : 1);
    return true;
  }

  /** The earliest of the side and the two end spheres; a sphere is a capsule with no straight part. */
  private castCapsule(shape: Shape): boolean {
    const { from, along, normal } = this;
    const radius = shape.radius + this.inflation;
    const top = shape.half.y;
    const beyond = from.y - Math.min(top, Math.max(-top, from.y));
    const distance = Math.sqrt(from.x * from.x + beyond * beyond + from.z * from.z);
    let first = distance < radius ? 0 : 2;
    this.depth = Math.max(0, radius - distance);

    for (let piece = top > 0 ? -1 : 1; piece <= 1 && first > 0; piece++) {
      const y = piece === 0 ? 0 : from.y - piece * top;
      const dy = piece === 0 ? 0 : along.y;
      const squaredLength = along.x * along.x + dy * dy + along.z * along.z;
      // Working from the nearest point, not the quadratic's coefficients, keeps the digits on a long ray.
      const nearest = -(from.x * along.x + y * dy + from.z * along.z) / squaredLength;
      const nx = from.x + along.x * nearest;
      const ny = y + dy * nearest;
      const nz = from.z + along.z * nearest;
      const enter = nearest - Math.sqrt((radius * radius - nx * nx - ny * ny - nz * nz) / squaredLength);
      const isOnPiece = piece !== 0 || Math.abs(from.y + along.y * Math.max(0, enter)) <= top;
      if (nearest > 0 && enter < first && isOnPiece) first = Math.max(0, enter);
    }
    if (first > 1) return false;

    this.fraction = first;
    const y = from.y + along.y * first;
    normal.x = from.x + along.x * first;
    normal.y = y - Math.min(top, Math.max(-top, y));
    normal.z = from.z + along.z * first;
    if (normal.normalize().isZero()) normal.set(1, 0, 0);
    return true;
  }
}
