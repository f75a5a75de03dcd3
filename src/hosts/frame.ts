import { Quat, type Quaternion } from "../math/quaternion.ts";
import { type Point, Vec3, type VectorLike } from "../math/vector.ts";
import { quote } from "../schema/problems.ts";
import { type Matrix, transformDirection, transformPoint } from "./matrix.ts";

export interface Pose extends Point {
  q: Quaternion;
}

/** The way that an object faces in its own axes. */
export type Forward = `${"+" | "-"}${"x" | "y" | "z" | "X" | "Y" | "Z"}` | VectorLike;

/** A place and a turn with no scale, shear or mirror. */
export class Frame {
  constructor(
    readonly origin = new Vec3(),
    readonly turn = new Quat(),
  ) {}

  /** Takes a point, in place, from the outer axes to this frame's. */
  pointInside(point: Vec3): Vec3 {
    return this.turn.unrotate(point.subtract(this.origin));
  }

  /** Another frame, as seen from this one. */
  inside({ origin, turn }: Frame): Frame {
    const { x, y, z, w } = this.turn;
    return new Frame(this.pointInside(new Vec3().copy(origin)), compose({ x: -x, y: -y, z: -z, w }, turn));
  }

  /** The reverse of `inside`. */
  outside({ origin, turn }: Frame): Frame {
    return new Frame(this.turn.rotate(new Vec3().copy(origin)).add(this.origin), compose(this.turn, turn));
  }

  toPose(): Pose {
    return { ...this.origin.toPoint(), q: this.turn.toQuaternion() };
  }
}

function compose(a: Quaternion, b: Quaternion): Quat {
  return new Quat()
    .set(
      a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
      a.w * b.y + a.y * b.w + a.z * b.x - a.x * b.z,
      a.w * b.z + a.z * b.w + a.x * b.y - a.y * b.x,
      a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z,
    )
    .normalize();
}

/** The turn that lays +Z along `forward`, with +Y as near to `up` as that allows. */
function lookAlong(forward: Vec3, up: Vec3): Quat {
  const z = new Vec3().copy(forward).normalize();
  const x = new Vec3().copy(up).cross(z).normalize();
  if (x.isZero()) return new Quat();
  const y = new Vec3().copy(z).cross(x);
  // Each row is the quaternion times one of its own parts. The row of the largest part keeps the most digits.
  const rows = [
    [1 + x.x - y.y - z.z, x.y + y.x, x.z + z.x, y.z - z.y],
    [x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z],
    [x.z + z.x, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x],
    [y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z],
  ];
  const [qx, qy, qz, qw] = rows.find((row, part) => row[part] >= 0.99) ?? rows[3];
  return new Quat().set(qx, qy, qz, qw).normalize();
}

/** An object's nose and top, in its own axes. */
export interface Facing {
  readonly forward: Vec3;
  readonly up: Vec3;
}

function directionOf(forward: Forward): unknown[] {
  if (typeof forward !== "string") {
    const point = forward as Point | null;
    return Array.isArray(forward) ? forward : [point?.x, point?.y, point?.z];
  }
  const [, sign, axis] = /^([-−+]?)([xyz])$/.exec(forward.toLowerCase()) ?? [];
  return ["x", "y", "z"].map((name) => (name === axis ? (sign === "" || sign === "+" ? 1 : -1) : 0));
}

export function facingOf(given: Forward = "+z"): Facing {
  const parts = directionOf(given);
  if (parts.length !== 3 || !parts.every(Number.isFinite) || !parts.some(Boolean)) {
    throw new TypeError(`forward must be an axis such as "-z", or a vector that is not zero, not ${quote(given)}.`);
  }
  const forward = new Vec3().fromTriple(parts as [number, number, number]).normalize();
  const isVertical = forward.x === 0 && forward.z === 0;
  return { forward, up: isVertical ? new Vec3().set(0, 0, -forward.y) : new Vec3().set(0, 1, 0) };
}

/** Only the nose and the top are read from the matrix, so a mirrored object gets a right-handed frame too. */
export function frameOf(matrix: Matrix, { forward, up }: Facing = facingOf()): Frame {
  const along = (axis: Vec3): Vec3 => transformDirection(new Vec3().copy(axis), matrix);
  return new Frame(transformPoint(new Vec3(), matrix), lookAlong(along(forward), along(up)));
}
