import { flightModelOf } from "../../flight/model.ts";
import { Vec3 } from "../../math/vector.ts";
import type { Contact, ContactOwner, Segment } from "../../space/contact.ts";
import { Ray } from "../../space/ray.ts";
import { Shape } from "../../space/shape.ts";
import type { Handle } from "../../world/handle.ts";
import type { Simulation } from "../../world/simulation.ts";

/** Keeps the pull finite at the centre of a mass that has no radius. */
const SMALLEST_CORE = 1e-3;

/** A mass or a zone, with its motion through the step to second order. */
class Well {
  entity!: Handle;
  isPulled = false;
  mass = 0;
  radius = 0;
  readonly position = new Vec3();
  readonly velocity = new Vec3();
  readonly acceleration = new Vec3();

  /** Takes this well's place at an instant from a point. */
  offset(point: Vec3, time: number): Vec3 {
    return point
      .subtract(this.position)
      .addScaled(this.velocity, -time)
      .addScaled(this.acceleration, (-time * time) / 2);
  }
}

/** The masses and zones as the step began, so that the order in which bodies move does not matter. */
export class GravityField {
  private readonly sim: Simulation;
  private readonly wells: Well[] = [];
  private masses = 0;
  private count = 0;
  private readonly scratch = new Vec3();
  private readonly ray = new Ray();
  private readonly ball = Shape.capsule(0, 0);

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  clear(): void {
    this.count = this.masses = 0;
  }

  /** Call once all wells are added. A well that falls itself is taken to keep the acceleration that it now has. */
  finish(): void {
    for (let at = 0; at < this.count; at++) {
      const { entity, position, acceleration, isPulled } = this.wells[at];
      acceleration.copy(entity.sheet.derive(flightModelOf, this.sim).gravity);
      if (isPulled) this.addPull(acceleration, position, 0, entity.index);
    }
  }

  /** Masses come before zones, which have no `mass`. */
  add(entity: Handle, { mass, radius }: { mass?: number; radius: number }, isPulled: boolean): void {
    const { columns } = this.sim.store;
    const { index } = entity;
    this.wells[this.count] ??= new Well();
    const well = this.wells[this.count++];
    well.entity = entity;
    if (mass !== undefined) this.masses = this.count;
    well.isPulled = isPulled;
    well.mass = mass ?? 0;
    well.radius = radius;
    well.position.set(columns.x[index], columns.y[index], columns.z[index]);
    well.velocity.set(columns.vx[index], columns.vy[index], columns.vz[index]);
  }

  /** Adds the acceleration of the body at index `self`, which does not pull on itself. */
  addPull(out: Vec3, point: Vec3, time: number, self: number): void {
    for (let at = 0; at < this.masses; at++) {
      const well = this.wells[at];
      if (well.entity.index === self) continue;
      const away = well.offset(this.scratch.copy(point), time);
      const distance = Math.max(away.length(), well.radius, SMALLEST_CORE);
      out.addScaled(away, -well.mass / (distance * distance * distance));
    }
  }

  /** Whether a body of some radius is in or on any mass but itself. */
  touchesMass(point: Vec3, time: number, radius: number, self: number): boolean {
    for (let at = 0; at < this.masses; at++) {
      const well = this.wells[at];
      if (well.entity.index !== self && well.offset(this.scratch.copy(point), time).length() <= well.radius + radius)
        return true;
    }
    return false;
  }

  /** About how long it takes the pull on a body to change by its own size. */
  timeScale(point: Vec3, velocity: Vec3, time: number, self: number): number {
    let shortest = Number.POSITIVE_INFINITY;
    for (let at = 0; at < this.masses; at++) {
      const well = this.wells[at];
      if (well.entity.index === self || well.mass === 0) continue;
      const distance = Math.max(well.offset(this.scratch.copy(point), time).length(), well.radius, SMALLEST_CORE);
      const orbitalSpeed = Math.sqrt(well.mass / distance);
      shortest = Math.min(shortest, distance / Math.max(orbitalSpeed, velocity.distanceTo(well.velocity)));
    }
    return shortest;
  }

  /** Overwrites `contact` if a body of some radius touches a mass or a zone before it. */
  findContact(
    segment: Segment,
    radius: number,
    self: number,
    owners: readonly [mass: ContactOwner, zone: ContactOwner],
    contact: Contact,
  ): void {
    const { ray, ball } = this;
    for (let at = 0; at < this.count; at++) {
      const well = this.wells[at];
      if (well.entity.index === self || !well.entity.active) continue;
      well.offset(ray.origin.copy(segment.from), segment.start);
      well.offset(ray.delta.copy(segment.from).add(segment.delta), segment.start + segment.duration);
      ray.delta.subtract(ray.origin);
      ball.radius = well.radius + radius;
      if (!ray.cast(ball) || ray.fraction >= contact.fraction) continue;
      contact.claim(owners[at < this.masses ? 0 : 1], well.entity);
      contact.fraction = ray.fraction;
      contact.depth = ray.depth;
      contact.isSpinning = false;
      contact.normal.copy(ray.normal);
      contact.surfaceVelocity.copy(well.velocity).addScaled(well.acceleration, segment.start);
    }
  }
}
