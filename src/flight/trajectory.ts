import { Vec3 } from "../math/vector.ts";
import { CURVED } from "../world/flags.ts";
import type { Simulation } from "../world/simulation.ts";

import { FlightModel, flightModelOf } from "./model.ts";

/** How far the chords that stand for a target's own path may stray from it. */
export const TRAIL_TOLERANCE = 1e-4;

/** One entity's free flight, a chord at a time: set `span`, `plan`, look at the chord, then `advance`. */
export class Trajectory {
  index = 0;
  model: FlightModel;
  /** Seconds into the step. */
  time = 0;
  readonly position = new Vec3();
  readonly velocity = new Vec3();
  /** The launch point. */
  readonly origin = new Vec3();

  /** For a trial flight, the unit direction of its launch. A real round keeps its own. */
  readonly bore = new Vec3();

  span = 0;
  /** No chord need be shorter, so that no step can hang. */
  finestSpan = 0;
  /** Above 1, a rough flight with strides that many times as long. */
  haste = 1;
  readonly delta = new Vec3();
  readonly endVelocity = new Vec3();
  /** A bound on the distance between the curve and the chord at the same instant. */
  sag = 0;

  private readonly sim: Simulation;
  private integrator: { plan(): void } | undefined = undefined;
  private readonly straight = new FlightModel();

  constructor(sim: Simulation) {
    this.sim = sim;
    this.model = this.straight;
  }

  load(index: number): void {
    const { sim, position, velocity, origin } = this;
    const { columns, flags, sheets } = sim.store;
    this.index = index;
    this.finestSpan = sim.stepLength * 1e-5 + 1e-9;
    position.x = columns.x[index];
    position.y = columns.y[index];
    position.z = columns.z[index];
    velocity.x = columns.vx[index];
    velocity.y = columns.vy[index];
    velocity.z = columns.vz[index];
    this.model = flags[index] & CURVED ? sheets[index].derive(flightModelOf, sim) : this.straight;
    if (this.model === this.straight) return;
    origin.x = columns.fromX[index];
    origin.y = columns.fromY[index];
    origin.z = columns.fromZ[index];
  }

  save(): void {
    const { position, velocity, index } = this;
    const { columns } = this.sim.store;
    columns.x[index] = position.x;
    columns.y[index] = position.y;
    columns.z[index] = position.z;
    columns.vx[index] = velocity.x;
    columns.vy[index] = velocity.y;
    columns.vz[index] = velocity.z;
  }

  /** Works out the chord over `span`, which it may shorten. */
  plan(): void {
    const { Integrator, push } = this.model;
    if (Integrator === undefined) this.planUnder(push);
    else {
      this.integrator ??= new Integrator(this);
      this.integrator.plan();
    }
  }

  /** The chord in closed form, under a constant push and the model's drag. */
  planUnder(push: Vec3): void {
    const { model, velocity, delta, endVelocity, span } = this;
    delta.x = velocity.x * span;
    delta.y = velocity.y * span;
    delta.z = velocity.z * span;
    endVelocity.copy(velocity);
    this.sag = 0;
    if (model.isStraight) return;
    if (model.span !== span) {
      model.span = span;
      model.solve();
    }
    const ax = push.x - model.drag * velocity.x;
    const ay = push.y - model.drag * velocity.y;
    const az = push.z - model.drag * velocity.z;
    delta.x += ax * model.positionGain;
    delta.y += ay * model.positionGain;
    delta.z += az * model.positionGain;
    endVelocity.x += ax * model.velocityGain;
    endVelocity.y += ay * model.velocityGain;
    endVelocity.z += az * model.velocityGain;
    this.sag = Math.sqrt(ax * ax + ay * ay + az * az) * model.sagGain;
  }

  /** Adds the planned chord to a trail, in the form of a leg. */
  addChordTo(trail: number[]): void {
    const { position, delta, time, span } = this;
    const x = delta.x * (1 / span);
    const y = delta.y * (1 / span);
    const z = delta.z * (1 / span);
    trail.push(position.x - x * time, position.y - y * time, position.z - z * time, x, y, z, time, time + span);
  }

  advance(): void {
    this.position.add(this.delta);
    this.velocity.copy(this.endVelocity);
    this.time += this.span;
  }

  /** As `coastTo`, and returns the chords that it flew. */
  trailTo(instant: number): number[] {
    const trail: number[] = [];
    while (instant - this.time > 1e-12) {
      this.span = instant - this.time;
      for (this.plan(); this.sag > TRAIL_TOLERANCE && this.span > this.finestSpan; this.plan()) this.span /= 2;
      this.addChordTo(trail);
      this.advance();
    }
    return trail;
  }

  /** Flies to an instant as if nothing were in the way. */
  coastTo(instant: number): void {
    while (instant - this.time > 1e-12) {
      this.span = instant - this.time;
      this.plan();
      this.advance();
    }
  }
}
