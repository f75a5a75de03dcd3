import { flightModelOf } from "../flight/model.ts";
import type { Kernel } from "../kernel/kernel.ts";
import type { Collider } from "../space/collider.ts";
import type { Contact, Segment } from "../space/contact.ts";
import { HitFilter } from "../space/hit-filter.ts";
import type { Level, LevelAnswer } from "../space/level.ts";
import { sourceOfRound } from "../space/sides.ts";
import { ARMED, FLIES_EXACTLY, GUIDED, LAGGING } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import type { Simulation } from "../world/simulation.ts";
import { RoundBehaviours } from "./behaviour.ts";

/** A homing round steers for its target as it is now, so that is where it must meet it, unless it has no time to steer. */
export function latencyOf(sim: Simulation, round: number): number {
  const { flags, sheets, columns } = sim.store;
  if (!(flags[round] & LAGGING)) return 0;
  return flags[round] & GUIDED && !sheets[round].derive(flightModelOf, sim).leap ? 0 : columns.latency[round];
}

/** What one round can meet, and what it passes through. */
export class RoundFilter extends HitFilter {
  /** Set while the kernel's view of the targets holds: until the first contact of the pass is settled. */
  kernel: Kernel | undefined = undefined;

  private readonly sim: Simulation;
  private isLoaded = false;

  constructor(sim: Simulation) {
    super();
    this.sim = sim;
    this.leavesGrazes = true;
  }

  takeUp(round: number): this {
    this.self = round;
    this.latency = latencyOf(this.sim, round);
    this.isLoaded = false;
    return this;
  }

  override sift(entity: Handle, collider: Collider): Collider | undefined {
    const { sim, self } = this;
    // Most rounds come near nothing, and never need this.
    if (!this.isLoaded) this.source = sourceOfRound(sim, self);
    this.isLoaded = true;
    if (entity.life === this.source.passedLife) return undefined;

    const behaviours = RoundBehaviours.of(sim.store.sheets[self]);
    let left = super.sift(entity, collider);
    for (let at = 0; left !== undefined && at < behaviours.length; at++) {
      const { narrow } = behaviours[at];
      if (narrow) left = narrow(self, entity, left);
    }
    return left;
  }

  override missesSolids(segment: Segment): boolean {
    return this.kernel !== undefined && this.latency === 0 && this.kernel.misses(segment, this.self);
  }

  override askLevel(level: Level, segment: Segment): LevelAnswer | undefined {
    const answer = super.askLevel(level, segment);
    return answer && this.passesLevel() ? undefined : answer;
  }

  private passesLevel(): boolean {
    const { sim, self } = this;
    return RoundBehaviours.of(sim.store.sheets[self]).some(({ passesLevel }) => passesLevel?.(sim, self));
  }

  override findOther(segment: Segment, contact: Contact): void {
    const { sim, self } = this;
    if (!(sim.store.flags[self] & (ARMED | FLIES_EXACTLY))) return;
    const behaviours = RoundBehaviours.of(sim.store.sheets[self]);
    for (let at = 0; at < behaviours.length; at++) behaviours[at].findContact?.(sim, self, segment, contact);
  }
}
