// Blasts that the game sets off.

import type { DamageProps } from "../../damage/hit.ts";
import { keyOf } from "../../math/random.ts";
import type { Triple, VectorLike } from "../../math/vector.ts";
import { vector } from "../../schema/compound.ts";
import { type InputsOf, readArguments, text } from "../../schema/field.ts";
import { requireKeys } from "../../schema/keys.ts";
import { sourceNamed } from "../../space/sides.ts";
import type { Simulation } from "../../world/simulation.ts";
import { DamageComponent } from "../damage/damage.ts";
import { takeSeed } from "../damage/seeds.ts";
import { Blast, type BlastProps } from "./blast.ts";
import { SPLASH_FIELDS } from "./props.ts";

/** The most blasts that listeners may set off in answer to one call or one system, and to each other. */
const LONGEST_CHAIN = 10_000;

/** Beside these, it takes the props of Splash and of Damage. */
export interface ExplodeOptions extends InputsOf<typeof SPLASH_FIELDS>, InputsOf<typeof DamageComponent.fields> {
  position: VectorLike;
  radius: number;
  /** The blast is on its side, and events name it as the shooter. With none, it hurts every side. */
  ownerId?: string;
}

type Explosion = BlastProps & DamageProps & { position: Triple; ownerId: string };

class ChainReaction {
  delivery = -1;
  blasts = 0;
}

/** Counts a blast, and says whether it may go off. */
function isWithinLimit(sim: Simulation): boolean {
  const { isDelivering, deliveries } = sim.events;
  if (!isDelivering) return true;
  const chain = sim.use(ChainReaction);
  chain.blasts = chain.delivery === deliveries ? chain.blasts + 1 : 1;
  chain.delivery = deliveries;
  if (chain.blasts <= LONGEST_CHAIN) return true;
  sim.hint(
    `Listeners set off over ${LONGEST_CHAIN} blasts at once, so the rest were dropped. Does each set off another?`,
  );
  return false;
}

export function detonate(sim: Simulation, explosion: Explosion): void {
  const blast = sim.use(Blast);
  blast.cover.eye.copy(blast.center.fromTriple(explosion.position));
  blast.hit.source = sourceNamed(sim, explosion.ownerId);
  blast.hit.props = explosion;
  blast.hit.seed = takeSeed(sim, keyOf(explosion.ownerId));
  blast.goOff(explosion);
}

export function explode(sim: Simulation, options: unknown): void {
  const fields = { position: vector(), ownerId: text(), ...SPLASH_FIELDS, ...DamageComponent.fields };
  requireKeys("explode", options, Object.keys(fields));
  const explosion = readArguments("explode", fields, options, ["position", "radius"]);
  if (isWithinLimit(sim)) sim.act(() => detonate(sim, explosion), ["explode", explosion]);
}
