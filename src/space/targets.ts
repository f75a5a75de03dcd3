import { grown } from "../math/arrays.ts";
import { loadPose } from "../world/carriers.ts";
import { CURVED, IN_PLAY, IS_DEAD, MOUNTED, ROUND, SOLID, SPINS } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import { Motion } from "../world/motion.ts";
import type { Simulation } from "../world/simulation.ts";
import { STEP_EDGE } from "../world/timing.ts";
import { type Collider, colliderOf, Hulls, Walls } from "./collider.ts";
import { Grid } from "./grid.ts";
import {
  BOUNDS_MARGIN,
  CHORD_LENGTH,
  FOOTPRINT_LENGTH,
  LEG_END,
  LEG_HEIGHT_WEIGHT,
  LEG_LENGTH,
  LEG_LIFE,
  LEG_REACH,
  LEG_START,
  LEG_VELOCITY,
} from "./layout.ts";

const NONE = -1;

/**
 * Every living hull and wall, each in a row that it keeps, and the grid that finds them. It catches up only when it is
 * asked, and then only with what has changed.
 */
export class Targets {
  readonly grid = new Grid();
  /** By row. An empty row has the index -1. */
  indexes = new Int32Array(0);
  readonly entities: Handle[] = [];
  readonly colliders: Collider[] = [];
  /** Each row's motion through the pass, once it is swept. */
  legs = new Float64Array(0);
  /** What the loops over all rows need of each collider. */
  reaches = new Float64Array(0);
  areEndless = new Int32Array(0);
  /** The kernel brings a quicker `sweepRows` for them all. It returns false if it has not done that. */
  sweepAll: (() => boolean) | undefined = undefined;
  /** Changes whenever a row comes, goes or gets another collider. */
  version = 0;
  /** Whether searches are to see the motion through the pass. While they are, rows neither come nor go. */
  isSweeping = false;
  /** The chords that solids on curves fly in this pass, eight numbers each, in the order of a leg. */
  readonly trails = new Map<Handle, number[]>();

  private readonly sim: Simulation;
  private readonly freeRows: number[] = [];
  /** For hulls and then for walls, each index's row plus 1. The walls' is empty until there is a wall. */
  private readonly rowsOf = [new Int32Array(0), new Int32Array(0)];
  private readonly pose = new Motion();
  private epoch = -1;
  /** The store's count of moves when the rows were last placed, and when they were last swept. */
  private placedAt = -1;
  private sweptAt = -1;

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  hullRowOf(index: number): number {
    return this.rowOf(index, 0);
  }

  private rowOf(index: number, kind: number): number {
    const rows = this.rowsOf[kind];
    return index < rows.length ? rows[index] - 1 : NONE;
  }

  /** Makes the grid hold every row where it now stands. */
  place(): void {
    const { store } = this.sim;
    if (this.catchUp(store.moves === this.placedAt ? this.placeRows : undefined)) this.sweptAt = -1;
    if (store.moves !== this.placedAt) this.placeRows(0, this.grid.rows);
    this.placedAt = store.moves;
    this.grid.settle();
  }

  /** Works out every row's leg, and makes the grid hold all of it. Call once bodies have moved, and before rounds do. */
  sweep(): void {
    const { store } = this.sim;
    this.catchUp(store.moves === this.sweptAt ? this.sweepRows : undefined);
    if (store.moves !== this.sweptAt && !this.sweepAll?.()) this.sweepRows(0, this.grid.rows);
    this.placedAt = this.sweptAt = store.moves;
    this.grid.settle();
  }

  /**
   * Takes in the entities that were changed one by one, and returns whether there were any. A caller that is about to
   * refresh every row gives no `refresh`.
   */
  private catchUp(refresh: ((first: number, end: number) => void) | undefined): boolean {
    const { store } = this.sim;
    if (this.epoch !== store.epoch) this.forgetAll();
    const { changes } = store;
    if (changes.count === 0) return false;

    // The list grows as it is read, since what rides an entity has moved with it.
    for (let at = 0; at < changes.count; at++) {
      const index = changes.indexes[at];
      if (changes.isReshaped(index)) {
        this.enrol(index, 0, Hulls);
        this.enrol(index, 1, Walls);
      }
      if (refresh === undefined) continue;
      if (this.sim.rig !== undefined && store.flags[index] & IN_PLAY) this.noteRidersOf(index);
      for (let kind = 0; kind < 2; kind++) {
        const row = this.rowOf(index, kind);
        if (row !== NONE) refresh.call(this, row, row + 1);
      }
    }
    changes.clear();
    return true;
  }

