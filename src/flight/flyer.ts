import { type Contact, type ContactOwner, Segment } from "../space/contact.ts";
import type { HitFilter } from "../space/hit-filter.ts";
import { Level } from "../space/level.ts";
import { Sweep } from "../space/sweep.ts";
import { EMPLACED, FRESH, IN_BARREL } from "../world/flags.ts";
import type { Simulation } from "../world/simulation.ts";
import { STEP_EDGE } from "../world/timing.ts";
import { TRAIL_TOLERANCE, Trajectory } from "./trajectory.ts";

/** How far a chord may stray from the curve and still decide a contact. */
export const CHORD_TOLERANCE = 1e-5;
/** The same for chords shown to the game's level, which cannot be asked to allow for a curve. */
export const LEVEL_TOLERANCE = 4e-4;
/** After this many contacts in one step, a thing is taken to be wedged. */
export const MOST_CONTACTS = 100_000;

export interface ContactHandler extends ContactOwner {
  /** Called at the contact's instant, with the flyer there. Returns why the flight ends, if it does. */
  settle(flyer: Flyer, contact: Contact): string | undefined;
}

/** A surface that a flyer lies on: for one chord if it slides, and until the step ends if it rests. */
export interface Support {
  readonly isResting: boolean;
  /** Each changes the planned chord. */
  slide(): void;
  rest(): void;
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
  private margin = 0;
  /** Set by a bounce that leaves it lying on a surface. */
  footing: Support | undefined = undefined;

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
    if (this.level.lookahead) this.level.lookahead.clearances.index = index;
    this.footing = undefined;
  }

  /**
   * Returns true if it stopped at `contact`, and false if it reached `until`. A long chord is tested against
   * surroundings that are grown by its sag. If the chord misses, so does the curve. If it hits, the curve is clear up to
   * there, and the flight goes on from that point with a shorter chord.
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
      if (this.footing?.isResting) this.footing.rest();
      const tried = path.span;
      const isFine = path.sag <= CHORD_TOLERANCE || tried <= path.finestSpan;
      if (!isFine && path.sag > coarsest) {
        span = 0.9 * tried * Math.sqrt(coarsest / path.sag);
        continue;
      }
      if (isFine && this.footing?.isResting === false) this.footing.slide();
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
    for (let at = 0; at < boundaries.length; at++) boundaries[at].findContact(path, segment, this.margin, contact);
    return contact.fraction <= 1;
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
    if (!this.footing?.isResting) this.footing = undefined;
  }
}
