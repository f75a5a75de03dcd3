import { Vec3 } from "../math/vector.ts";
import type { FlightModel, Force, Pace } from "./model.ts";
import type { Trajectory } from "./trajectory.ts";

/** Speeds below this count as rest. */
export const SLOWEST = 1e-6;
/** The share of the fastest time scale that one step may cover. */
export const STRIDE = 0.04;
/** Stands in for a squared speed that underflows. */
const TINY = 1e-200;

/**
 * Classical Runge-Kutta, for flight with no closed form. A pace is a factor on the "nominal" velocity that
 * the forces alone would give; the columns hold the true one.
 */
class Integrator {
  private readonly path: Trajectory;

  private readonly nominal = new Vec3();
  private readonly place = new Vec3();
  private readonly stageVelocity = new Vec3();
  private readonly slope = new Vec3();
  private readonly acceleration = new Vec3();
  private isAtTopSpeed = false;
  private drag = 0;

  constructor(path: Trajectory) {
    this.path = path;
  }

  /** Plans the path's next chord, and shortens its span to what can be trusted. */
  plan(): void {
    const { path, nominal, place, stageVelocity, slope, acceleration } = this;
    const { position, delta, endVelocity, model } = path;
    const { maxSpeed } = model;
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
    const { path } = this;
    const { model } = path;
    acceleration.copy(model.push).addScaled(velocity, -this.drag);
    for (let at = 0; at < model.forces.length; at++) model.forces[at].addTo(acceleration, place, velocity, time, path);
    const gain = this.isAtTopSpeed ? acceleration.dot(velocity) : 0;
    if (gain > 0) acceleration.addScaled(velocity, -gain / (velocity.dot(velocity) + TINY));
    this.slope.copy(velocity);
    this.limitSpeed(this.slope, model.maxSpeed);
    this.slope.scale(this.speedFactor(place));
  }

  private trustedSpan(maxSpeed: number): number {
    const { path } = this;
    const { model } = path;
    const pull = this.acceleration.length();
    const speed = this.nominal.length();
    let scale = 4 / model.drag;
    for (let at = 0; at < model.forces.length; at++) scale = Math.min(scale, model.forces[at].timeScale(path, pull));
    if (pull > 0 && maxSpeed > SLOWEST) scale = Math.min(scale, Math.max(maxSpeed / 4, 16 * (maxSpeed - speed)) / pull);
    if (model.pace) scale = Math.min(scale, model.pace.timeScale(path, speed, pull));
    return STRIDE * scale * this.path.haste;
  }

  private speedFactor(place: Vec3): number {
    return this.path.model.pace?.factorAt(place, this.path) ?? 1;
  }

  /** Returns whether the velocity is at the limit. */
  private limitSpeed(velocity: Vec3, maxSpeed: number): boolean {
    const speed = velocity.length();
    if (speed > maxSpeed) velocity.scale(maxSpeed / speed);
    return speed >= maxSpeed * (1 - 1e-12);
  }
}

/** Opens a model to forces and a pace. It brings the integrator along, so that a game without them bundles none. */
export function integrated(model: FlightModel): { forces: Force[]; pace: Pace | undefined } {
  model.Integrator = Integrator;
  return model as FlightModel & { forces: Force[] };
}
