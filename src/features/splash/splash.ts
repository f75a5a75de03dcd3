import { Explosions } from "../../damage/explosions.ts";
import { RoundBehaviours } from "../../rounds/behaviour.ts";
import type { Impact } from "../../rounds/impact.ts";
import { latencyOf } from "../../rounds/round-filter.ts";
import { sourceOfRound } from "../../space/sides.ts";
import { define } from "../../world/definition.ts";
import type { Simulation } from "../../world/simulation.ts";
import { DamageComponent } from "../damage/damage.ts";
import { hintIfLeftOut, hintUnlessRound } from "../misuse.ts";
import { Blast, type BlastProps, SplashEvents } from "./blast.ts";
import { liftClear } from "./cover.ts";
import { explode } from "./explode.ts";
import { SPLASH_FIELDS } from "./props.ts";

/** Makes a round explode where a hull, a wall, a planet or a fuse ends it, and hurt the hulls around. */
export const SplashComponent = define({
  name: "Splash",
  fields: SPLASH_FIELDS,
  events: SplashEvents,
  extensions: [RoundBehaviours.add({ onEnd: goOff })],
  install(sim): void {
    sim.registry.add(DamageComponent);
    sim.use(Explosions).explode = (options) => explode(sim, options);
  },
  prepare(given, reading): void {
    hintUnlessRound(reading);
    hintIfLeftOut(given, reading, "radius");
    // A blast may be there only for its knockback or its effects.
    if (!reading.draft.components.has(DamageComponent)) hintIfLeftOut(given, reading, "damage");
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
