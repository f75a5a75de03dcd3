import type { Trajectory } from "../../flight/trajectory.ts";
import { RoundBehaviours } from "../../rounds/behaviour.ts";
import type { Impact } from "../../rounds/impact.ts";
import { amount, boolean, number } from "../../schema/field.ts";
import { Targets } from "../../space/targets.ts";
import { DEAD } from "../../world/archetype.ts";
import { define } from "../../world/definition.ts";
import { ENDS_ON_TIME } from "../../world/flags.ts";
import type { Handle } from "../../world/handle.ts";
import { Transform6DOFComponent } from "../../world/pose.ts";
import type { Filter } from "../../world/roster.ts";
import type { Simulation } from "../../world/simulation.ts";
import { type CoreSystem, HIT_PRIORITY } from "../../world/system.ts";
import { REACTION_TIME, STEP_EDGE } from "../../world/timing.ts";
import { hintIfLeftOut } from "../misuse.ts";
import { HazardSweep } from "./sweep.ts";
import { WAITS_STATE, Waits } from "./waits.ts";

/** Hurts each hull as it touches it, and again and again while they touch: an aura, a blade, a fire or a bite. */
export const HazardComponent = define({
  name: "Hazard",
  fields: {
    /** Of the ball, or of the capsule. */
    radius: amount(0),
    /** Above 0 it is a capsule, whose straight part reaches this far each way along its own Z. */
    halfLength: amount(0),
    /** What each touch deals. */
    damage: amount(1),
    /** Seconds before it can hurt the same target again. */
    rehitSeconds: number({ default: 0.5, min: 0.001 }),
    /** While false, it hurts nothing. */
    isActive: boolean({ default: true }),
  },
  requires: [Transform6DOFComponent],
  traits: ENDS_ON_TIME,
  worldState: WAITS_STATE,
  extensions: [RoundBehaviours.add({ afterContact: followBounce })],
  systems: (): CoreSystem[] => [HazardSystem],
  onEnter(sim, index): void {
    if (!sim.use(Targets).isSweeping) return;
    // It is born among the hits. Whatever launches it has yet to give it its velocity.
    const hazard = sim.entities.handle(index);
    sim.timeline.at(sim.instant, -2, () => hazard.active && sim.use(Hazards).begin(hazard));
  },
  prepare(given, reading): void {
    if (!given.halfLength) hintIfLeftOut(given, reading, "radius");
  },
});

function followBounce({ sim, round, outcome, flyer }: Impact): void {
  if (outcome === "bounces") sim.use(Hazards).bounce(sim.entities.handle(round), flyer.path);
}

const HAZARDS: Filter = { required: [HazardComponent], excludedTags: [DEAD] };

class Hazards {
  private readonly sim: Simulation;
  private readonly sweeps: HazardSweep[] = [];
  private used = 0;

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  beginAll(hazards: ReadonlySet<Handle>): void {
    this.used = 0;
    if (hazards.size > 0) this.sim.use(Targets).sweep();
    for (const hazard of hazards) this.begin(hazard);
  }

  /** What it was going to touch is no longer on its way. */
  bounce(hazard: Handle, path: Trajectory): void {
    for (let at = 0; at < this.used; at++) this.sweeps[at].cancel(hazard);
    this.begin(hazard, path);
  }

  begin(hazard: Handle, bounce?: Trajectory): void {
    const props = hazard.record(HazardComponent);
    if (!props.isActive) return;
    if (this.used === this.sweeps.length) this.sweeps.push(new HazardSweep(this.sim));
    if (this.sweeps[this.used].begin(hazard, props, bounce)) this.used++;
  }
}

const anyHazards = (sim: Simulation): ReadonlySet<Handle> => sim.entities.roster(HAZARDS).members;

export const HazardSystem: CoreSystem = {
  name: "Hazard",
  priority: HIT_PRIORITY,
  order: -1,
  nextBreak: (sim) =>
    sim.stepLength > REACTION_TIME && anyHazards(sim).size > 0 ? REACTION_TIME : Number.POSITIVE_INFINITY,
  run(sim) {
    sim.use(Waits).prune();
    if (sim.dt > STEP_EDGE) sim.use(Hazards).beginAll(anyHazards(sim));
  },
};