  private noteRidersOf(index: number): void {
    const { rig, store } = this.sim;
    const parent = store.handles[index];
    if (parent !== undefined) for (const rider of rig?.ridersOf(parent) ?? []) store.changes.noteMoved(rider.index);
  }

  private forgetAll(): void {
    const { store } = this.sim;
    this.epoch = store.epoch;
    this.placedAt = this.sweptAt = -1;
    this.version++;
    for (const rows of this.rowsOf) rows.fill(0);
    this.freeRows.length = this.entities.length = this.colliders.length = 0;
    this.grid.clear();
    for (let index = 0; index < store.flags.length; index++) store.touch(index);
  }

  /** Gives an entity the row that it should have as a hull or as a wall, or takes that away. */
  private enrol(index: number, kind: number, point: typeof Hulls): void {
    const { sim, rowsOf, grid } = this;
    const isSolid = (sim.store.flags[index] & (IN_PLAY | SOLID | IS_DEAD)) === (IN_PLAY | SOLID);
    const collider = isSolid ? colliderOf(point, sim.entities.handle(index)) : undefined;
    let row = this.rowOf(index, kind);
    if (collider === undefined) {
      if (row === NONE) return;
      rowsOf[kind][index] = 0;
      this.indexes[row] = NONE;
      this.freeRows.push(row);
      this.version++;
      grid.footprints[row * FOOTPRINT_LENGTH + 3] = NONE;
      grid.update(row, row + 1);
      return;
    }
    if (row === NONE) row = this.freeRows.pop() ?? this.addRow();
    const entity = sim.entities.handle(index);
    if (index >= rowsOf[kind].length) rowsOf[kind] = grown(rowsOf[kind], sim.store.flags.length);
    rowsOf[kind][index] = row + 1;
    this.indexes[row] = index;
    this.entities[row] = entity;
    this.colliders[row] = collider;
    this.reaches[row] = collider.reach;
    this.areEndless[row] = Number(collider.isEndless);
    this.legs[row * LEG_LENGTH + LEG_LIFE] = entity.life;
    this.version++;
  }

  private addRow(): number {
    const row = this.grid.rows;
    this.grid.include(row);
    if (row === this.indexes.length) {
      this.indexes = grown(this.indexes, 2 * row + 16);
      this.reaches = grown(this.reaches, this.indexes.length);
      this.areEndless = grown(this.areEndless, this.indexes.length);
      this.legs = grown(this.legs, this.indexes.length * LEG_LENGTH);
    }
    return row;
  }

  private placeRows(first: number, end: number): void {
    const { indexes, reaches } = this;
    const { footprints } = this.grid;
    const { flags, columns } = this.sim.store;
    for (let row = first; row < end; row++) {
      const index = indexes[row];
      if (index === NONE) continue;
      const rider = flags[index] & MOUNTED ? loadPose(this.entities[row], this.pose).position : undefined;
      const x = rider === undefined ? columns.x[index] : rider.x;
      const y = rider === undefined ? columns.y[index] : rider.y;
      const z = rider === undefined ? columns.z[index] : rider.z;
      const at = row * FOOTPRINT_LENGTH;
      footprints[at] = x;
      footprints[at + 1] = y;
      footprints[at + 2] = z;
      footprints[at + 3] = footprints[at + 4] =
        reaches[row] + BOUNDS_MARGIN + (Math.abs(x) + Math.abs(y) + Math.abs(z)) * 1e-12;
      if (this.areEndless[row]) this.boundEndless(row, rider === undefined && this.isUpright(index));
    }
    this.grid.update(first, end);
  }

