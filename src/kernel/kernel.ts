import type { BulkFlight } from "../flight/bulk-flight.ts";
import type { FlightModel } from "../flight/model.ts";
import type { Segment } from "../space/contact.ts";
import { CORNER_REACH } from "../space/layout.ts";
import { Targets } from "../space/targets.ts";
import { CURVED, NEEDS_EXACT_FLIGHT } from "../world/flags.ts";
import type { Pool } from "../world/pool.ts";
import type { Simulation } from "../world/simulation.ts";
import * as abi from "./abi.ts";
import { Outlines } from "./outlines.ts";
import { MANY_MOVES, WasmMemory } from "./wasm-memory.ts";

/** Fewer are as quick to move in TypeScript. */
const MANY_BODIES = 16;
/** A curve that strays from its chord by more than this share of a round's reach needs the second look. */
const USUAL_SAG = 0.015;

const hasCurves = ({ traits, blueprint }: Pool): boolean => ((traits | blueprint.sheet.traits) & CURVED) !== 0;

/** Drives the vector kernel of assembly/ for one world. */
export class Kernel {
  readonly memory: WasmMemory;
  listed = new Int32Array(abi.LONGEST_RUN + abi.SPARE_WORDS);
  scratch = new Float64Array(abi.SCRATCH_BYTES / 8);
  settings = new Float64Array(abi.SETTINGS_LENGTH);
  /** The acceleration of each round in a run, and the chords of a batch. A world with no curves does without. */
  pushes = new Float64Array(0);
  curves = new Float64Array(0);
  wells = new Float64Array(0);
  /** What `launch` reads: a row for each gun, and for each shot its instant, its gun's row and its slot. */
  gunRows = new Float64Array(0);
  shotTimes = new Float64Array(abi.BATCH);
  shotGuns = new Int32Array(abi.BATCH);
  shotSlots = new Int32Array(abi.BATCH);

  private readonly sim: Simulation;
  private readonly targets: Targets;
  private readonly outlines = new Outlines();
  private roundsMoved = 0;
  private wellsWanted = 0;

  constructor(sim: Simulation) {
    this.sim = sim;
    this.targets = sim.use(Targets);
    this.memory = new WasmMemory(sim.store);
  }

  /** Call once targets are gathered. Returns whether `stream` may be called in this pass. */
  prepare(rounds: number): boolean {
    const { sim, targets, memory } = this;
    if (!memory.isAvailable) return false;
    if (memory.exports === undefined) {
      this.roundsMoved += rounds;
      if (this.roundsMoved < MANY_MOVES) return false;
    }
    this.outlines.update(targets, sim.store.flags);
    if (this.pushes.length === 0 && sim.pools.all.some(hasCurves)) {
      this.pushes = new Float64Array(3 * abi.LONGEST_RUN);
      this.curves = new Float64Array(abi.CURVES_LENGTH);
    }
    if (this.wells.length < this.wellsWanted) this.wells = new Float64Array(2 * this.wellsWanted);
    this.keepInMemory();
    this.setClock();
    this.settings[abi.SET_ROUND_REACH] = targets.grid.padding;
    memory.exports?.setGrid(targets.grid.levels, targets.grid.shift);
    return memory.isAvailable;
  }

  /** Streams a run of slots, and returns how many it listed. */
  stream(pool: Pool, first: number, end: number, { curve, waived, senses }: BulkFlight): number {
    const { settings, sim } = this;
    const roundReach = this.targets.grid.padding;
    const sag = curve === undefined ? 0 : USUAL_SAG * roundReach;
    const girth = Math.max(senses, sim.store.columns.radius[pool.blueprint.index]) + sag;
    settings[abi.SET_SENSES] = senses;
    settings[abi.SET_TOP_GIRTH] = girth;
    // The kernel compares only the first digits of a girth.
    settings[abi.SET_TOP_TRAVEL] = 2 * (roundReach - 1.0001 * girth * CORNER_REACH);
    const barred = (CURVED | NEEDS_EXACT_FLIGHT) & ~waived;
    if (curve !== undefined && !this.loadCurve(curve, first, end)) {
      return this.memory.exports?.stream(first, end, barred | CURVED, abi.STRAIGHT, false) ?? 0;
    }
    const flight = curve === undefined ? abi.STRAIGHT : curve.field === undefined ? abi.CURVES : abi.FALLS;
    return this.memory.exports?.stream(first, end, barred, flight, curve?.steady !== undefined) ?? 0;
  }

