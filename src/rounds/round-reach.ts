import { CORNER_REACH } from "../space/layout.ts";
import { Targets } from "../space/targets.ts";
import { FLYING, ROUND } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import type { Pool } from "../world/pool.ts";
import type { Simulation } from "../world/simulation.ts";
import { bulkFlightOf } from "./pool-flight.ts";

const SAMPLES = 32;
/** No result depends on the reach, and the mix of rounds changes slowly. */
const PASSES_BETWEEN_SURVEYS = 8;

/** Learns how far a typical round goes in a step, from a sample, and suits the grid to that. */
export class RoundReach {
  private readonly sim: Simulation;
  private readonly targets: Targets;
  private readonly samples = new Float64Array(SAMPLES);
  private sampled = 0;
  private passesLeft = 0;
  private surveyedDt = 0;

  constructor(sim: Simulation) {
    this.sim = sim;
    this.targets = sim.use(Targets);
  }

  update(loose: readonly Handle[], rounds: number): void {
    const { dt, pools } = this.sim;
    if (--this.passesLeft > 0 && dt === this.surveyedDt) return;
    this.passesLeft = PASSES_BETWEEN_SURVEYS;
    this.surveyedDt = dt;
    this.sampled = 0;
    for (let at = 0; at < pools.all.length; at++)
      if (pools.all[at].traits & ROUND) this.samplePool(pools.all[at], rounds);
    for (let at = 0; at < loose.length; at++) this.sample(loose[at].index, 0);
    // Nine rounds in ten, so that a few very fast ones do not coarsen the grid for the rest.
    if (this.sampled > 0) this.targets.grid.padFor(1.05 * this.samples[Math.floor(this.sampled * 0.9)] + 0.01);
  }

  private samplePool(pool: Pool, rounds: number): void {
    const { senses } = bulkFlightOf(this.sim, pool);
    const wanted = Math.ceil((SAMPLES * pool.inPlay) / rounds / 2);
    for (let index = pool.nextOldest(), taken = 0; index >= 0 && taken < wanted; taken++) {
      this.sample(index, senses);
      index = pool.nextOldest(index);
    }
    for (let taken = 0; taken < wanted; taken++)
      this.sample(pool.indexOf(Math.floor((pool.size * taken) / wanted)), senses);
  }

  private sample(index: number, senses: number): void {
    const { flags, columns } = this.sim.store;
    if (this.sampled === SAMPLES || (flags[index] & FLYING) !== FLYING) return;
    const { vx, vy, vz, radius } = columns;
    const speed = Math.sqrt(vx[index] * vx[index] + vy[index] * vy[index] + vz[index] * vz[index]);
    const reach = (speed * this.sim.dt) / 2 + Math.max(senses, radius[index]) * CORNER_REACH;
    let at = this.sampled++;
    for (; at > 0 && this.samples[at - 1] > reach; at--) this.samples[at] = this.samples[at - 1];
    this.samples[at] = reach;
  }
}
