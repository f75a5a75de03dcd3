import { FlightModel } from "../flight/model.ts";
import type { Trajectory } from "../flight/trajectory.ts";
import { interceptTime } from "../math/intercept.ts";
import { Vec3 } from "../math/vector.ts";

const LONGEST_FLIGHT = 1e5;
/** The ratio between the flight times that are tried in search of a solution. */
const SEARCH_RATIO = 1.1;
const MOST_CORRECTIONS = 24;

/**
 * Where to point a launcher so that its round meets a target of constant velocity.
 *
 * Under gravity and linear drag, all the rounds that could be fired lie at any instant on a sphere, so the problem is
 * to find when the target crosses that sphere: once going in, on the flat arc, and once going out, on the high one.
 * For other flight, Newton's method corrects that answer against the real flight code.
 */
export class ArcSolver {
  readonly origin = new Vec3();
  readonly target = new Vec3();
  readonly targetVelocity = new Vec3();
  /** The velocity that rounds inherit. */
  readonly carried = new Vec3();
  speed = 0;
  /** How far along the direction a round appears. */
  barrelLength = 0;
  model = new FlightModel();

  readonly direction = new Vec3();
  time = 0;

  private readonly path: Trajectory;
  private readonly gap = new Vec3();
  private readonly guess = new Vec3();
  private readonly trial = new Vec3();
  private readonly miss = new Vec3();
  private readonly slopes = [new Vec3(), new Vec3(), new Vec3()];
  private readonly correction = new Vec3();

  constructor(path: Trajectory) {
    this.path = path;
  }

  /** Sets `direction` and `time`, and returns whether there is such an arc. */
  solve(isHigh: boolean): boolean {
    if (!(this.speed > 0)) return false;
    if (this.model.isStraight) return !isHigh && this.solveStraight();
    this.time = this.findCrossing(isHigh);
    if (Number.isNaN(this.time)) return false;
    this.clearance(this.time);
    if (this.direction.copy(this.gap).normalize().isZero()) this.direction.z = 1;
    return this.model.hasClosedForm || this.correct(isHigh);
  }

  private solveStraight(): boolean {
    const { gap, direction, speed } = this;
    const drift = this.trial.copy(this.targetVelocity).subtract(this.carried);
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
    return gap.length() - this.speed * model.velocityGain - this.barrelLength;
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

  /** The unknown is the direction times the time of flight, which has no constraint to keep. */
  private correct(isHigh: boolean): boolean {
    const { guess, trial, miss, correction } = this;
    const [byX, byY, byZ] = this.slopes;
    if (this.time === 0) return true;
    const tolerance = 1e-4 + 1e-7 * this.target.distanceTo(this.origin);
    guess.copy(this.direction).scale(this.time);
    let error = this.fly(guess, miss).length();
    for (let pass = 0; pass < MOST_CORRECTIONS && error > tolerance; pass++) {
      const nudge = 1e-5 * guess.length();
      this.fly(trial.set(nudge, 0, 0).add(guess), byX).subtract(miss);
      this.fly(trial.set(0, nudge, 0).add(guess), byY).subtract(miss);
      this.fly(trial.set(0, 0, nudge).add(guess), byZ).subtract(miss);
      const volume = this.volume(byX, byY, byZ);
      correction.set(this.volume(miss, byY, byZ), this.volume(byX, miss, byZ), this.volume(byX, byY, miss));
      correction.scale(-nudge / volume);
      if (!Number.isFinite(correction.length())) return false;
      let share = Math.min(1, (0.7 * guess.length()) / correction.length());
      while (!(this.fly(trial.copy(guess).addScaled(correction, share), miss).length() < error)) {
        share /= 3;
        if (share < 1e-3) return false;
      }
      guess.copy(trial);
      error = miss.length();
      // The map from aim to place turns inside out between the flat arcs and the high ones.
      if (error <= tolerance && isHigh && volume > 0) return false;
    }
    this.time = guess.length();
    this.direction.copy(guess).normalize();
    return error <= tolerance;
  }

  private volume(a: Vec3, b: Vec3, c: Vec3): number {
    return this.gap.copy(a).cross(b).dot(c);
  }

  /** Where a shot ends up, seen from the target. */
  private fly(shot: Vec3, out: Vec3): Vec3 {
    const { path } = this;
    const time = shot.length();
    path.model = this.model;
    path.time = 0;
    path.finestSpan = time * 2e-4;
    path.origin.copy(path.position.copy(this.origin).addScaled(shot, this.barrelLength / time));
    path.velocity.copy(this.carried).addScaled(shot, this.speed / time);
    path.coastTo(time);
    return out.copy(path.position).subtract(this.target).addScaled(this.targetVelocity, -time);
  }
}
