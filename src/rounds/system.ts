import { Targets } from "../collision/targets.ts";
import { IN_PLAY, ROUND, TRACER } from "../world/flags.ts";
import type { Filter } from "../world/roster.ts";
import { type CoreSystem, HIT_PRIORITY, type Simulation, STEP_EDGE } from "../world/simulation.ts";
import { RoundFlight } from "./round-flight.ts";
import { gatherTargets } from "./solids.ts";
import { Stream } from "./stream.ts";
import { TracerCull } from "./tracer-cull.ts";

const PLACED_BY_HAND: Filter = { traits: ROUND, excludesSlots: true };

/** The pass in which all rounds move and hit. */
class RoundPass {
  private readonly sim: Simulation;
  private readonly targets: Targets;
  private readonly stream: Stream;
  private readonly flight: RoundFlight;
  private readonly cull: TracerCull;

  constructor(sim: Simulation) {
    this.sim = sim;
    this.targets = sim.use(Targets);
    this.stream = new Stream(sim);
    this.flight = new RoundFlight(sim);
    this.cull = new TracerCull(sim);
  }

  run(): void {
    const { sim, stream, targets } = this;
    const pools = sim.pools.all;
    const loose = sim.matching(PLACED_BY_HAND);
    let rounds = loose.length;
    for (let at = 0; at < pools.length; at++) rounds += pools[at].inPlay;
    if (rounds === 0 || sim.dt <= STEP_EDGE) return;

    stream.begin(rounds);
    for (let at = 0; at < pools.length; at++) stream.samplePool(pools[at], rounds);
    for (let at = 0; at < loose.length; at++) stream.sample(loose[at].index);
    stream.chooseReach();
    gatherTargets(sim, targets);

    for (let at = 0; at < pools.length; at++) stream.streamPool(pools[at]);
    for (let at = 0; at < loose.length; at++) stream.survivors[stream.count++] = loose[at].index;
    this.flySurvivors();
  }

  private flySurvivors(): void {
    const { survivors, count } = this.stream;
    for (let at = 0; at < count; at++) this.flight.begin(survivors[at]);
    this.flight.settleEncounters();
    const { flags } = this.sim.store;
    for (let at = 0; at < count; at++) {
      if ((flags[survivors[at]] & (IN_PLAY | TRACER)) === (IN_PLAY | TRACER)) this.cull.check(survivors[at]);
    }
  }
}

/** Flies every kind of round, Bullets too. */
export const SpaceShooterBulletSystem: CoreSystem = {
  name: "SpaceShooterBullet",
  priority: HIT_PRIORITY,
  run: (sim) => sim.use(RoundPass).run(),
};
