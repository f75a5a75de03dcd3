import { LONGEST_RUN } from "../kernel/abi.ts";
import { Level } from "../space/level.ts";
import { Targets } from "../space/targets.ts";
import { ROUND, TARGET, TRACER } from "../world/flags.ts";
import type { Pool } from "../world/pool.ts";
import type { Filter } from "../world/roster.ts";
import type { Simulation } from "../world/simulation.ts";
import { type CoreSystem, HIT_PRIORITY, reactingWhile } from "../world/system.ts";
import { STEP_EDGE } from "../world/timing.ts";
import { Appointments } from "./appointments.ts";
import { RoundFlight } from "./round-flight.ts";
import { RoundReach } from "./round-reach.ts";
import { Stream } from "./stream.ts";
import { TracerCull } from "./tracer-cull.ts";

const PLACED_BY_HAND: Filter = { traits: ROUND, excludesSlots: true };
/** These turn before any round flies and expire after all have, as bodies do, so that their order does not matter. */
const SHOOTABLE: Filter = { traits: ROUND | TARGET };

/** The pass in which all rounds move, and all that hurts is settled in the order of its instants. */
export class RoundPass {
  /** Whether rounds are now in flight, and their contacts being settled. */
  isRunning = false;
  private readonly starts: Appointments;
  private readonly sim: Simulation;
  private readonly targets: Targets;
  private readonly stream: Stream;
  private readonly flight: RoundFlight;
  private readonly cull: TracerCull;
  private readonly reach: RoundReach;

  constructor(sim: Simulation) {
    this.sim = sim;
    this.targets = sim.use(Targets);
    this.stream = new Stream(sim);
    this.flight = new RoundFlight(sim);
    this.cull = new TracerCull(sim);
    this.reach = new RoundReach(sim);
    this.starts = new Appointments(sim, (index) => {
      if (sim.store.flags[index] & TARGET) this.flight.turn(index);
      this.flight.begin(index);
    });
  }

  /** Has a round that was launched while the pass runs fly the rest of it. It starts once the present task is done. */
  join(index: number): void {
    if (this.isRunning) this.starts.make(index, this.sim.instant);
  }

  run(): void {
    const { sim } = this;
    const pools = sim.pools.all;
    const loose = sim.matching(PLACED_BY_HAND);
    let rounds = loose.length;
    for (let at = 0; at < pools.length; at++) if (pools[at].traits & ROUND) rounds += pools[at].inPlay;
    if (sim.dt <= STEP_EDGE) rounds = 0;
    if (rounds === 0 && !sim.timeline.isWaiting) return;

    if (rounds > 0) this.reach.update(loose, rounds);
    this.targets.sweep();
    this.targets.isSweeping = true;
    this.stream.begin(rounds);
    this.flight.filter.kernel = this.stream.kernel;

    const shootable = sim.matching(SHOOTABLE);
    for (let at = 0; at < shootable.length; at++) this.flight.turn(shootable[at].index);
    for (let at = 0; rounds > 0 && at < pools.length; at++) if (pools[at].traits & ROUND) this.flyPool(pools[at]);
    // These are never moved in bulk, but their casts too are spared by what is known to be clear.
    for (let at = 0; rounds > 0 && at < loose.length; at++) sim.use(Level).lookahead?.isClear(loose[at].index);
    for (let at = 0; at < loose.length; at++) this.flight.begin(loose[at].index);
    this.flight.filter.kernel = undefined;
    this.isRunning = true;
    sim.timeline.run();
    this.targets.isSweeping = false;
    if (shootable.length > 0) sim.store.moves++;
    this.isRunning = false;
    for (let at = 0; at < pools.length; at++) pools[at].isAwaited = false;
    const survivors = sim.matching(SHOOTABLE);
    for (let at = 0; at < survivors.length; at++) this.flight.expire(survivors[at].index);
    for (let at = 0; rounds > 0 && at < pools.length; at++) if (pools[at].traits & TRACER) this.cull.run(pools[at]);
  }

  private flyPool(pool: Pool): void {
    const { blocks } = pool;
    for (let block = 0; block < blocks.length; block++) {
      const { start, inPlay } = blocks[block];
      if (inPlay === 0) continue;
      let { end } = blocks[block];
      for (
        let next = blocks[block + 1];
        next?.start === end && next.inPlay > 0 && next.end - start <= LONGEST_RUN;
        next = blocks[++block + 1]
      )
        end = next.end;
      this.flyListed(this.stream.run(pool, start, end));
    }
  }

  private flyListed(count: number): void {
    const { listed } = this.stream;
    for (let at = 0; at < count; at++) {
      if (listed[at] < 0) this.flight.finish(~listed[at]);
      else this.flight.begin(listed[at]);
    }
  }
}

/** Flies every kind of round, Bullets too. */
export const SpaceShooterBulletSystem: CoreSystem = {
  name: "SpaceShooterBullet",
  priority: HIT_PRIORITY,
  movesThings: true,
  // As a target, a round is taken to fly freely through a pass, though it may bounce.
  nextBreak: reactingWhile(SHOOTABLE),
  run: (sim) => sim.use(RoundPass).run(),
};
