import { Vec3 } from "../math/vector.ts";
import { type Contact, type ContactOwner, Segment } from "../space/contact.ts";
import type { HitFilter } from "../space/hit-filter.ts";
import { Level } from "../space/level.ts";
import { Sweep } from "../space/sweep.ts";
import { EMPLACED, FRESH, IN_BARREL } from "../world/flags.ts";
import type { Simulation } from "../world/simulation.ts";
import { STEP_EDGE } from "../world/timing.ts";
import { TRAIL_TOLERANCE, Trajectory } from "./trajectory.ts";

/** How far a chord may stray from the curve and still decide a contact. */
const CHORD_TOLERANCE = 1e-5;

/** The same for chords shown to the game's level, which cannot be asked to allow for a curve. */
export const LEVEL_TOLERANCE = 4e-4;
/** How far off a surface a bounce leaves a round; the sweep of a spinning one is less sure of where it is. */
const SKIN = 2e-7;
const SPINNING_SKIN = 5e-5;
/** The game's level may well be in single precision. */
const LEVEL_SKIN = 2e-4;
/** After this many contacts in one step, a thing is taken to be wedged. */
export const MOST_CONTACTS = 100_000;

export interface ContactHandler extends ContactOwner {
  /** Called at the contact's instant, with the flyer there. Returns why the flight ends, if it does. */
  settle(flyer: Flyer, contact: Contact): string | undefined;
}

/** Flies one round or body along its trajectory until it meets something. */
export class Flyer {
  readonly path: Trajectory;
  /** The instant at which to stop. */
  until = 0;
  /** What the entity passes through; undefined if it is not swept against hulls and walls at all. */
  filter: HitFilter | undefined = undefined;
  /** If set, it gets the chords flown, in the form of legs. */
  trail: number[] | undefined = undefined;

  readonly sim: Simulation;
  private readonly sweep: Sweep;
  private readonly level: Level;

  private readonly segment = new Segment();
  private readonly scratch = new Vec3();
  private margin = 0;
  /** How it lies on the surface that it last met: for one chord if it slides, and until the step ends if it rests. */
  private footing: "none" | "sliding" | "resting" = "none";
  private friction = 0;
  /** The way in which it was being pulled at the last contact; its length means nothing. */
  private readonly pull = new Vec3();
  private readonly support = new Vec3();
  private readonly supportVelocity = new Vec3();

  constructor(sim: Simulation) {
    this.sim = sim;
    this.path = new Trajectory(sim);
    this.sweep = sim.use(Sweep);
    this.level = sim.use(Level);
  }

  /** Takes up an entity. The first time, where it stands becomes its launch point. */
  load(index: number): void {
    const { flags, columns } = this.sim.store;
    if (flags[index] & FRESH) {
      flags[index] &= ~(FRESH | IN_BARREL | EMPLACED);
      columns.fromX[index] = columns.x[index];
      columns.fromY[index] = columns.y[index];
      columns.fromZ[index] = columns.z[index];
    }
    this.path.load(index);
    this.level.clearances.index = index;
    this.footing = "none";
  }

  /**
   * Returns true if it stopped at `contact`, and false if it reached `until`. A long chord is tried against
   * surroundings grown by its sag: a miss clears all of it, and a hit is a safe place to go on from more finely.
   */
  fly(contact: Contact): boolean {
    const { path, until } = this;
    if (path.model.leap !== undefined) {
      this.margin = 0;
      path.model.leap(this, contact);
      return true;
    }
    const meetsLevel = this.filter !== undefined && this.level.raycast !== undefined;
    const coarsest = this.trail !== undefined ? TRAIL_TOLERANCE : meetsLevel ? LEVEL_TOLERANCE : Number.MAX_VALUE;
    let span = until - path.time;
    while (until - path.time > 1e-13) {
      path.span = Math.min(span, until - path.time);
      path.plan();
      if (this.footing === "resting") this.rest();
      const tried = path.span;
      const isFine = path.sag <= CHORD_TOLERANCE || tried <= path.finestSpan;
      if (!isFine && path.sag > coarsest) {
        span = 0.9 * tried * Math.sqrt(coarsest / path.sag);
        continue;
      }
      if (isFine && this.footing === "sliding") this.slide();
      this.margin = isFine ? 0 : path.sag;
      if (!this.findContact(contact)) {
        this.advance();
        span = 2 * tried;
      } else if (isFine || contact.kind === "level") {
        this.advanceTo(contact);
        return path.time < this.sim.dt - STEP_EDGE;
      } else {
        span = Math.max(tried / 8, 0.9 * tried * Math.sqrt(CHORD_TOLERANCE / path.sag));
        if (contact.fraction === 0) continue;
        // The curve might lie beyond a surface of the level that the chord is still short of.
        if (meetsLevel) this.advanceTo(contact);
        else {
          path.span = tried * contact.fraction;
          path.plan();
          this.advance();
        }
      }
    }
    return false;
  }

