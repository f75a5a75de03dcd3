import type { Force } from "../flight/model.ts";
import type { Trajectory } from "../flight/trajectory.ts";
import { Vec3 } from "../math/vector.ts";
import type { Engagement } from "./engagement.ts";

/** Trial flights take strides this many times the real ones. */
const TRIAL_HASTE = 10;
const MOST_CORRECTIONS = 24;
const MOST_REAL_FLIGHTS = 6;
/** A search that twice keeps more than this share of its miss has come to the edge of the round's reach. */
const STALLED = 0.95;

/**
 * Newton's method on the flight code, for flight with no closed form. It searches with rough flights, and takes out
 * their error with a few real ones. The unknown, a "shot", is the direction times the time of flight, which has no
 * constraint to keep.
 */
export class ArcCorrector {
  /** Whether the last search failed because its shot would fly into a planet. */
  isBlocked = false;

  private readonly engagement: Engagement;
  private readonly path: Trajectory;

  private readonly trial = new Vec3();
  private readonly miss = new Vec3();
  /** What a real flight adds to a rough one. */
  private readonly bias = new Vec3();
  private readonly slopes = [new Vec3(), new Vec3(), new Vec3()];
  private readonly correction = new Vec3();
  private readonly normal = new Vec3();
  private tolerance = 0;
  private crossedMass = false;
  /** The map from aim to place turns inside out between the flat arcs and the high ones. */
  private isOnFlatSide = false;

  constructor(engagement: Engagement, path: Trajectory) {
    this.engagement = engagement;
    this.path = path;
  }

  /** Changes a guess into a shot that hits, if it can. */
  correct(shot: Vec3, isHigh: boolean): boolean {
    const { engagement, miss, bias } = this;
    this.tolerance = 1e-4 + 1e-7 * engagement.target.distanceTo(engagement.origin);
    this.isBlocked = this.isOnFlatSide = false;
    bias.set(0, 0, 0);
    for (let flights = 0; flights < MOST_REAL_FLIGHTS && this.search(shot, isHigh); flights++) {
      if (this.fly(shot, 1, miss).length() <= this.tolerance) {
        this.isBlocked = this.crossedMass;
        return !this.isBlocked && !(isHigh && this.isOnFlatSide);
      }
      bias.add(miss);
    }
    return false;
  }

  private search(shot: Vec3, isHigh: boolean): boolean {
    const { trial, miss, correction } = this;
    let error = this.tryOut(shot, miss).length();
    for (let pass = 0, stalls = 0; error > this.tolerance / 4; pass++) {
      const isOverdue = !isHigh && shot.length() > 2 * this.engagement.longestFlight;
      if (pass === MOST_CORRECTIONS || stalls === 2 || isOverdue || !this.findCorrection(shot)) return false;
      let share = Math.min(1, (0.7 * shot.length()) / correction.length());
      while (!(this.tryOut(trial.copy(shot).addScaled(correction, share), miss).length() < error)) {
        share /= 3;
        if (share < 1e-2) return false;
      }
      shot.copy(trial);
      if (miss.length() > STALLED * error) stalls++;
      error = miss.length();
    }
    return true;
  }

  /** Cramer's rule, on slopes taken by finite differences. */
  private findCorrection(shot: Vec3): boolean {
    const { trial, miss, correction } = this;
    const [byX, byY, byZ] = this.slopes;
    const nudge = 1e-5 * shot.length();
    this.tryOut(trial.set(nudge, 0, 0).add(shot), byX).subtract(miss);
    this.tryOut(trial.set(0, nudge, 0).add(shot), byY).subtract(miss);
    this.tryOut(trial.set(0, 0, nudge).add(shot), byZ).subtract(miss);
    const volume = this.volume(byX, byY, byZ);
    this.isOnFlatSide = volume > 0;
    correction.set(this.volume(miss, byY, byZ), this.volume(byX, miss, byZ), this.volume(byX, byY, miss));
    return Number.isFinite(correction.scale(-nudge / volume).length());
  }

  private volume(a: Vec3, b: Vec3, c: Vec3): number {
    return this.normal.copy(a).cross(b).dot(c);
  }

  private tryOut(shot: Vec3, out: Vec3): Vec3 {
    return this.fly(shot, TRIAL_HASTE, out).add(this.bias);
  }

  /** Where a shot ends up, seen from the target. */
  private fly(shot: Vec3, haste: number, out: Vec3): Vec3 {
    const { path } = this;
    const { model, origin, barrelLength, carried, speed, departure, target, targetVelocity } = this.engagement;
    const time = shot.length();
    path.model = model;
    path.bore.copy(shot).normalize();
    path.time = departure;
    path.haste = haste;
    path.finestSpan = time * 2e-4;
    path.origin.copy(path.position.copy(origin).addScaled(shot, barrelLength / time));
    path.velocity.copy(carried).addScaled(shot, speed / time);
    this.crossedMass = false;
    const pull = haste === 1 ? model.forces.find(({ isInSource }) => isInSource) : undefined;
    if (pull) this.coastAmongMasses(departure + time, pull);
    else path.coastTo(departure + time);
    return out.copy(path.position).subtract(target).addScaled(targetVelocity, -time);
  }

  /** A launcher or a target may stand in a planet, so only going in and coming out again counts as crossing it. */
  private coastAmongMasses(end: number, pull: Force): void {
    const { path } = this;
    let wasOutside = false;
    let wentIn = false;
    while (end - path.time > 1e-12) {
      path.span = end - path.time;
      path.plan();
      path.advance();
      if (pull.isInSource?.(path)) wentIn ||= wasOutside;
      else {
        wasOutside = true;
        this.crossedMass ||= wentIn;
      }
    }
  }
}
