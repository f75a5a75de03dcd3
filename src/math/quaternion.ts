import { atan2, cos, sin } from "./elementary.ts";
import { SMALL_TURN } from "./small-turn.ts";
import type { Triple, Vec3 } from "./vector.ts";

export interface Quaternion {
  x: number;
  y: number;
  z: number;
  w: number;
}

/** A mutable orientation. */
export class Quat implements Quaternion {
  x = 0;
  y = 0;
  z = 0;
  w = 1;

  set(x: number, y: number, z: number, w: number): this {
    this.x = x;
    this.y = y;
    this.z = z;
    this.w = w;
    return this;
  }

  copy(other: Quat): this {
    this.x = other.x;
    this.y = other.y;
    this.z = other.z;
    this.w = other.w;
    return this;
  }

  /** Leaves a unit quaternion's bits alone, so that saving and loading changes nothing. Zero becomes the identity. */
  normalize(): this {
    const { x, y, z, w } = this;
    const squared = x * x + y * y + z * z + w * w;
    if (Math.abs(squared - 1) < 1e-14) return this;
    if (squared < 1e-200) return this.set(0, 0, 0, 1);
    const length = Math.sqrt(squared);
    this.x = x / length;
    this.y = y / length;
    this.z = z / length;
    this.w = w / length;
    return this;
  }

  /** Turns about the world axis along `rotation`, by its length in radians. */
  turn(rotation: Vec3): this {
    const squared = (rotation.x * rotation.x + rotation.y * rotation.y + rotation.z * rotation.z) / 4;
    let cosine: number;
    let sinc: number;
    if (squared < SMALL_TURN) {
      // A step's turn is nearly always this small, and these terms then give every bit.
      cosine = 1 + squared * (-1 / 2 + squared * (1 / 24 + squared * (-1 / 720 + squared * (1 / 40320))));
      sinc = 1 + squared * (-1 / 6 + squared * (1 / 120 + squared * (-1 / 5040 + squared * (1 / 362880))));
    } else {
      const halfAngle = Math.sqrt(squared);
      cosine = cos(halfAngle);
      sinc = sin(halfAngle) / halfAngle;
    }
    const ax = (rotation.x * sinc) / 2;
    const ay = (rotation.y * sinc) / 2;
    const az = (rotation.z * sinc) / 2;
    const { x, y, z, w } = this;
    this.x = cosine * x + ax * w + ay * z - az * y;
    this.y = cosine * y + ay * w + az * x - ax * z;
    this.z = cosine * z + az * w + ax * y - ay * x;
    this.w = cosine * w - ax * x - ay * y - az * z;
    return this;
  }

  /** Follows this turn with another about the axes that it leads to. */
  multiply(inner: Quat): this {
    const { x, y, z, w } = this;
    this.x = w * inner.x + x * inner.w + y * inner.z - z * inner.y;
    this.y = w * inner.y + y * inner.w + z * inner.x - x * inner.z;
    this.z = w * inner.z + z * inner.w + x * inner.y - y * inner.x;
    this.w = w * inner.w - x * inner.x - y * inner.y - z * inner.z;
    return this;
  }

  /** Takes a vector, in place, from the body's axes to the world's. */
  rotate(vector: Vec3): Vec3 {
    return this.apply(vector, 1);
  }

  /** Takes a vector, in place, from the world's axes to the body's. */
  unrotate(vector: Vec3): Vec3 {
    return this.apply(vector, -1);
  }

  private apply(vector: Vec3, sense: 1 | -1): Vec3 {
    const { x, y, z } = this;
    const w = this.w * sense;
    const tx = 2 * (y * vector.z - z * vector.y);
    const ty = 2 * (z * vector.x - x * vector.z);
    const tz = 2 * (x * vector.y - y * vector.x);
    vector.x += w * tx + y * tz - z * ty;
    vector.y += w * ty + z * tx - x * tz;
    vector.z += w * tz + x * ty - y * tx;
    return vector;
  }

  /** Radians about the body's own Y, then X, then Z, as Babylon.js applies a mesh's `rotation`. */
  fromEuler(aboutX: number, aboutY: number, aboutZ: number): this {
    const sx = sin(aboutX / 2);
    const cx = cos(aboutX / 2);
    const sy = sin(aboutY / 2);
    const cy = cos(aboutY / 2);
    const sz = sin(aboutZ / 2);
    const cz = cos(aboutZ / 2);
    return this.set(
      cy * sx * cz + sy * cx * sz,
      sy * cx * cz - cy * sx * sz,
      cy * cx * sz - sy * sx * cz,
      cy * cx * cz + sy * sx * sz,
    );
  }

  toEuler(): Triple {
    const { x, y, z, w } = this;
    const noseX = 2 * (x * z + y * w);
    const noseZ = 1 - 2 * (x * x + y * y);
    const level = Math.sqrt(noseX * noseX + noseZ * noseZ);
    const aboutX = atan2(2 * (x * w - y * z), level);
    // Straight up or down, the first and last turns share an axis; the first takes it all.
    if (level < 1e-9) return [aboutX, atan2(2 * (y * w - x * z), 1 - 2 * (y * y + z * z)), 0];
    return [aboutX, atan2(noseX, noseZ), atan2(2 * (x * y + z * w), 1 - 2 * (x * x + z * z))];
  }

  /** The shortest turn that lays +Z along a vector; for one too short to square, no turn. */
  fromForward({ x, y, z }: Vec3): this {
    const length = Math.sqrt(x * x + y * y + z * z);
    const w = length + z;
    if (length < 1e-140) return this.set(0, 0, 0, 1);
    if (w <= 1e-12 * length) return this.set(0, 1, 0, 0);
    const scale = 1 / Math.sqrt(x * x + y * y + w * w);
    this.x = (0 - y) * scale;
    this.y = x * scale;
    this.z = 0;
    this.w = w * scale;
    return this;
  }

  toQuaternion(): Quaternion {
    return { x: this.x + 0, y: this.y + 0, z: this.z + 0, w: this.w + 0 };
  }
}

export const quatOf = ({ x, y, z, w }: Quaternion): Quat => new Quat().set(x, y, z, w).normalize();

/** The shortest `turn` that takes one orientation to another. */
export function rotationBetween({ x, y, z, w }: Quat, goal: Quat, out: Vec3): Vec3 {
  out.x = goal.x * w - goal.w * x - goal.y * z + goal.z * y;
  out.y = goal.y * w - goal.w * y - goal.z * x + goal.x * z;
  out.z = goal.z * w - goal.w * z - goal.x * y + goal.y * x;
  const cosine = goal.w * w + goal.x * x + goal.y * y + goal.z * z;
  const sine = out.length();
  if (sine < 1e-15) return out.set(0, 0, 0);
  return out.scale(((cosine < 0 ? -2 : 2) * atan2(sine, Math.abs(cosine))) / sine);
}

/** The shortest turn that lays +Y along a unit vector. */
export function turnFromUp(up: Vec3, out: Quat): Quat {
  if (up.y >= 0) return out.set(up.z, 0, 0 - up.x, 1 + up.y).normalize();
  const sideways = up.x * up.x + up.z * up.z;
  // Near straight down, 1 + y would lose its digits; this equal form keeps them.
  return sideways < 1e-100 ? out.set(1, 0, 0, 0) : out.set(up.z, 0, 0 - up.x, sideways / (1 - up.y)).normalize();
}
