import { Quat } from "../math/quaternion.ts";
import { Vec3 } from "../math/vector.ts";
import { SPINS } from "./flags.ts";
import type { Columns, Store } from "./store.ts";

/** A working copy of one entity's pose and velocity, which can be carried to another instant. */
export class Motion {
  readonly position = new Vec3();
  readonly orientation = new Quat();
  readonly velocity = new Vec3();
  readonly spin = new Vec3();
  /** How far `coast` goes. Hot paths pass numbers in fields, since V8 boxes a number that is an argument. */
  seconds = 0;

  private readonly rotation = new Vec3();

  load(columns: Columns, index: number): this {
    const { position, velocity } = this;
    position.x = columns.x[index];
    position.y = columns.y[index];
    position.z = columns.z[index];
    velocity.x = columns.vx[index];
    velocity.y = columns.vy[index];
    velocity.z = columns.vz[index];
    return this.loadTurn(columns, index);
  }

  /** Its orientation and spin alone. */
  loadTurn(columns: Columns, index: number): this {
    const { orientation, spin } = this;
    orientation.x = columns.qx[index];
    orientation.y = columns.qy[index];
    orientation.z = columns.qz[index];
    orientation.w = columns.qw[index];
    orientation.normalize();
    spin.x = columns.wx[index];
    spin.y = columns.wy[index];
    spin.z = columns.wz[index];
    return this;
  }

  copy(other: Motion): this {
    this.position.copy(other.position);
    this.orientation.copy(other.orientation);
    this.velocity.copy(other.velocity);
    this.spin.copy(other.spin);
    return this;
  }

  /** Goes `seconds` forward, or back, at constant velocity and spin. */
  coast(): this {
    const { position, velocity, seconds } = this;
    position.x += velocity.x * seconds;
    position.y += velocity.y * seconds;
    position.z += velocity.z * seconds;
    return this.coastOrientation();
  }

  coastOrientation(): this {
    const { rotation, spin, seconds } = this;
    if (spin.isZero()) return this;
    rotation.x = spin.x * seconds;
    rotation.y = spin.y * seconds;
    rotation.z = spin.z * seconds;
    this.orientation.turn(rotation).normalize();
    return this;
  }

  savePosition(columns: Columns, index: number): void {
    columns.x[index] = this.position.x;
    columns.y[index] = this.position.y;
    columns.z[index] = this.position.z;
  }

  saveOrientation(columns: Columns, index: number): void {
    columns.qx[index] = this.orientation.x;
    columns.qy[index] = this.orientation.y;
    columns.qz[index] = this.orientation.z;
    columns.qw[index] = this.orientation.w;
  }

  saveVelocity(columns: Columns, index: number): void {
    columns.vx[index] = this.velocity.x;
    columns.vy[index] = this.velocity.y;
    columns.vz[index] = this.velocity.z;
  }

  /** Its +Z in the world. */
  forward(out: Vec3): Vec3 {
    return this.orientation.rotate(out.set(0, 0, 1));
  }
}

export function saveSpin({ spin }: Motion, { columns, flags }: Store, index: number): void {
  columns.wx[index] = spin.x;
  columns.wy[index] = spin.y;
  columns.wz[index] = spin.z;
  if (!spin.isZero()) flags[index] |= SPINS;
}
