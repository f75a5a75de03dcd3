import { cellHash } from "../collision/grid.ts";
import { CORNER_REACH } from "../collision/layout.ts";
import { Level } from "../collision/level.ts";
import { Targets } from "../collision/targets.ts";
import { ARMED, FRESH, IN_PLAY, LAGGING, ROUND, SPINS, STEERED, TRACER } from "../world/flags.ts";
import type { Pool } from "../world/pool.ts";
import type { Simulation } from "../world/simulation.ts";

const FLYING = IN_PLAY | ROUND;
const NEEDS_CARE = FRESH | STEERED | TRACER | SPINS | ARMED | LAGGING;
const SAMPLES = 32;

/**
 * The hot loop. It moves each round that surely meets nothing in this step, and lists the few others, untouched,
 * for the exact code. That code would give the same bits, so no result depends on which rounds are listed.
 */
export class Stream {
  survivors = new Int32Array(256);
  count = 0;

  private readonly sim: Simulation;
  private readonly targets: Targets;
  private readonly level: Level;
  private readonly samples = new Float64Array(SAMPLES);
  private sampled = 0;

  constructor(sim: Simulation) {
    this.sim = sim;
    this.level = sim.use(Level);
    this.targets = sim.use(Targets);
  }

  /** Empties the list, and makes sure that it can hold so many. */
  begin(rounds: number): void {
    if (this.survivors.length < rounds) this.survivors = new Int32Array(rounds + (rounds >> 3));
    this.count = 0;
    this.sampled = 0;
  }

  /** Looks at a share of a pool's rounds, to learn how far a typical one goes in a step. */
  samplePool(pool: Pool, rounds: number): void {
    const wanted = Math.ceil((SAMPLES * pool.inPlay) / rounds / 2);
    for (let index = pool.nextOldest(), taken = 0; index >= 0 && taken < wanted; taken++) {
      this.sample(index);
      index = pool.nextOldest(index);
    }
    for (let taken = 0; taken < wanted; taken++) this.sample(pool.start + Math.floor((pool.size * taken) / wanted));
  }

  sample(index: number): void {
    const { flags, columns } = this.sim.store;
    if (this.sampled === SAMPLES || (flags[index] & FLYING) !== FLYING) return;
    const { vx, vy, vz, radius } = columns;
    const speed = Math.sqrt(vx[index] * vx[index] + vy[index] * vy[index] + vz[index] * vz[index]);
    const reach = (speed * this.sim.dt) / 2 + radius[index] * CORNER_REACH;
    let at = this.sampled++;
    for (; at > 0 && this.samples[at - 1] > reach; at--) this.samples[at] = this.samples[at - 1];
    this.samples[at] = reach;
  }

  /** Suits the grid to nine rounds in ten, so that a few very fast ones do not coarsen it for the rest. */
  chooseReach(): void {
    this.targets.roundReach = this.sampled === 0 ? 0 : 1.05 * this.samples[Math.floor(this.sampled * 0.9)] + 0.01;
  }

  streamPool(pool: Pool): void {
    for (let block = 0; block < pool.blocks.length; block++) {
      if (pool.blocks[block] > 0) this.streamRun(pool.blockStart(block), pool.blockStart(block + 1));
    }
  }

  private streamRun(first: number, end: number): void {
    const { survivors } = this;
    const { dt, store } = this.sim;
    const { flags } = store;
    const { x, y, z, vx, vy, vz, remaining, radius } = store.columns;
    const { roundReach, grid } = this.targets;
    const { bits, shift, scales, levels } = grid;
    // Only the game knows what is in its level, so every round must ask.
    const carefree = this.level.raycast === undefined ? FLYING : -1;
    let count = this.count;

    for (let i = first; i < end; i++) {
      const kind = flags[i] & (FLYING | NEEDS_CARE);
      if (kind !== carefree) {
        if ((kind & FLYING) === FLYING) survivors[count++] = i;
        continue;
      }
      const dx = vx[i] * dt;
      const dy = vy[i] * dt;
      const dz = vz[i] * dt;
      const room = 2 * (roundReach - radius[i] * CORNER_REACH);
      const left = remaining[i] - dt;
      let isClear = left >= 0 && Math.abs(dx) <= room && Math.abs(dy) <= room && Math.abs(dz) <= room;
      const px = x[i];
      const py = y[i];
      const pz = z[i];
      for (let level = 0; isClear && level < levels; level++) {
        const across = scales[2 * level];
        const cellX = Math.floor((px + dx * 0.5) * across) | 0;
        const cellY = Math.floor((py + dy * 0.5) * scales[2 * level + 1]) | 0;
        const cellZ = Math.floor((pz + dz * 0.5) * across) | 0;
        const bit = cellHash(cellX, cellY, cellZ, level) >>> shift;
        isClear = (bits[bit >>> 5] & (1 << bit)) === 0;
      }
      if (isClear) {
        x[i] = px + dx;
        y[i] = py + dy;
        z[i] = pz + dz;
        remaining[i] = left;
      } else survivors[count++] = i;
    }
    this.count = count;
  }
}