  /**
   * Reflects off a surface, and returns whether that was a bounce. A contact too gentle to lift it clear again is
   * not: the entity slides along the surface instead of bouncing without end.
   */
  bounce(contact: Contact, restitution: number, friction = 0): boolean {
    const { path, pull } = this;
    const { normal } = contact;
    const isLevel = contact.kind === "level";
    const rounding = (isLevel ? 2e-7 : 1e-15) * path.position.length();
    const skin = isLevel ? LEVEL_SKIN : contact.isSpinning ? SPINNING_SKIN : SKIN;
    path.position.addScaled(normal, contact.depth + skin + rounding);
    const isBounce = !this.isGentle(contact);
    const approach = this.approachTo(contact);
    const change = Math.max(0, approach) * (isBounce ? 1 + restitution : 1);
    if (approach > 0) path.velocity.addScaled(normal, change);
    this.footing = isBounce ? "none" : "sliding";
    this.friction = friction;
    this.support.copy(normal);
    this.supportVelocity.copy(contact.surfaceVelocity);
    const hasStopped = this.brake(path.velocity, friction * change) < 1;
    if (isBounce || !hasStopped || contact.isSpinning) return isBounce;

    const pressure = -pull.dot(normal);
    const slip = this.scratch.copy(pull).addScaled(normal, pressure).length();
    if (pressure > 0 && slip <= friction * pressure) {
      this.footing = "resting";
      // It waits right above where it touches, so that settling again in each step does not walk it down a slope.
      path.position.addScaled(this.scratch, -(skin + rounding) / pressure);
    }
    return false;
  }

  /** Whether a contact is too gentle to lift it clear again. */
  isGentle(contact: Contact): boolean {
    const { path } = this;
    path.span = 1e-4;
    path.plan();
    const acceleration = this.pull.copy(path.endVelocity).subtract(path.velocity).length() / path.span;
    return (
      this.approachTo(contact) <=
      Math.sqrt(32 * (contact.kind === "level" ? LEVEL_SKIN : CHORD_TOLERANCE) * acceleration)
    );
  }

  private approachTo(contact: Contact): number {
    return -this.scratch.copy(this.path.velocity).subtract(contact.surfaceVelocity).dot(contact.normal);
  }

  /**
   * Takes up to `loss` off a velocity's speed along the support, and leaves in `scratch` what it took. Returns the
   * share of `loss` that it needed: below 1 if it has stopped.
   */
  private brake(velocity: Vec3, loss: number): number {
    const { scratch, support } = this;
    scratch.copy(velocity).subtract(this.supportVelocity);
    const speed = scratch.addScaled(support, -scratch.dot(support)).length();
    if (speed === 0) return 0;
    scratch.scale(Math.min(1, loss / speed));
    if (loss > 0) velocity.subtract(scratch);
    return Math.min(1, speed / loss);
  }

  /** Tries the planned chord. */
  findContact(contact: Contact): boolean {
    const { path, segment, filter } = this;
    const { boundaries } = path.model;
    segment.from.copy(path.position);
    segment.delta.copy(path.delta);
    segment.start = path.time;
    segment.duration = path.span;
    contact.fraction = 2;
    if (filter !== undefined) {
      segment.ownRadius = this.sim.store.columns.radius[path.index];
      segment.radius = segment.ownRadius + this.margin;
      this.sweep.findFirst(segment, filter, contact);
    }
    for (let at = 0; at < boundaries.length; at++) boundaries[at](path, segment, this.margin, contact);
    return contact.fraction <= 1;
  }

  /** Takes out of the planned chord whatever would carry it into the surface that it rests on. */
  private slide(): void {
    const { support } = this;
    const { delta, endVelocity, span } = this.path;
    const rise = this.supportVelocity.dot(support);
    delta.addScaled(support, Math.max(0, rise * span - delta.dot(support)));
    const change = Math.max(0, rise - endVelocity.dot(support));
    endVelocity.addScaled(support, change);
    if (this.friction === 0) return;
    const share = this.brake(endVelocity, this.friction * change);
    delta.addScaled(this.scratch, -span * (1 - share / 2));
  }

  /** Makes the planned chord that of the surface. It is still swept, since something may run into it. */
  private rest(): void {
    const { path } = this;
    path.delta.copy(path.endVelocity.copy(this.supportVelocity)).scale(path.span);
    path.sag = 0;
  }

  private advanceTo(contact: Contact): void {
    const { velocity, endVelocity, delta } = this.path;
    const { fraction } = contact;
    delta.x *= fraction;
    delta.y *= fraction;
    delta.z *= fraction;
    endVelocity.x = velocity.x + (endVelocity.x - velocity.x) * fraction;
    endVelocity.y = velocity.y + (endVelocity.y - velocity.y) * fraction;
    endVelocity.z = velocity.z + (endVelocity.z - velocity.z) * fraction;
    this.path.span *= fraction;
    this.advance();
  }

  private advance(): void {
    if (this.trail !== undefined && this.path.span > 1e-12) this.path.addChordTo(this.trail);
    this.path.advance();
    if (this.footing === "sliding") this.footing = "none";
  }
}
