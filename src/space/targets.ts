import type { Vec3 } from "../math/vector.ts";
import { CURVED, ROUND, SPINS } from "../world/flags.ts";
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
  /** Changes whenever the list is made again. */
  version = 0;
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
  private readonly isChord: boolean[] = [];
  private readonly endless: number[] = [];
  private endlessCount = 0;
  private footprints = new Float64Array(0);

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  clear(): void {
    this.count = 0;
    this.endlessCount = 0;
    this.version++;
  }

  add(entity: Handle, collider: Collider): void {
    const trail = this.sim.store.flags[entity.index] & CURVED ? this.trails.get(entity) : undefined;
    if (trail === undefined) this.addLeg(entity, collider, false);
    for (let chord = 0; trail !== undefined && chord < trail.length; chord += LEG_REACH) {
      const at = this.addLeg(entity, collider, true);
      for (let member = 0; member < LEG_REACH; member++) this.legs[at + member] = trail[chord + member];
    }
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

  /** Call in each pass, once all are added. */
  index(): void {
    this.followBodies();
    for (let at = 0; at < this.endlessCount; at++) this.boundEndless(this.endless[at]);
    const { legs, footprints, roundReach, count } = this;
    for (let target = 0, leg = 0, at = 0; target < count; target++, leg += LEG_LENGTH, at += FOOTPRINT_LENGTH) {
      const middle = (legs[leg + LEG_START] + legs[leg + LEG_END]) / 2;
      const vx = legs[leg + LEG_VELOCITY];
      const vy = legs[leg + LEG_VELOCITY + 1];
      const vz = legs[leg + LEG_VELOCITY + 2];
      const x = legs[leg] + vx * middle;
      const y = legs[leg + 1] + vy * middle;
      const z = legs[leg + 2] + vz * middle;
      const travel = Math.sqrt(vx * vx + vy * vy + vz * vz) * (legs[leg + LEG_END] - middle);
      const rounding = BOUNDS_MARGIN + (Math.abs(x) + Math.abs(y) + Math.abs(z)) * 1e-12;
      footprints[at] = x;
      footprints[at + 1] = y;
      footprints[at + 2] = z;
      footprints[at + 3] = legs[leg + LEG_REACH] + travel + roundReach + rounding;
      footprints[at + 4] = Number.isFinite(legs[leg + LEG_REACH]) ? 1 - legs[leg + LEG_HEIGHT_WEIGHT] : 3;
    }
    this.grid.build(footprints, count);
  }

  /** Bodies have moved by now, so a leg is worked back from where it ended. */
  private followBodies(): void {
    const { legs, indexes, isChord, count, haveRoundsMoved } = this;
    const { store, time, dt, poseInstant } = this.sim;
    const { flags } = store;
    const { x, y, z, vx, vy, vz, since, remaining } = store.columns;
    for (let target = 0, at = 0; target < count; target++, at += LEG_LENGTH) {
      if (isChord[target]) continue;
      const index = indexes[target];
      const start = since[index] > time ? Math.min(dt, since[index] - time) : 0;
      const end = start + remaining[index];
      // A round can itself be a target.
      const posedAt = flags[index] & ROUND && !haveRoundsMoved ? start : poseInstant;
      legs[at] = x[index] - vx[index] * posedAt;
      legs[at + 1] = y[index] - vy[index] * posedAt;
      legs[at + 2] = z[index] - vz[index] * posedAt;
      legs[at + LEG_VELOCITY] = vx[index];
      legs[at + LEG_VELOCITY + 1] = vy[index];
      legs[at + LEG_VELOCITY + 2] = vz[index];
      legs[at + LEG_START] = start;
      legs[at + LEG_END] = Math.min(end, dt);
    }
  }

  private addLeg(entity: Handle, collider: Collider, isChord: boolean): number {
    const at = this.count * LEG_LENGTH;
    if (at === this.legs.length) {
      const capacity = 2 * this.count + 16;
      const legs = new Float64Array(capacity * LEG_LENGTH);
      legs.set(this.legs);
      this.legs = legs;
      this.footprints = new Float64Array(capacity * FOOTPRINT_LENGTH);
    }
    if (collider.isEndless) this.endless[this.endlessCount++] = this.count;
    this.entities[this.count] = entity;
    this.indexes[this.count] = entity.index;
    this.isChord[this.count] = isChord;
    this.colliders[this.count++] = collider;
    this.legs[at + LEG_REACH] = collider.reach;
    this.legs[at + LEG_HEIGHT_WEIGHT] = 1;
    this.legs[at + LEG_LIFE] = entity.life;
    return at;
  }

  /** An endless wall fits a cylinder only while it stands upright. */
  private boundEndless(target: number): void {
    const isUpright = this.isUpright(this.indexes[target]);
    this.legs[target * LEG_LENGTH + LEG_REACH] = isUpright ? this.colliders[target].reach : Number.POSITIVE_INFINITY;
    this.legs[target * LEG_LENGTH + LEG_HEIGHT_WEIGHT] = isUpright ? 0 : 1;
  }

  private isUpright(index: number): boolean {
    const { columns, flags } = this.sim.store;
    const tumbles = flags[index] & SPINS && (columns.wx[index] !== 0 || columns.wz[index] !== 0);
    return columns.qx[index] === 0 && columns.qz[index] === 0 && !tumbles;
  }
}