  /** Returns false if there is no room for its wells. Memory cannot grow while rounds fly, so there is in the next pass. */
  private loadCurve(curve: FlightModel, first: number, end: number): boolean {
    const { settings, pushes } = this;
    const { drag, push, steady, field } = curve;
    const wellsWanted = (field?.size() ?? 0) * abi.WELL_LENGTH;
    this.wellsWanted = Math.max(this.wellsWanted, wellsWanted);
    if (wellsWanted > this.wells.length) return false;
    settings[abi.SET_DRAG] = drag;
    field?.fill(this.wells, settings);
    if (steady) steady.fill(curve, first, end, pushes);
    for (let lane = 0; !steady && lane < 2; lane++) {
      pushes[lane] = push.x;
      pushes[lane + abi.LONGEST_RUN] = push.y;
      pushes[lane + 2 * abi.LONGEST_RUN] = push.z;
    }
    return true;
  }

  /** Whether a piece of a round's path surely meets no target. */
  misses({ from, delta, start, duration, radius }: Segment, round: number): boolean {
    // The first fields of a Chord.
    const { scratch } = this;
    scratch[0] = from.x;
    scratch[1] = from.y;
    scratch[2] = from.z;
    scratch[3] = delta.x;
    scratch[4] = delta.y;
    scratch[5] = delta.z;
    scratch[6] = start;
    scratch[7] = duration;
    scratch[8] = radius;
    scratch[9] = this.sim.store.columns.ownerLife[round];
    return this.memory.exports?.misses() === 1;
  }

  /** Writes the columns of the first `count` shots, and gives them the next lives. */
  launch(count: number): void {
    const { settings, sim } = this;
    this.setClock();
    settings[abi.SET_LIFE] = sim.entities.nextLife;
    sim.entities.nextLife += count;
    this.memory.exports?.launch(count);
  }

  /** Moves the bodies that only coast through the pass. It leaves the rest at the head of the list, and counts them. */
  coast(indexes: Int32Array, count: number): number {
    if (count < MANY_BODIES || !this.makeReady()) return count;
    const { listed } = this;
    this.setClock();
    let left = 0;
    for (let first = 0; first < count; first += abi.LONGEST_RUN) {
      const length = Math.min(abi.LONGEST_RUN, count - first);
      for (let at = 0; at < length; at++) listed[at] = indexes[first + at];
      const others = this.memory.exports?.coast(length) ?? 0;
      for (let at = 0; at < others; at++) indexes[left++] = listed[at];
    }
    return left;
  }

  /** Sweeps every row of the index. Returns false, having done nothing, if it cannot. */
  sweep(): boolean {
    const { targets, memory } = this;
    const { grid } = targets;
    // Its caller may be holding the store's arrays, so nothing may be moved into memory here.
    if (grid.rows < MANY_BODIES || grid.updatesLeft <= 0 || !memory.exports || !this.isInMemory()) return false;
    this.setClock();
    for (let first = 0; first < grid.rows; first += abi.LONGEST_RUN) {
      const count = memory.exports.sweep(first, Math.min(grid.rows, first + abi.LONGEST_RUN));
      for (let at = 0; at < count; at++) {
        const row = this.listed[at];
        if (row < 0) grid.update(~row, ~row + 1);
        else targets.sweepRows(row, row + 1);
      }
    }
    grid.updatesLeft--;
    return true;
  }

  private setClock(): void {
    const { settings, sim } = this;
    settings[abi.SET_DT] = sim.dt;
    settings[abi.SET_TIME] = sim.time;
    settings[abi.SET_STEP_START] = sim.stepStart;
  }

  /** Returns whether the kernel is at work. To let it reach every array, this may replace them, the store's too. */
  makeReady(): boolean {
    if (this.memory.exports !== undefined) this.keepInMemory();
    return this.memory.exports !== undefined;
  }

  /** An array that grows is made anew, outside the kernel's memory. */
  private isInMemory(): boolean {
    const buffer = this.sim.store.flags.buffer;
    const { targets, outlines } = this;
    // One from each set of arrays that grow together.
    return (
      buffer === this.pushes.buffer &&
      buffer === this.wells.buffer &&
      buffer === this.gunRows.buffer &&
      buffer === targets.legs.buffer &&
      buffer === targets.grid.bits.buffer &&
      buffer === targets.grid.footprints.buffer &&
      buffer === outlines.outlines.buffer &&
      buffer === outlines.boxes.buffer
    );
  }

  private keepInMemory(): void {
    if (this.isInMemory()) return;
    this.memory.adopt([
      [this, "listed scratch settings pushes curves wells gunRows shotTimes shotGuns shotSlots"],
      [this.targets, "legs indexes reaches areEndless"],
      [this.targets.grid, "scales bits buckets entries footprints rooms"],
      [this.outlines, "outlines boxes"],
    ]);
  }
}
