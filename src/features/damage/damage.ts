import { DamageDealers, type DamageProps, damageOf, ignores, PLAIN_DAMAGE } from "../../damage/hit.ts";
import { RoundBehaviours } from "../../rounds/behaviour.ts";
import { frozenList } from "../../schema/compound.ts";
import { amount, number, objectSchema, readGiven, readText, text } from "../../schema/field.ts";
import { isObject } from "../../schema/names.ts";
import { type Place, quote } from "../../schema/problems.ts";
import type { Collider } from "../../space/collider.ts";
import { define } from "../../world/definition.ts";
import type { Handle } from "../../world/handle.ts";
import type { Sheet } from "../../world/sheet.ts";
import { hintIfOnLauncher } from "../misuse.ts";
import { SEEDS_STATE, senderOf, takeSeed } from "./seeds.ts";

type Effect = DamageProps["effects"][number];
type EffectInput = string | { readonly effect: string; readonly chance?: number };

const EFFECT_FIELDS = { effect: text(), chance: number({ default: 1, min: 0, max: 1 }) };

function readEffect(raw: unknown, place: Place): Effect | undefined {
  if (typeof raw === "string" && raw !== "") return raw;
  if (!isObject(raw)) return place.error(`must be an effect's name, or { effect, chance }, not ${quote(raw)}`);
  const { effect, chance = 1 } = readGiven(EFFECT_FIELDS, raw, place);
  return effect ? Object.freeze({ effect, chance }) : place.field("effect").error("is required");
}

const NAME_SCHEMA = { type: "string" };
const EFFECT_SCHEMA = { anyOf: [NAME_SCHEMA, { ...objectSchema(EFFECT_FIELDS), required: ["effect"] }] };

/** What sort of damage a round and its blast, a Beam or a Hazard deals. */
export const DamageComponent = define({
  name: "Damage",
  fields: {
    /** Any text. A target's Defense resists by it. */
    type: text({ default: PLAIN_DAMAGE.type }),
    /** The chance of a critical hit, from 0 to 1. A Beam has none. */
    critChance: number({ min: 0, max: 1 }),
    /** The factor on a critical hit. */
    critMultiplier: amount(PLAIN_DAMAGE.critMultiplier),
    /** The impulse, along a round's flight or away from a blast or hazard. A Beam has none. */
    knockback: amount(0),
    /** The effects that it starts on each target: names, or { effect, chance }. */
    effects: frozenList<Effect, EffectInput>(EFFECT_SCHEMA, readEffect),
    /** It passes through hulls that have one of these tags. */
    ignoreTags: frozenList<string, string>(NAME_SCHEMA, readText),
  },
  columns: { damageSeed: "private" },
  worldState: SEEDS_STATE,
  extensions: [
    DamageDealers.add({ propsOf, seedOf: (sim, index) => sim.store.extraColumns.damageSeed[index] }),
    RoundBehaviours.add({ narrow: unlessIgnored }),
  ],
  onEnter(sim, index): void {
    sim.store.extraColumns.damageSeed[index] = takeSeed(sim, senderOf(sim, index));
  },
  prepare(_given, reading): void {
    // By name, so that a bundle with Damage need hold neither.
    const hurtsByItself = [...reading.draft.components.keys()].some(({ name }) => name === "Beam" || name === "Hazard");
    if (!hurtsByItself) hintIfOnLauncher(reading);
  },
});

function propsOf(sheet: Sheet): DamageProps {
  return sheet.find(DamageComponent) ?? PLAIN_DAMAGE;
}

function unlessIgnored(round: number, target: Handle, collider: Collider): Collider | undefined {
  return !collider.isWall && ignores(damageOf(target.sim.store.sheets[round]), target) ? undefined : collider;
}
