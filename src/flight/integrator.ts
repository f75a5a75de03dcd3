import { Vec3 } from "../math/vector.ts";
import type { FlightModel, Force, Pace, Trial } from "./model.ts";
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
class Integrator implements Trial {
  readonly place = new Vec3();
  readonly velocity = new Vec3();
  time = 0;
  readonly acceleration = new Vec3();

  private readonly path: Trajectory;
  private readonly nominal = new Vec3();
  /** How the place changes at the trial. It is `velocity` itself unless a pace or a top speed holds that back. */
  private slope = this.velocity;
  private readonly heldBack = new Vec3();
  private isAtTopSpeed = false;
  private drag = 0;
  private pull = 0;

  constructor(path: Trajectory) {
    this.path = path;
  }

  /** Plans the path's next chord, and shortens its span to what can be trusted. */
  plan(): void {
    const { path, nominal, place, velocity, acceleration } = this;
    const { position, model } = path;
    const isHeld = model.pace !== undefined || model.maxSpeed < Number.POSITIVE_INFINITY;
    this.slope = isHeld ? this.heldBack : velocity;
    nominal.copy(path.velocity);
    this.isAtTopSpeed = isHeld && this.limitSpeed(nominal.scale(1 / this.speedFactor(position)));
    this.drag = model.drag;
    place.copy(position);
    velocity.copy(nominal);
    this.time = path.time;
    this.evaluate();
    this.shortenSpan();
    if (model.steady !== undefined) {
      path.planUnder(acceleration);
      return;
    }
    // Only at the finest span can drag be too stiff for the method; it then stops the body a little more slowly.
    if (model.drag * path.span > 1) {
      this.drag = 1 / path.span;
      this.evaluate();
      this.pull = acceleration.length();
    }
    this.stride();

    const { span, delta, endVelocity } = path;
    if (isHeld) {
      this.limitSpeed(endVelocity);
      endVelocity.scale(this.speedFactor(place.copy(position).add(delta)));
      nominal.scale(this.speedFactor(position));
    }
    path.sag = (Math.max(endVelocity.distanceTo(nominal), this.pull * span) * span) / 4;
  }

  /** The other three stages. It is written out by axis, since it runs for every round in every step. */
  private stride(): void {
    const { path, nominal, place, velocity, slope, acceleration } = this;
    const { position, delta, endVelocity, span } = path;
    let { x: dx, y: dy, z: dz } = slope;
    let { x: ax, y: ay, z: az } = acceleration;
    for (let stage = 1; stage <= 3; stage++) {
      const ahead = stage < 3 ? span / 2 : span;
      const weight = stage < 3 ? 2 : 1;
      place.x = position.x + slope.x * ahead;
      place.y = position.y + slope.y * ahead;
      place.z = position.z + slope.z * ahead;
      velocity.x = nominal.x + acceleration.x * ahead;
      velocity.y = nominal.y + acceleration.y * ahead;
      velocity.z = nominal.z + acceleration.z * ahead;
      this.time = path.time + ahead;
      this.evaluate();
      dx += slope.x * weight;
      dy += slope.y * weight;
      dz += slope.z * weight;
      ax += acceleration.x * weight;
      ay += acceleration.y * weight;
      az += acceleration.z * weight;
    }
    const sixth = span / 6;
    delta.x = dx * sixth;
    delta.y = dy * sixth;
    delta.z = dz * sixth;
    endVelocity.x = ax * sixth + nominal.x;
    endVelocity.y = ay * sixth + nominal.y;
    endVelocity.z = az * sixth + nominal.z;
  }

  /** Sets `slope` and `acceleration`: how the place and the nominal velocity change at the trial. */
  private evaluate(): void {
    const { path, velocity, acceleration, drag } = this;
    const { push, forces } = path.model;
    acceleration.x = push.x - velocity.x * drag;
    acceleration.y = push.y - velocity.y * drag;
    acceleration.z = push.z - velocity.z * drag;
    for (let at = 0; at < forces.length; at++) forces[at].addTo(this, path);
    if (this.slope !== velocity) this.holdBack();
  }

  private holdBack(): void {
    const { velocity, acceleration, slope } = this;
    const gain = this.isAtTopSpeed ? acceleration.dot(velocity) : 0;
    if (gain > 0) acceleration.addScaled(velocity, -gain / (velocity.dot(velocity) + TINY));
    this.limitSpeed(slope.copy(velocity));
    slope.scale(this.speedFactor(this.place));
  }

  private shortenSpan(): void {
    const { path } = this;
    const { forces, drag, maxSpeed, pace } = path.model;
    const pull = this.acceleration.length();
    let scale = 4 / drag;
    for (let at = 0; at < forces.length; at++) scale = Math.min(scale, forces[at].timeScale(path, pull));
    if (this.slope !== this.velocity) {
      const speed = this.nominal.length();
      if (pull > 0 && maxSpeed > SLOWEST)
        scale = Math.min(scale, Math.max(maxSpeed / 4, 16 * (maxSpeed - speed)) / pull);
      if (pace) scale = Math.min(scale, pace.timeScale(path, speed, pull));
    }
    this.pull = pull;
    path.span = Math.min(path.span, Math.max(path.finestSpan, STRIDE * scale * path.haste));
  }

  private speedFactor(place: Vec3): number {
    return this.path.model.pace?.factorAt(place, this.path) ?? 1;
  }

  /** Returns whether the velocity is at the limit. */
  private limitSpeed(velocity: Vec3): boolean {
    const { maxSpeed } = this.path.model;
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
