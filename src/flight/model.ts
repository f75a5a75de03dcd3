import { exp } from "../math/elementary.ts";
import { Vec3 } from "../math/vector.ts";
import type { Contact, Segment } from "../space/contact.ts";
import { ExtensionPoint } from "../world/extension.ts";
import type { Sheet } from "../world/sheet.ts";
import type { Simulation } from "../world/simulation.ts";
import type { Flyer } from "./flyer.ts";
import type { Trajectory } from "./trajectory.ts";

/** Up to this drag × span, a series gives every digit. */
export const LONGEST_SERIES = 0.1;

/** A point at which the integrator asks for the forces. */
export interface Trial {
  readonly place: Vec3;
  readonly velocity: Vec3;
  /** Seconds into the step. */
  readonly time: number;
  /** Each force adds to this. */
  readonly acceleration: Vec3;
}

/** An acceleration that has no closed form. */
export interface Force {
  /** Call before flying a path outside the step's own order. */
  prepare?(): void;
  addTo(trial: Trial, path: Trajectory): void;
  /** About how long it takes to change by its own size, just after `addTo` gave a total of `pull`. */
  timeScale(path: Trajectory, pull: number): number;
  /** Whether a path is now inside the solid thing that this force comes from. */
  isInSource?(path: Trajectory): boolean;
  /** For one that stays the same along each chord, so long as nothing else changes the acceleration. */
  readonly steady?: SteadyForce;
  /** For the pull of masses. It must bring one boundary, their surfaces. */
  readonly field?: PullField | undefined;
}

/** Masses and zones, for the kernel. */
export interface PullField {
  size(): number;
  /** Writes a row for each, and the settings that go with them. */
  fill(wells: Float64Array, settings: Float64Array): void;
}

export interface SteadyForce {
  /** A bound on its size. */
  readonly strength: number;
  /**
   * Writes the whole acceleration of each round in a run of indexes, as one plane of LONGEST_RUN numbers for each axis.
   * It flags IN_DOUBT those for which that may not last the pass.
   */
  fill(model: FlightModel, first: number, end: number, pushes: Float64Array): void;
}

/** A factor on speed that depends on where the flight is. */
export interface Pace {
  factorAt(place: Vec3, path: Trajectory): number;
  timeScale(path: Trajectory, speed: number, pull: number): number;
}

/** Something that a flight may meet, which is neither a hull nor a wall. */
export interface Boundary {
  /** Claims `contact` if the segment comes sooner within `margin` of it. */
  findContact(path: Trajectory, segment: Segment, margin: number, contact: Contact): void;
  /**
   * Flags IN_DOUBT each round in a run of indexes that may come within its sag of it in this pass, since the exact code
   * would then split the chord. Without this, none is moved in bulk.
   */
  mark?(sim: Simulation, first: number, end: number): void;
}

/** A component that changes how its entity flies writes that into the model. It needs the trait CURVED. */
export const FlightRules = new ExtensionPoint<(model: FlightModel, sheet: Sheet, sim: Simulation) => void>();

/** All that a sheet's components say about how it flies. */
export class FlightModel {
  /** The part of the acceleration that is constant, such as gravity. */
  readonly push = new Vec3();
  /** The part of `push` that is not wind. */
  readonly gravity = new Vec3();
  drag = 0;
  /** The most that one of `forces` pushes along the line of launch. Those who aim take their first guess from it. */
  thrust = 0;
  /** These and `pace` are written through `integrated`. */
  readonly forces: readonly Force[] = [];
  Integrator: (new (path: Trajectory) => { plan(): void }) | undefined = undefined;
  readonly boundaries: Boundary[] = [];
  readonly pace: Pace | undefined = undefined;
  maxSpeed = Number.POSITIVE_INFINITY;
  /** How far from its launch point it can get. */
  farthest = Number.POSITIVE_INFINITY;
  /** Takes a round to its next contact in no time, in place of flying it there. */
  leap: ((flyer: Flyer, contact: Contact) => void) | undefined = undefined;
  isStraight = true;
  hasClosedForm = true;
  /** Its only force, if that makes each chord one of constant acceleration. */
  steady: SteadyForce | undefined = undefined;
  /** Its only force and its only boundary, if those are of masses. */
  field: PullField | undefined = undefined;

  prepare(): void {
    for (let at = 0; at < this.forces.length; at++) this.forces[at].prepare?.();
  }

  // Over `span`, an acceleration a at the start adds a · velocityGain to velocity and a · positionGain to place.
  span = 0;
  velocityGain = 0;
  positionGain = 0;
  /** The curve strays from its chord by at most a · sagGain. */
  sagGain = 0;

  /** Solves linear drag for the present `span`. */
  solve(): void {
    const { span, drag } = this;
    const decay = drag * span;
    if (decay < LONGEST_SERIES) {
      // The series of (e^−d − 1 + d) / d², which would lose its digits if worked out as written.
      let sum = 1;
      for (let n = decay === 0 ? 0 : 11; n > 2; n--) sum = 1 - (sum * decay) / n;
      this.positionGain = (span * span * sum) / 2;
      this.velocityGain = span - drag * this.positionGain;
    } else {
      this.velocityGain = (1 - exp(-decay)) / drag;
      this.positionGain = (span - this.velocityGain) / drag;
    }
    this.sagGain = Math.min((span * span) / 8, 1 / (drag * drag));
  }
}

export function flightModelOf(sheet: Sheet, sim: Simulation): FlightModel {
  const model = new FlightModel();
  for (const rule of FlightRules.of(sheet)) rule(model, sheet, sim);
  model.hasClosedForm = model.Integrator === undefined;
  model.isStraight &&= model.hasClosedForm;
  const isFree = model.pace === undefined && model.maxSpeed === Number.POSITIVE_INFINITY;
  if (isFree && !model.hasClosedForm && model.forces.length === 1) {
    if (model.drag === 0) model.steady = model.forces[0].steady;
    if (model.boundaries.length === 1) model.field = model.forces[0].field;
  }
  return model;
}
