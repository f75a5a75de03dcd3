import type { BulkFlight } from "../flight/bulk-flight.ts";
import { LONGEST_RUN } from "../kernel/abi.ts";
import type { Kernel } from "../kernel/kernel.ts";
import { KernelSlot } from "../kernel/slot.ts";
import { cellHash, cellOf } from "../space/grid.ts";
import { CORNER_REACH } from "../space/layout.ts";
import { Level } from "../space/level.ts";
import { Targets } from "../space/targets.ts";
import { CURVED, FLYING, FRESH, IN_DOUBT, NEEDS_EXACT_FLIGHT } from "../world/flags.ts";
import type { Pool } from "../world/pool.ts";
import type { Simulation } from "../world/simulation.ts";
import { bulkFlightOf } from "./pool-flight.ts";

const TELLING = FLYING | FRESH | CURVED | NEEDS_EXACT_FLIGHT;

/**
 * The hot loop. It moves each round that surely meets nothing in this step, and lists the few others, untouched,
 * for the exact code. That code would give the same bits, so no result depends on which rounds are listed, nor on
 * whether the kernel or the loop here does the work.
 */
export class Stream {
  private readonly sim: Simulation;
  private readonly targets: Targets;
  private readonly level: Level;
  private readonly slot: KernelSlot;
  /** Undefined in a pass in which the loop here does the work. */
  kernel: Kernel | undefined = undefined;
  private readonly ownList = new Int32Array(LONGEST_RUN);

  constructor(sim: Simulation) {
    this.sim = sim;
    this.level = sim.use(Level);
    this.targets = sim.use(Targets);
    this.slot = sim.use(KernelSlot);
  }

  /** Indexes, and ~index for a round that has been moved to the end of its life. */
  get listed(): Int32Array {
    return this.kernel?.listed ?? this.ownList;
  }

  /** Call once targets are gathered. */
  begin(rounds: number): void {
    if (rounds > 0) this.level.lookahead?.begin();
    this.kernel = this.slot.kernel?.prepare(rounds) ? this.slot.kernel : undefined;
  }

  /** Streams at most LONGEST_RUN slots of a pool, and returns how many it listed. */
  run(pool: Pool, first: number, end: number): number {
    const { sim, kernel, listed } = this;
    const { flags } = sim.store;
    const flight = bulkFlightOf(sim, pool);
    const { boundaries } = flight;
    if (this.level.raycast !== undefined) this.doubtNearLevel(first, end);
    for (let at = 0; at < boundaries.length; at++) boundaries[at].mark?.(sim, first, end);
    const count = kernel ? kernel.stream(pool, first, end, flight) : this.runPlainly(first, end, flight);
    for (let at = 0; at < count; at++) if (listed[at] >= 0) flags[listed[at]] &= ~IN_DOUBT;
    return count;
  }

  private doubtNearLevel(first: number, end: number): void {
    const { lookahead } = this.level;
    const { flags } = this.sim.store;
    for (let index = first; index < end; index++) {
      if ((flags[index] & FLYING) === FLYING && !lookahead?.isClear(index)) flags[index] |= IN_DOUBT;
    }
  }

  private runPlainly(first: number, end: number, { curve, waived }: BulkFlight): number {
    const telling = curve === undefined ? TELLING & ~(waived & CURVED) : TELLING;
    const { listed } = this;
    const { dt, store } = this.sim;
    const { flags } = store;
    const { x, y, z, vx, vy, vz, remaining, radius } = store.columns;
    const { bits, shift, scales, levels, padding } = this.targets.grid;
    let count = 0;

    for (let i = first; i < end; i++) {
      const kind = flags[i] & telling;
      if (kind !== FLYING) {
        if ((kind & FLYING) === FLYING) listed[count++] = i;
        continue;
      }
      const dx = vx[i] * dt;
      const dy = vy[i] * dt;
      const dz = vz[i] * dt;
      const room = 2 * (padding - radius[i] * CORNER_REACH);
      const left = remaining[i] - dt;
      let isClear = left >= 0 && Math.abs(dx) <= room && Math.abs(dy) <= room && Math.abs(dz) <= room;
      const px = x[i];
      const py = y[i];
      const pz = z[i];
      for (let level = 0; isClear && level < levels; level++) {
        const across = scales[2 * level];
        const cellX = cellOf(px + dx * 0.5, across);
        const cellY = cellOf(py + dy * 0.5, scales[2 * level + 1]);
        const cellZ = cellOf(pz + dz * 0.5, across);
        const bit = cellHash(cellX, cellY, cellZ, level) >>> shift;
        isClear = (bits[bit >>> 5] & (1 << bit)) === 0;
      }
      if (isClear) {
        x[i] = px + dx;
        y[i] = py + dy;
        z[i] = pz + dz;
        remaining[i] = left;
      } else listed[count++] = i;
    }
    return count;
  }
}
