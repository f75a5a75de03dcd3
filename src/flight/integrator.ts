import { dragCoefficient } from "../features/ballistic/drag-tables.ts";
import type { GravityField } from "../features/gravity/field.ts";
import { falloff } from "../features/range.ts";
import { Vec3 } from "../math/vector.ts";
import type { Trajectory } from "./trajectory.ts";

/** A round that slowed to nothing would creep toward its radius for ever. */
const SLOWEST = 1e-6;
/** The share of the fastest time scale that one step may cover. */
const STRIDE = 0.04;
/** Stands in for a squared speed that underflows. */
const TINY = 1e-200;

/**
 * Classical Runge-Kutta, for flight with no closed form. Range's slowing is a factor on the "nominal" velocity that
 * the forces alone would give; the columns hold the true one.
 */
export class Integrator {
  private readonly path: Trajectory;
  private readonly field: GravityField;
  private readonly nominal = new Vec3();
  private readonly place = new Vec3();
  private readonly stageVelocity = new Vec3();
  private readonly slope = new Vec3();
  private readonly acceleration = new Vec3();
  private isAtTopSpeed = false;
  private drag = 0;
  /** The rate, each second, at which a drag table takes away airspeed. */
  private airDrag = 0;
  private readonly airflow = new Vec3();

  constructor(path: Trajectory, field: GravityField) {
    this.path = path;
    this.field = field;
  }

  /** Plans the path's next chord, and shortens its span to what can be trusted. */
  plan(): void {
    const { path, nominal, place, stageVelocity, slope, acceleration } = this;
    const { position, delta, endVelocity, model } = path;
    const maxSpeed = model.body?.maxSpeed ?? Number.POSITIVE_INFINITY;
    nominal.copy(path.velocity).scale(1 / this.speedFactor(position));
    this.isAtTopSpeed = this.limitSpeed(nominal, maxSpeed);
    this.drag = model.drag;
    this.evaluate(position, nominal, path.time);
    const span = Math.min(path.span, Math.max(path.finestSpan, this.trustedSpan(maxSpeed)));
    // Only at the finest span can drag be too stiff for the method; it then stops the body a little more slowly.
    if (model.drag * span > 1) {
      this.drag = 1 / span;
      this.evaluate(position, nominal, path.time);
    }

    const pull = acceleration.length();
    delta.copy(slope);
    endVelocity.copy(acceleration);
    for (let stage = 1; stage <= 3; stage++) {
      const ahead = stage < 3 ? span / 2 : span;
      place.copy(position).addScaled(slope, ahead);
      stageVelocity.copy(nominal).addScaled(acceleration, ahead);
      this.evaluate(place, stageVelocity, path.time + ahead);
      delta.addScaled(slope, stage < 3 ? 2 : 1);
      endVelocity.addScaled(acceleration, stage < 3 ? 2 : 1);
    }
    delta.scale(span / 6);
    this.limitSpeed(endVelocity.scale(span / 6).add(nominal), maxSpeed);
    endVelocity.scale(this.speedFactor(place.copy(position).add(delta)));

    const change = endVelocity.distanceTo(nominal.scale(this.speedFactor(position)));
    path.span = span;
    path.sag = (Math.max(change, pull * span) * span) / 4;
  }

  /** Sets `slope` and `acceleration`: how the place and the nominal velocity change. */
  private evaluate(place: Vec3, velocity: Vec3, time: number): void {
    const { acceleration } = this;
    const { model, index } = this.path;
    acceleration.copy(model.push).addScaled(velocity, -this.drag);
    if (model.table) {
      const airspeed = this.airflow.copy(velocity).subtract(model.wind).length();
      this.airDrag = model.formFactor * dragCoefficient(model.table, airspeed / model.speedOfSound) * airspeed;
      acceleration.addScaled(this.airflow, -Math.min(this.airDrag, 1 / this.path.finestSpan));
    }
    if (model.body) this.field.addPull(acceleration, place, time, index);
    const gain = this.isAtTopSpeed ? acceleration.dot(velocity) : 0;
    if (gain > 0) acceleration.addScaled(velocity, -gain / (velocity.dot(velocity) + TINY));
    this.slope.copy(velocity);
    if (model.body) this.limitSpeed(this.slope, model.body.maxSpeed);
    this.slope.scale(this.speedFactor(place));
  }

  private trustedSpan(maxSpeed: number): number {
    const { model, position, origin, velocity, time, index } = this.path;
    const pull = this.acceleration.length();
    const speed = this.nominal.length();
    let scale = 4 / model.drag;
    // The tables have corners, which cost the method its order, so it takes shorter strides there.
    if (model.table) scale = Math.min(scale, 0.2 / (this.airDrag + Math.sqrt(model.formFactor * pull)));
    if (model.body) scale = Math.min(scale, this.field.timeScale(position, velocity, time, index));
    if (pull > 0 && maxSpeed > SLOWEST) scale = Math.min(scale, Math.max(maxSpeed / 4, 16 * (maxSpeed - speed)) / pull);
    if (model.slows && model.range && model.range.radius > SLOWEST) {
      const { radius, falloffStart, endSpeed } = model.range;
      const across = (radius * (1 - falloffStart)) / Math.max(1, Math.abs(endSpeed - 1));
      const room = Math.max(across, 16 * (radius * falloffStart - position.distanceTo(origin)));
      scale = Math.min(scale, room / (speed + Math.sqrt(pull * room)));
    }
    return STRIDE * scale * this.path.haste;
  }

  private speedFactor(place: Vec3): number {
    const { model, origin } = this.path;
    if (!model.slows || !model.range) return 1;
    return falloff(model.range, place.distanceTo(origin), Math.max(SLOWEST, model.range.endSpeed));
  }

  /** Returns whether the velocity is at the limit. */
  private limitSpeed(velocity: Vec3, maxSpeed: number): boolean {
    const speed = velocity.length();
    if (speed > maxSpeed) velocity.scale(maxSpeed / speed);
    return speed >= maxSpeed * (1 - 1e-12);
  }
}
