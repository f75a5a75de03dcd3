import { Quat, type Quaternion } from "../math/quaternion.ts";
import { type Point, Vec3, type VectorLike } from "../math/vector.ts";
import { LIMITS } from "../schema/limits.ts";
import { quote } from "../schema/problems.ts";
import { type Matrix, transformDirection } from "./matrix.ts";

export interface Pose extends Point {
  q: Quaternion;
}

/** The way that an object faces in its own axes. */
export type Forward = `${"+" | "-"}${"x" | "y" | "z" | "X" | "Y" | "Z"}` | VectorLike;

export const ALONG_Z: Facing = { forward: new Vec3().set(0, 0, 1), up: new Vec3().set(0, 1, 0) };
// Scratch, since every bone of every character is read in each frame.
const xAxis = new Vec3();
const yAxis = new Vec3();
const zAxis = new Vec3();
const spare = new Quat();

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

  /** Becomes a matrix's frame. Only the nose and the top are read, so a mirrored object gets a right-handed one too. */
  read(matrix: Matrix, { forward, up }: Facing = ALONG_Z): this {
    this.origin.set(matrix[12], matrix[13], matrix[14]);
    transformDirection(zAxis.copy(forward), matrix).normalize();
    transformDirection(xAxis.copy(up), matrix).cross(zAxis).normalize();
    if (xAxis.isZero()) this.turn.set(0, 0, 0, 1);
    else turnOnto(xAxis, yAxis.copy(zAxis).cross(xAxis), zAxis, this.turn);
    return this;
  }

  /** Becomes a frame that is given in its own axes. */
  append({ origin, turn }: Frame): this {
    this.origin.add(this.turn.rotate(xAxis.copy(origin)));
    this.turn.multiply(turn).normalize();
    return this;
  }

  /** Becomes itself as another frame sees it. */
  enter(outer: Frame): this {
    const { x, y, z, w } = outer.turn;
    outer.pointInside(this.origin);
    this.turn.copy(spare.set(-x, -y, -z, w).multiply(this.turn)).normalize();
    return this;
  }

  /** Another frame, as seen from this one. */
  inside(other: Frame): Frame {
    return other.clone().enter(this);
  }

  /** The reverse of `inside`. */
  outside(inner: Frame): Frame {
    return this.clone().append(inner);
  }

  toPose(out: Pose = { x: 0, y: 0, z: 0, q: { x: 0, y: 0, z: 0, w: 1 } }): Pose {
    const { origin, turn } = this;
    // Adding zero turns -0 into 0.
    out.x = origin.x + 0;
    out.y = origin.y + 0;
    out.z = origin.z + 0;
    out.q.x = turn.x + 0;
    out.q.y = turn.y + 0;
    out.q.z = turn.z + 0;
    out.q.w = turn.w + 0;
    return out;
  }

  private clone(): Frame {
    return new Frame(new Vec3().copy(this.origin), new Quat().copy(this.turn));
  }
}

/** The turn that lays the axes along three unit vectors. */
function turnOnto(x: Vec3, y: Vec3, z: Vec3, out: Quat): void {
  // Each case is the quaternion times one of its own parts. A large part keeps the most digits.
  if (x.x - y.y - z.z >= -0.01) out.set(1 + x.x - y.y - z.z, x.y + y.x, x.z + z.x, y.z - z.y);
  else if (y.y - x.x - z.z >= -0.01) out.set(x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z);
  else if (z.z - x.x - y.y >= -0.01) out.set(x.z + z.x, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x);
  else out.set(y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z);
  out.normalize();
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

export const frameOf = (matrix: Matrix, facing?: Facing): Frame => new Frame().read(matrix, facing);

/** Whether a frame's pose is one that the world accepts. Its turn is of unit length, unless it is not finite. */
export function isSound({ x, y, z, q }: Pose): boolean {
  return Math.abs(x) + Math.abs(y) + Math.abs(z) + Math.abs(q.x + q.y + q.z + q.w) <= LIMITS.magnitude;
}
