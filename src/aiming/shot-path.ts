import { clamp } from "../math/elementary.ts";
import type { Quat } from "../math/quaternion.ts";
import { Vec3 } from "../math/vector.ts";
import type { HitFilter } from "../space/hit-filter.ts";
import { LineOfSight } from "../space/line-of-sight.ts";
import { Ray } from "../space/ray.ts";
import type { Handle } from "../world/handle.ts";
import type { Simulation } from "../world/simulation.ts";
import { Lead } from "./lead.ts";

/** A curve is followed in chords that stray from it by about this much, but in no more than so many. */
const SAG = 0.01;
const MOST_CHORDS = 48;

/** The path of a shot that has not been fired, as far as the hull that a Lead has looked at. */
export class ShotPath {
  /** Where it ends, and how long after it leaves. */
  readonly end = new Vec3();
  seconds = 0;

  private readonly lead: Lead;
  private readonly lineOfSight: LineOfSight;
  private readonly ray = new Ray();
  private readonly velocity = new Vec3();
  /** The muzzle, then the end of each chord. */
  private readonly corners = Array.from({ length: MOST_CHORDS + 1 }, () => new Vec3());
  private chords = 0;

  constructor(sim: Simulation) {
    this.lead = sim.use(Lead);
    this.lineOfSight = sim.use(LineOfSight);
  }

  /** Flies it for some seconds, near to the last solution. Returns true if it ends sooner, at the hull. */
  trace(direction: Vec3, seconds: number): boolean {
    const { lead, corners, velocity } = this;
    const { path, solver } = lead;
    const { origin, barrelLength, carried, speed, model, departure } = solver;
    corners[0].copy(origin).addScaled(direction, barrelLength);
    velocity.copy(carried).addScaled(direction, speed);
    const count = model.isStraight ? 1 : this.beginCurve(direction, seconds);
    const span = seconds / count;
    const turn = lead.turnAfter(solver.time);
    let fraction = 2;
    for (this.chords = 0; this.chords < count && fraction > 1; ) {
      const from = corners[this.chords++];
      const to = corners[this.chords];
      if (model.isStraight) to.copy(from).addScaled(velocity, span);
      else {
        path.coastTo(departure + span * this.chords);
        to.copy(path.position);
      }
      fraction = this.meetHull(from, to, span * (this.chords - 1), span, turn);
      if (fraction <= 1) to.subtract(from).scale(fraction).add(from);
    }
    this.end.copy(corners[this.chords]);
    this.seconds = span * (this.chords - 1 + Math.min(1, fraction));
    return fraction <= 1;
  }

  /** Whether neither a wall nor the level lies on what was traced, or across the barrel. */
  isClear(viewer: HitFilter, target: Handle): boolean {
    const { lineOfSight, corners } = this;
    const { breech, roundRadius, isEmplaced } = this.lead;
    viewer.leavesFreely = isEmplaced;
    let isClear = lineOfSight.isClear(breech, corners[0], viewer, target, roundRadius);
    viewer.leavesFreely = false;
    for (let chord = 0; isClear && chord < this.chords; chord++) {
      isClear = lineOfSight.isClear(corners[chord], corners[chord + 1], viewer, target, roundRadius);
    }
    return isClear;
  }

  /** Returns how many chords it needs. */
  private beginCurve(bore: Vec3, seconds: number): number {
    const { path, solver, direction } = this.lead;
    const { model, departure, target, targetVelocity, origin, carried, speed, time } = solver;
    path.model = model;
    path.time = departure;
    path.haste = 1;
    path.bore.copy(bore);
    path.finestSpan = seconds * 2e-4;
    path.origin.copy(path.position.copy(this.corners[0]));
    path.velocity.copy(this.velocity);

    // A parabola strays from its chord by a quarter of what it strays from its tangent.
    const bend = this.end.copy(target).addScaled(targetVelocity, time).subtract(origin).addScaled(carried, -time);
    const sag = bend.addScaled(direction, -speed * time).length() / 4;
    return clamp(Math.ceil((Math.sqrt(sag / SAG) * seconds) / time) || 1, 1, MOST_CHORDS);
  }

  /** How far along a chord it enters the hull, or 2. */
  private meetHull(from: Vec3, to: Vec3, start: number, span: number, turn: Quat): number {
    const { ray } = this;
    const { target, hull, roundRadius } = this.lead;
    ray.origin.copy(from).subtract(target.position).addScaled(target.velocity, -start);
    ray.delta.copy(to).subtract(from).addScaled(target.velocity, -span);
    let first = 2;
    if (ray.origin.length() > ray.delta.length() + hull.reach + 2 * roundRadius) return first;
    turn.unrotate(ray.origin);
    turn.unrotate(ray.delta);
    ray.inflation = roundRadius;
    for (let part = 0; part < hull.shapes.length; part++) {
      if (hull.hp?.[part] !== 0 && ray.cast(hull.shapes[part])) first = Math.min(first, ray.fraction);
    }
    return first;
  }
}