  /** Bodies have moved by now, so a leg is worked back from where it ended. */
  sweepRows(first: number, end: number): void {
    const { legs, indexes, reaches } = this;
    const { footprints } = this.grid;
    const { store, time, dt, stepStart } = this.sim;
    const { flags } = store;
    const { x, y, z, vx, vy, vz, since, remaining } = store.columns;
    for (let row = first; row < end; row++) {
      const index = indexes[row];
      if (index === NONE) continue;
      const leg = row * LEG_LENGTH;
      const start = since[index] > time ? Math.min(dt, since[index] - time) : 0;
      const last = start + remaining[index];
      // A round can itself be a target, and has yet to move.
      const posedAt = flags[index] & ROUND ? start : dt;
      legs[leg] = x[index] - vx[index] * posedAt;
      legs[leg + 1] = y[index] - vy[index] * posedAt;
      legs[leg + 2] = z[index] - vz[index] * posedAt;
      legs[leg + LEG_VELOCITY] = vx[index];
      legs[leg + LEG_VELOCITY + 1] = vy[index];
      legs[leg + LEG_VELOCITY + 2] = vz[index];
      legs[leg + LEG_START] = start;
      legs[leg + LEG_END] = Math.min(last, dt);
      legs[leg + LEG_REACH] = reaches[row];
      legs[leg + LEG_HEIGHT_WEIGHT] = 1;
      if (flags[index] & CURVED) this.spanTrail(row);
      if (since[index] > stepStart + STEP_EDGE && this.colliders[row].isWreckage) legs[leg + LEG_END] = -1;

      const at = row * FOOTPRINT_LENGTH;
      const halfX = (legs[leg + LEG_VELOCITY] * dt) / 2;
      const halfY = (legs[leg + LEG_VELOCITY + 1] * dt) / 2;
      const halfZ = (legs[leg + LEG_VELOCITY + 2] * dt) / 2;
      const middleX = legs[leg] + halfX;
      const middleY = legs[leg + 1] + halfY;
      const middleZ = legs[leg + 2] + halfZ;
      const travel = Math.sqrt(halfX * halfX + halfY * halfY + halfZ * halfZ);
      const rounding = BOUNDS_MARGIN + (Math.abs(middleX) + Math.abs(middleY) + Math.abs(middleZ)) * 1e-12;
      footprints[at] = middleX;
      footprints[at + 1] = middleY;
      footprints[at + 2] = middleZ;
      footprints[at + 3] = footprints[at + 4] = legs[leg + LEG_REACH] + travel + rounding;
      if (this.areEndless[row]) this.boundEndless(row, this.isUpright(index));
    }
    this.grid.update(first, end);
  }

  /** Makes a row's leg the one chord of its whole trail, and grows its reach by how far the trail strays from that. */
  private spanTrail(row: number): void {
    const trail = this.trails.get(this.entities[row]);
    if (trail === undefined || trail.length === 0) return;
    const { legs } = this;
    const leg = row * LEG_LENGTH;
    const last = trail.length - CHORD_LENGTH;
    const start = trail[LEG_START];
    const end = trail[last + LEG_END];
    for (let axis = 0; axis < 3; axis++) {
      const from = trail[axis] + trail[LEG_VELOCITY + axis] * start;
      const speed = (trail[last + axis] + trail[last + LEG_VELOCITY + axis] * end - from) / (end - start);
      let stray = 0;
      for (let chord = 0; chord < last; chord += CHORD_LENGTH) {
        const time = trail[chord + LEG_END];
        const place = trail[chord + axis] + trail[chord + LEG_VELOCITY + axis] * time;
        stray = Math.max(stray, Math.abs(place - from - speed * (time - start)));
      }
      legs[leg + axis] = from - speed * start;
      legs[leg + LEG_VELOCITY + axis] = speed;
      legs[leg + LEG_REACH] += stray;
    }
    legs[leg + LEG_END] = end;
  }

  /** An endless wall fits a cylinder only while it stands upright. */
  private boundEndless(row: number, isUpright: boolean): void {
    const { footprints } = this.grid;
    footprints[row * FOOTPRINT_LENGTH + 4] = Number.POSITIVE_INFINITY;
    this.legs[row * LEG_LENGTH + LEG_HEIGHT_WEIGHT] = isUpright ? 0 : 1;
    if (!isUpright)
      footprints[row * FOOTPRINT_LENGTH + 3] = this.legs[row * LEG_LENGTH + LEG_REACH] = Number.POSITIVE_INFINITY;
  }

  private isUpright(index: number): boolean {
    const { columns, flags } = this.sim.store;
    const tumbles = flags[index] & SPINS && (columns.wx[index] !== 0 || columns.wz[index] !== 0);
    return columns.qx[index] === 0 && columns.qz[index] === 0 && !tumbles;
  }
}
