import { grown } from "../math/arrays.ts";
import { Vec3 } from "../math/vector.ts";
import { Clearances } from "../space/clearances.ts";
import { Segment } from "../space/contact.ts";
import { Level, type LevelLookahead, type LevelSurvey } from "../space/level.ts";
import { CURVED, FRESH, GUIDED, IN_BARREL } from "../world/flags.ts";
import type { Simulation } from "../world/simulation.ts";
import { LEVEL_TOLERANCE } from "./flyer.ts";
import { type FlightModel, flightModelOf } from "./model.ts";

/** How many steps one look covers. A curve needs a fatter segment the farther it goes. */
const STRAIGHT_STEPS = 128;
const CURVED_STEPS = 16;
/** A round whose looks are of no use, as when it rolls or is steered, makes one in this many passes at most. */
const PASSES_BETWEEN_LOOKS = 8;
/** Having come to a surface that it saw, a round asks step by step this often before it looks again. */
const PATIENCE = 2;
/** A straight round strays from its line by rounding, and by far less than this share of its distance from zero. */
const DRIFT = 1e-12;

/** Asks a level about rounds' paths ahead of time, so that most steps of most rounds need not ask it at all. */
export class Lookahead implements LevelLookahead {
  private readonly sim: Simulation;
  private readonly level: Level;
  readonly clearances = new Clearances();
  private readonly step = new Segment();
  private readonly ahead = new Segment();
  private readonly acceleration = new Vec3();
  /** The level's version in the pass before this one. */
  private since = 0;
  private version = 0;
  /** For each index, the first pass in which it may look again, and how many uncovered steps must come first. */
  private nextLooks = new Float64Array(0);
  private patience = new Int32Array(0);

  constructor(sim: Simulation) {
    this.sim = sim;
    this.level = sim.use(Level);
  }

  begin(): void {
    this.reserve();
    this.level.refresh();
    this.since = this.version || this.clearances.version;
    this.version = this.clearances.version;
  }

  private reserve(): void {
    const capacity = this.sim.store.flags.length;
    if (this.patience.length >= capacity) return;
    this.clearances.reserve(capacity);
    this.nextLooks = grown(this.nextLooks, capacity);
    this.patience = grown(this.patience, capacity);
  }

  /** Whether a round's whole step is one chord that meets nothing of the level. */
  isClear(index: number): boolean {
    const survey = this.level.survey as LevelSurvey;
    const { sim, step, clearances, acceleration } = this;
    const { dt, store } = sim;
    const { x, y, z, vx, vy, vz, radius } = store.columns;
    const flags = store.flags[index];
    if (flags & GUIDED) return false;
    clearances.index = index;
    if (this.since !== this.version) clearances.renew(survey, this.since, this.ahead);
    step.from.x = x[index];
    step.from.y = y[index];
    step.from.z = z[index];
    step.delta.x = vx[index] * dt;
    step.delta.y = vy[index] * dt;
    step.delta.z = vz[index] * dt;
    step.radius = step.ownRadius = radius[index];

    const model = flags & CURVED ? store.sheets[index].derive(flightModelOf, sim) : undefined;
    const curve = model?.isStraight ? undefined : model;
    let isOneChord = true;
    if (curve !== undefined) {
      if (!survey.takesCurves) return false;
      acceleration.copy(curve.push).addScaled(step.delta, -curve.drag / dt);
      // A curve leaves its tangent by at most this, and its chord by a quarter of it.
      const bend = ((acceleration.length() + (curve.steady?.strength ?? 0)) * dt * dt) / 2;
      step.radius += bend;
      isOneChord = bend < 3.99 * LEVEL_TOLERANCE;
    }
    const isCovered = clearances.covers(step) || this.look(index, survey, curve);
    return isCovered && isOneChord && !(flags & IN_BARREL && this.hasBarrel(index));
  }

  private hasBarrel(index: number): boolean {
    const { x, y, z, fromX, fromY, fromZ } = this.sim.store.columns;
    return x[index] !== fromX[index] || y[index] !== fromY[index] || z[index] !== fromZ[index];
  }

  /** Gives a round a new clearance if one is due, and returns whether that covers its step. */
  private look(index: number, survey: LevelSurvey, curve: FlightModel | undefined): boolean {
    const { sim, step, ahead, acceleration } = this;
    const { flags, columns } = sim.store;
    if (!(flags[index] & FRESH) && (this.patience[index]-- > 0 || sim.passes < this.nextLooks[index])) return false;
    const steps = curve === undefined ? STRAIGHT_STEPS : CURVED_STEPS;
    const span = Math.min(steps * sim.stepLength, columns.remaining[index] + 2 * sim.dt);
    ahead.from.copy(step.from);
    ahead.delta.copy(step.delta).scale(span / sim.dt);
    ahead.radius = ahead.ownRadius = step.ownRadius;
    if (curve !== undefined) {
      // Other forces are left out. If they matter, the round will be seen to leave its clearance.
      curve.span = span;
      curve.solve();
      ahead.delta.addScaled(acceleration, curve.positionGain);
      ahead.radius += acceleration.length() * curve.sagGain + 3 * (step.radius - step.ownRadius);
    }
    if (ahead.delta.isZero()) return false;
    ahead.radius += DRIFT * (ahead.from.length() + ahead.delta.length() + ahead.radius);

    // What has just moved will likely move again, so there is no use in looking into it.
    const unchanged = this.since === this.version ? 1 : survey.unchangedShare(ahead, this.since);
    const share = unchanged * steps < 2 ? 0 : Math.min(unchanged, survey.clearShare(ahead));
    this.clearances.keep(ahead, share);
    this.nextLooks[index] = sim.passes + PASSES_BETWEEN_LOOKS;
    this.patience[index] = share < 0.99 ? PATIENCE : 0;
    return this.clearances.covers(step);
  }
}
