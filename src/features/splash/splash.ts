import { Explosions } from "../../damage/explosions.ts";
import { RoundBehaviours } from "../../rounds/behaviour.ts";
import type { Impact } from "../../rounds/impact.ts";
import { latencyOf } from "../../rounds/round-filter.ts";
import { amount, boolean } from "../../schema/field.ts";
import { sourceOfRound } from "../../space/sides.ts";
import { define } from "../../world/definition.ts";
import type { Simulation } from "../../world/simulation.ts";
import { DamageComponent } from "../damage/damage.ts";
import { Blast, type BlastProps, SplashEvents } from "./blast.ts";
import { liftClear } from "./cover.ts";
import { explode } from "./explode.ts";

/** Makes a round go off where it ends by a hit, a wall, a contact or a fuse, and hurt the hulls around. */
export const SplashComponent = define({
  name: "Splash",
  fields: {
    /** The damage falls linearly to nothing here. */
    radius: amount(0),
    /** At the centre. */
    damage: amount(0),
    /** The damage is whole this far out, and falls from there. */
    innerRadius: amount(0),
    /** The share of the damage that the owner takes. If it is above 0, the owner's knockback is whole. */
    self: amount(0),
    /** Whether walls and the level give shelter. */
    cover: boolean({ default: true }),
  },
  events: SplashEvents,
  extensions: [RoundBehaviours.add({ onEnd: goOff })],
  install(sim): void {
    sim.registry.add(DamageComponent);
    sim.use(Explosions).explode = (options) => explode(sim, options);
  },
});

class RoundBlast extends Blast {
  constructor(sim: Simulation) {
    super(sim, true);
  }
}

function goOff({ sim, round, sheet, point, contact, victim, hit }: Impact, reason: string): void {
  if (reason !== "hit" && reason !== "blocked" && reason !== "contact" && reason !== "fused") return;
  const blast = sim.use(RoundBlast);
  blast.center.copy(point);
  liftClear(blast.cover.eye.copy(point), contact);
  blast.hit.dealtBy(sim, round);
  blast.hit.source = sourceOfRound(sim, round);
  blast.hit.round = round;
  blast.latency = latencyOf(sim, round);
  blast.direct = victim && hit;
  blast.goOff(sheet.find(SplashComponent) as BlastProps);
}
