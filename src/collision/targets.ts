import type { Vec3 } from "../math/vector.ts";
import { ROUND, SPINS, STEERED } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import type { Motion } from "../world/motion.ts";
import type { Simulation } from "../world/simulation.ts";
import type { Collider } from "./contact.ts";
import { FOOTPRINT_LENGTH, Grid } from "./grid.ts";
import {
  BOUNDS_MARGIN,
  LEG_END,
  LEG_HEIGHT_WEIGHT,
  LEG_LENGTH,
  LEG_LIFE,
  LEG_REACH,
  LEG_START,
  LEG_VELOCITY,
} from "./layout.ts";

/** Everything that can be hit in this step, as legs of uniform motion in a grid. */
export class Targets {
  count = 0;
  legs = new Float64Array(0);
  readonly entities: Handle[] = [];
  /** Those entities' indexes. */
  readonly indexes: number[] = [];
  readonly colliders: Collider[] = [];
  readonly grid = new Grid();
  /** A segment whose half length plus padding is within this needs to look in one cell only. */
  roundReach = 0;
  haveRoundsMoved = false;
  /** The chords that bodies on curves flew in this step, eight numbers each, in the order of a leg. */
  readonly trails = new Map<Handle, number[]>();

  private readonly sim: Simulation;
  private footprints = new Float64Array(0);

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  /** Bodies have moved by now, so a leg is worked back from where it ended. */
  add(entity: Handle, collider: Collider): void {
    const { store, time, dt } = this.sim;
    const { columns } = store;
    const { index } = entity;
    const trail = store.flags[index] & STEERED ? this.trails.get(entity) : undefined;
    if (trail) {
      for (let chord = 0; chord < trail.length; chord += LEG_REACH) {
        const at = this.addLeg(entity, collider);
        for (let member = 0; member < LEG_REACH; member++) this.legs[at + member] = trail[chord + member];
      }
      return;
    }
    const at = this.addLeg(entity, collider);
    const { legs } = this;
    const start = Math.min(dt, Math.max(0, columns.since[index] - time));
    // A round can itself be a target.
    const poseInstant = store.flags[index] & ROUND && !this.haveRoundsMoved ? start : this.sim.poseInstant;
    legs[at] = columns.x[index] - columns.vx[index] * poseInstant;
    legs[at + 1] = columns.y[index] - columns.vy[index] * poseInstant;
    legs[at + 2] = columns.z[index] - columns.vz[index] * poseInstant;
    legs[at + LEG_VELOCITY] = columns.vx[index];
    legs[at + LEG_VELOCITY + 1] = columns.vy[index];
    legs[at + LEG_VELOCITY + 2] = columns.vz[index];
    legs[at + LEG_START] = start;
    legs[at + LEG_END] = Math.min(dt, start + columns.remaining[index]);
  }

  /** A leg's entity as it is at `sim.instant`. */
  motionOf(target: number, out: Motion): Motion {
    const { legs, sim } = this;
    const at = target * LEG_LENGTH;
    out.load(sim.store.columns, this.entities[target].index).seconds = sim.instant - sim.poseInstant;
    out.velocity.set(legs[at + LEG_VELOCITY], legs[at + LEG_VELOCITY + 1], legs[at + LEG_VELOCITY + 2]);
    this.placeOf(target, out.position);
    return out.coastOrientation();
  }

  placeOf(target: number, out: Vec3): Vec3 {
    const { legs } = this;
    const { instant } = this.sim;
    const at = target * LEG_LENGTH;
    out.x = legs[at] + legs[at + LEG_VELOCITY] * instant;
    out.y = legs[at + 1] + legs[at + LEG_VELOCITY + 1] * instant;
    out.z = legs[at + 2] + legs[at + LEG_VELOCITY + 2] * instant;
    return out;
  }

  /** Call once all are added. */
  index(): void {
    const { legs, footprints } = this;
    for (let target = 0; target < this.count; target++) {
      const leg = target * LEG_LENGTH;
      const at = target * FOOTPRINT_LENGTH;
      const middle = (legs[leg + LEG_START] + legs[leg + LEG_END]) / 2;
      let fastest = 0;
      let farthest = 0;
      for (let axis = 0; axis < 3; axis++) {
        footprints[at + axis] = legs[leg + axis] + legs[leg + LEG_VELOCITY + axis] * middle;
        fastest = Math.max(fastest, Math.abs(legs[leg + LEG_VELOCITY + axis]));
        farthest = Math.max(farthest, Math.abs(footprints[at + axis]));
      }
      const travel = fastest * (legs[leg + LEG_END] - middle);
      const rounding = BOUNDS_MARGIN + farthest * 1e-12;
      footprints[at + 3] = legs[leg + LEG_REACH] + travel + this.roundReach + rounding;
      footprints[at + 4] = Number.isFinite(legs[leg + LEG_REACH]) ? 1 - legs[leg + LEG_HEIGHT_WEIGHT] : 3;
    }
    this.grid.build(footprints, this.count);
  }

  private addLeg(entity: Handle, collider: Collider): number {
    const at = this.count * LEG_LENGTH;
    if (at === this.legs.length) {
      const capacity = 2 * this.count + 16;
      const legs = new Float64Array(capacity * LEG_LENGTH);
      legs.set(this.legs);
      this.legs = legs;
      this.footprints = new Float64Array(capacity * FOOTPRINT_LENGTH);
    }
    this.entities[this.count] = entity;
    this.indexes[this.count] = entity.index;
    this.colliders[this.count++] = collider;
    const isUnbounded = collider.isEndless && !this.isUpright(entity.index);
    this.legs[at + LEG_REACH] = isUnbounded ? Number.POSITIVE_INFINITY : collider.reach;
    this.legs[at + LEG_HEIGHT_WEIGHT] = collider.isEndless && !isUnbounded ? 0 : 1;
    this.legs[at + LEG_LIFE] = entity.life;
    return at;
  }

  private isUpright(index: number): boolean {
    const { columns, flags } = this.sim.store;
    const tumbles = flags[index] & SPINS && (columns.wx[index] !== 0 || columns.wz[index] !== 0);
    return columns.qx[index] === 0 && columns.qz[index] === 0 && !tumbles;
  }
}
