import { STRIDE } from "../../flight/integrator.ts";
import { flightModelOf, type Trial } from "../../flight/model.ts";
import type { Trajectory } from "../../flight/trajectory.ts";
import { SET_MASSES, SET_SCALE_PER_SPAN, SET_WELLS, WELL_LENGTH } from "../../kernel/abi.ts";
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
  readonly place = new Vec3();
  readonly velocity = new Vec3();
  readonly acceleration = new Vec3();

  /** The instant for `offset`. */
  time = 0;
  private readonly away = new Vec3();

  /** A point as seen from this well. The result is good until the next call. */
  offset(point: Vec3): Vec3 {
    const { place, velocity, acceleration, away, time } = this;
    const fall = (time * time) / 2;
    away.x = point.x - place.x - velocity.x * time - acceleration.x * fall;
    away.y = point.y - place.y - velocity.y * time - acceleration.y * fall;
    away.z = point.z - place.z - velocity.z * time - acceleration.z * fall;
    return away;
  }
}

function write(rows: Float64Array, at: number, { x, y, z }: Vec3): void {
  rows[at] = x;
  rows[at + 1] = y;
  rows[at + 2] = z;
}

/** The masses and zones as the step began, so that the order in which bodies move does not matter. */
export class GravityField {
  /** Of masses and zones together. */
  count = 0;
  private readonly sim: Simulation;
  private readonly wells: Well[] = [];
  private masses = 0;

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
      const { entity, acceleration, isPulled } = this.wells[at];
      acceleration.copy(entity.sheet.derive(flightModelOf, this.sim).gravity);
      this.wells[at].time = 0;
      if (isPulled) this.addPull(this.wells[at], entity.index);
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
    well.place.set(columns.x[index], columns.y[index], columns.z[index]);
    well.velocity.set(columns.vx[index], columns.vy[index], columns.vz[index]);
  }

  /** Adds the acceleration of the body at index `self`, which does not pull on itself. */
  addPull({ place, time, acceleration }: Omit<Trial, "velocity">, self: number): void {
    for (let at = 0; at < this.masses; at++) {
      const well = this.wells[at];
      if (well.entity.index === self) continue;
      well.time = time;
      const { x, y, z } = well.offset(place);
      const distance = Math.max(Math.sqrt(x * x + y * y + z * z), well.radius, SMALLEST_CORE);
      const pull = well.mass / (distance * distance * distance);
      acceleration.x -= x * pull;
      acceleration.y -= y * pull;
      acceleration.z -= z * pull;
    }
  }

  /** Writes the wells as the kernel reads them, for bodies of some radius. */
  fill(rows: Float64Array, settings: Float64Array, bodyRadius: number): void {
    const { dt } = this.sim;
    settings[SET_WELLS] = this.count;
    settings[SET_MASSES] = this.masses;
    settings[SET_SCALE_PER_SPAN] = 1.001 / STRIDE;
    for (let nth = 0, at = 0; nth < this.count; nth++, at += WELL_LENGTH) {
      const { place, velocity, acceleration, mass, radius } = this.wells[nth];
      write(rows, at, place);
      write(rows, at + 3, velocity);
      write(rows, at + 6, acceleration);
      rows[at + 9] = mass;
      rows[at + 10] = Math.max(radius, SMALLEST_CORE);
      rows[at + 11] = radius + bodyRadius + acceleration.length() * dt * dt + SMALLEST_CORE;
    }
  }

  /** Whether a body of some radius is in or on any mass but itself. */
  touchesMass(point: Vec3, time: number, radius: number, self: number): boolean {
    for (let at = 0; at < this.masses; at++) {
      const well = this.wells[at];
      well.time = time;
      if (well.entity.index !== self && well.offset(point).length() <= well.radius + radius) return true;
    }
    return false;
  }

  /** About how long it takes the pull on a body to change by its own size. */
  timeScale({ position, velocity, time, index: self }: Trajectory): number {
    let shortest = Number.POSITIVE_INFINITY;
    for (let at = 0; at < this.masses; at++) {
      const well = this.wells[at];
      if (well.entity.index === self || well.mass === 0) continue;
      well.time = time;
      const distance = Math.max(well.offset(position).length(), well.radius, SMALLEST_CORE);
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
      well.time = segment.start;
      const origin = ray.origin.copy(well.offset(segment.from));
      well.time += segment.duration;
      const delta = ray.delta.copy(well.offset(ray.delta.copy(segment.from).add(segment.delta))).subtract(origin);
      ball.radius = well.radius + radius;
      // Nearly every body is much farther off than it goes in a step.
      if (origin.dot(origin) > 3 * (ball.radius * ball.radius + delta.dot(delta)) + 1e-6) continue;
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
