import type { Trajectory } from "../flight/trajectory.ts";
import { interceptTime } from "../math/intercept.ts";
import { Vec3 } from "../math/vector.ts";
import { ArcCorrector } from "./arc-corrector.ts";
import { Engagement } from "./engagement.ts";

const LONGEST_FLIGHT = 1e5;
/** The ratio between the flight times that are tried in search of a solution. */
const SEARCH_RATIO = 1.1;
/** The tangent of the angle to either side at which a way round a planet is sought. */
const DETOUR = 0.7;

/**
 * Where to point a launcher so that its round meets a target of constant velocity.
 *
 * Under gravity and linear drag, all the rounds that could be fired lie at any instant on a sphere, so the problem is
 * to find when the target crosses that sphere: once going in, on the flat arc, and once going out, on the high one.
 * For other flight, that answer is the first guess of an ArcCorrector.
 */
export class ArcSolver extends Engagement {
  readonly direction = new Vec3();
  time = 0;

  private readonly corrector: ArcCorrector;
  private readonly gap = new Vec3();
  private readonly shot = new Vec3();
  private readonly aside = new Vec3();
  private readonly drift = new Vec3();

  constructor(path: Trajectory) {
    super();
    this.corrector = new ArcCorrector(this, path);
  }

  /** Sets `direction` and `time`, and returns whether there is such an arc. */
  solve(isHigh: boolean): boolean {
    if (!(this.speed > 0)) return false;
    if (this.model.isStraight) return !isHigh && this.solveStraight();
    this.time = this.findCrossing(isHigh);
    if (Number.isNaN(this.time)) return false;
    this.clearance(this.time);
    if (this.direction.copy(this.gap).normalize().isZero()) this.direction.z = 1;
    return this.model.hasClosedForm || this.time === 0 || this.correct(isHigh);
  }

  private solveStraight(): boolean {
    const { gap, direction, speed } = this;
    const drift = this.drift.copy(this.targetVelocity).subtract(this.carried);
    // It is as if the round had left the origin a little earlier.
    const headStart = this.barrelLength / speed;
    const time = interceptTime(gap.copy(this.target).subtract(this.origin).addScaled(drift, -headStart), drift, speed);
    if (Number.isNaN(time)) return false;
    if (direction.copy(gap).addScaled(drift, time).normalize().isZero()) direction.z = 1;
    this.time = Math.max(0, time - headStart);
    return true;
  }

  /** How far the target is outside the sphere at a time. Leaves its offset from the sphere's centre in `gap`. */
  private clearance(time: number): number {
    const { model, gap } = this;
    model.span = time;
    model.solve();
    gap.copy(this.target).subtract(this.origin).addScaled(this.targetVelocity, time);
    gap.addScaled(this.carried, -model.velocityGain).addScaled(model.push, -model.positionGain);
    return gap.length() - this.speed * model.velocityGain - model.thrust * model.positionGain - this.barrelLength;
  }

  /** NaN if there is none. */
  private findCrossing(isHigh: boolean): number {
    let now = this.clearance(0);
    if (now <= 0 && !isHigh) return 0;
    const closing = this.speed + this.targetVelocity.distanceTo(this.carried);
    let time = 0;
    let before = 0;
    let wasFalling = true;
    // No crossing comes sooner than at the greatest closing speed, or than a fall over the same distance.
    let next = Math.max(1e-6, Math.min(now / closing, Math.sqrt(Math.abs(now) / this.model.push.length())) / 4 || 0);
    for (; next < LONGEST_FLIGHT; next *= SEARCH_RATIO) {
      const later = this.clearance(next);
      if (isHigh ? now <= 0 && later > 0 : later <= 0) return this.bisect(time, next);
      if (now > 0 && later > now && wasFalling) {
        // At the edge of range the target is inside for so short a time that both crossings lie between two tries.
        const deepest = this.deepest(before, next);
        const depth = this.clearance(deepest);
        if (depth <= 0) return isHigh ? this.bisect(deepest, next) : this.bisect(before, deepest);
        if (depth < 1e-9 * this.speed * deepest) return isHigh ? Number.NaN : deepest;
      }
      wasFalling = later < now;
      before = time;
      time = next;
      now = later;
    }
    return Number.NaN;
  }

  private bisect(start: number, end: number): number {
    const startsOutside = this.clearance(start) > 0;
    let low = start;
    let high = end;
    for (let halvings = 0; halvings < 50; halvings++) {
      const middle = (low + high) / 2;
      if (this.clearance(middle) > 0 === startsOutside) low = middle;
      else high = middle;
    }
    return (low + high) / 2;
  }

  private deepest(start: number, end: number): number {
    let low = start;
    let high = end;
    for (let cuts = 0; cuts < 32; cuts++) {
      const middle = (low + high) / 2;
      const nudge = (high - low) / 64;
      if (this.clearance(middle - nudge) < this.clearance(middle + nudge)) high = middle + nudge;
      else low = middle - nudge;
    }
    return (low + high) / 2;
  }

  private correct(isHigh: boolean): boolean {
    const { corrector, shot, direction } = this;
    const hits =
      corrector.correct(shot.copy(direction).scale(this.time), isHigh) || (corrector.isBlocked && this.detour(isHigh));
    this.time = shot.length();
    direction.copy(shot).normalize();
    return hits;
  }

  /** Tries to either side of a planet, in the plane in which the blocked shot was bent. */
  private detour(isHigh: boolean): boolean {
    const { corrector, shot, direction, aside, time } = this;
    aside.copy(shot).addScaled(direction, -shot.dot(direction));
    if (aside.length() < 1e-6 * time) aside.set(direction.z, 0, -direction.x);
    if (aside.normalize().isZero()) aside.x = 1;
    for (let side = 1; side >= -1; side -= 2) {
      if (
        corrector.correct(
          shot
            .copy(direction)
            .addScaled(aside, side * DETOUR)
            .scale(time),
          isHigh,
        )
      )
        return true;
    }
    return false;
  }
}
