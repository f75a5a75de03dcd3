export interface Point {
  x: number;
  y: number;
  z: number;
}

export type Triple = readonly [number, number, number];

/** A vector as users may write it. */
export type VectorLike = Readonly<Point> | readonly number[];

/** A mutable vector. Methods change it in place and return it, so that a step needs no new ones. */
export class Vec3 implements Point {
  x = 0;
  y = 0;
  z = 0;

  set(x: number, y: number, z: number): this {
    this.x = x;
    this.y = y;
    this.z = z;
    return this;
  }

  copy(other: Vec3): this {
    this.x = other.x;
    this.y = other.y;
    this.z = other.z;
    return this;
  }

  fromTriple(triple: Triple): this {
    this.x = triple[0];
    this.y = triple[1];
    this.z = triple[2];
    return this;
  }

  add(other: Vec3): this {
    this.x += other.x;
    this.y += other.y;
    this.z += other.z;
    return this;
  }

  subtract(other: Vec3): this {
    this.x -= other.x;
    this.y -= other.y;
    this.z -= other.z;
    return this;
  }

  scale(factor: number): this {
    this.x *= factor;
    this.y *= factor;
    this.z *= factor;
    return this;
  }

  addScaled(other: Vec3, factor: number): this {
    this.x += other.x * factor;
    this.y += other.y * factor;
    this.z += other.z * factor;
    return this;
  }

  cross(other: Vec3): this {
    const { x, y, z } = this;
    this.x = y * other.z - z * other.y;
    this.y = z * other.x - x * other.z;
    this.z = x * other.y - y * other.x;
    return this;
  }

  dot(other: Vec3): number {
    return this.x * other.x + this.y * other.y + this.z * other.z;
  }

  length(): number {
    return Math.sqrt(this.dot(this));
  }

  distanceTo(other: Vec3): number {
    const x = this.x - other.x;
    const y = this.y - other.y;
    const z = this.z - other.z;
    return Math.sqrt(x * x + y * y + z * z);
  }

  isZero(): boolean {
    return this.x === 0 && this.y === 0 && this.z === 0;
  }

  /** Zero stays zero. Dividing by the largest part first keeps tiny vectors from underflowing. */
  normalize(): this {
    const largest = Math.max(Math.abs(this.x), Math.abs(this.y), Math.abs(this.z));
    if (largest === 0) return this;
    const x = this.x / largest;
    const y = this.y / largest;
    const z = this.z / largest;
    const length = Math.sqrt(x * x + y * y + z * z);
    this.x = x / length;
    this.y = y / length;
    this.z = z / length;
    return this;
  }

  /** A plain copy for users, with no −0. */
  toPoint(): Point {
    return { x: this.x + 0, y: this.y + 0, z: this.z + 0 };
  }

  toTriple(): Triple {
    return [this.x + 0, this.y + 0, this.z + 0];
  }
}
