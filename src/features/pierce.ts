import { PartsComponent } from "../damage/parts.ts";
import { RoundBehaviours } from "../rounds/behaviour.ts";
import type { Impact } from "../rounds/impact.ts";
import { data } from "../schema/compound.ts";
import { amount, type Field, number } from "../schema/field.ts";
import { LIMITS } from "../schema/limits.ts";
import type { Collider } from "../space/collider.ts";
import { define } from "../world/definition.ts";
import type { Handle } from "../world/handle.ts";
import type { Simulation } from "../world/simulation.ts";
import { hintUnlessRound } from "./misuse.ts";

/** A target is known by its life less the round's own: a slot's next life differs, and loading a save keeps it. */
type Passage = readonly [target: number, part: number];

/** In place of a part: debris that the round itself made, which it passes freely. */
const WRECKAGE = -1;

const isPassage = (raw: unknown): raw is Passage =>
  Array.isArray(raw) && raw.length === 2 && raw.every(Number.isInteger);

const relativeLife = (target: Handle, round: number): number => target.life - target.sim.store.columns.life[round];

const passages: Field<readonly Passage[]> = {
  ...data<readonly Passage[]>(),
  default: Object.freeze([]),
  read: (raw, place) =>
    Array.isArray(raw) && raw.every(isPassage) ? structuredClone(raw) : place.error("must be a list of [target, part]"),
};

/** Lets a round pass through parts, hitting each once, and stop at the next. Walls stop it. */
export const PierceComponent = define({
  name: "Pierce",
  fields: {
    /** How many parts it passes through. A character counts as one. */
    count: number({ default: 1, min: 0, isWhole: true }),
    /** The factor on its damage after each. */
    damageKept: amount(1),
  },
  // A round shares its blueprint's sheet until its first passage.
  state: { passed: passages },
  extensions: [RoundBehaviours.add({ narrow: unpierced, onContact: passThrough, afterContact: passWreckage }, 1)],
  prepare(_given, reading): void {
    hintUnlessRound(reading);
  },
});

function notePassage(sim: Simulation, index: number, passage: Passage): void {
  const round = sim.entities.handle(index);
  round.store(PierceComponent, "passed", Object.freeze([...round.record(PierceComponent).passed, passage]));
}

/** Takes a round through the part that it is hitting, unless it has been through as many as it can. */
function passThrough(impact: Impact): void {
  const { sim, round, victim } = impact;
  const { passed, count, damageKept } = impact.sheet.find(PierceComponent) ?? PierceComponent.defaults;
  if (!victim || impact.outcome !== "stops" || passed.filter(([, part]) => part !== WRECKAGE).length >= count) return;
  impact.outcome = "passes";
  notePassage(sim, round, [relativeLife(victim, round), impact.contact.part]);
  const { damage } = sim.store.columns;
  damage[round] = Math.min(LIMITS.magnitude, damage[round] * damageKept);
}

/** Debris appears around a round that is still inside the part. To hit that would be to hit the part twice. */
function passWreckage({ sim, round: index, outcome, firstNewLife }: Impact): void {
  if (outcome !== "passes") return;
  const own = sim.store.columns.life[index];
  for (let life = firstNewLife; life < sim.entities.nextLife; life++) notePassage(sim, index, [life - own, WRECKAGE]);
}

/** A target without the parts that a round has already passed through. */
function unpierced(index: number, target: Handle, collider: Collider): Collider | undefined {
  const passed = target.sim.store.sheets[index].find(PierceComponent)?.passed;
  if (collider.isWall || !passed?.some(([key]) => key === relativeLife(target, index))) return collider;
  // A character counts once, however many of its parts lie in the way.
  if (target.sheet.find(PartsComponent)?.shared) return undefined;
  const hp = collider.shapes.map((_, part) => collider.hp?.[part] ?? 1);
  for (const [key, part] of passed) {
    if (key !== relativeLife(target, index)) continue;
    if (part === WRECKAGE) hp.fill(0);
    else if (part in hp) hp[part] = 0;
  }
  return { ...collider, hp };
}
