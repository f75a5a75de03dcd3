import { type DamageProps, PLAIN_DAMAGE } from "../../damage/hit.ts";
import { LauncherKinds } from "../../launchers/launcher.ts";
import { amount, type Field, number, optional, text } from "../../schema/field.ts";
import { isObject, suggest } from "../../schema/names.ts";
import { quote } from "../../schema/problems.ts";
import { listOf } from "../../schema/records.ts";
import { DEAD } from "../../world/archetype.ts";
import type { Registry } from "../../world/registry.ts";
import { defineTable, entryOf } from "../../world/tables.ts";
import { findModifiable, type Prop } from "./paths.ts";

const MOST_STACKS = 1_000_000;
/** Bounds the ticks in one step. */
const SHORTEST_TICK = 0.001;

const MODIFIER = entryOf({
  add: number({ doc: "Added to the base, for each stack." }),
  percent: number({ doc: "Summed over all stacks and effects, so that two of 20 make 40% more." }),
  multiply: number({ default: 1, doc: "A factor, for each stack." }),
});

type Modifiers = Readonly<Record<string, (typeof MODIFIER)["default"]>>;

const modifiers: Field<Modifiers, Record<string, NonNullable<(typeof MODIFIER)["input"]>>> = {
  kind: "data",
  default: Object.freeze({}),
  schema: { type: "object", additionalProperties: MODIFIER.schema },
  read(raw, place) {
    if (!isObject(raw)) return place.error(`must be an object that maps props to modifiers, not ${quote(raw)}`);
    const entries = Object.entries(raw).map(([path, given]) => {
      const here = place.field(path);
      if (!isObject(given)) here.error(`must be an object with add, percent or multiply, not ${quote(given)}`);
      return [path, isObject(given) ? MODIFIER.read(given, here) : MODIFIER.default];
    });
    return Object.fromEntries(entries);
  },
};

const tags: Field<readonly string[]> = {
  kind: "data",
  default: Object.freeze([]),
  schema: { type: "array", items: { type: "string" } },
  read(raw, place) {
    const names = listOf(text()).read(typeof raw === "string" ? [raw] : raw, place);
    return names?.includes(DEAD) ? place.error(`cannot have ${quote(DEAD)}, which only death gives`) : names;
  },
};

/** Burns, slows, stuns, buffs and upgrades, by name. */
export const EFFECTS = defineTable({
  name: "effects",
  entry: entryOf({
    /** How long it lasts. If left out, it lasts until it is removed. */
    seconds: optional(amount(0)),
    /** The time to the first tick, and between ticks. */
    tickSeconds: number({ default: 1, min: SHORTEST_TICK }),
    /** The damage of each tick, for each stack. */
    damagePerTick: amount(0),
    /** The type of that damage. */
    type: text({ default: PLAIN_DAMAGE.type }),
    /** The most stacks. Applying it again adds one. */
    maxStacks: number({ default: 1, min: 1, max: MOST_STACKS, isWhole: true }),
    /** The entity has these while it lasts. */
    tags,
    /** Maps a prop, such as "MachineGun.fireRate" or "round.Pierce.count", to { add, percent, multiply }. */
    modifiers,
  }),
  check(effect, registry, place): void {
    for (const path of Object.keys(effect.modifiers)) {
      const prop = findModifiable(registry, path);
      if (typeof prop === "string") place.field("modifiers").field(path).error(prop);
    }
  },
});

export const unknownEffect = (name: string, names: Iterable<string>): string =>
  `unknown effect ${quote(name)}${suggest(name, names)}`;

/** An entry of a scene's `effects`, as users may write it. */
export type EffectInput = NonNullable<(typeof EFFECTS)["entry"]["input"]>;

export type Modifier = Modifiers[string] & { readonly prop: Prop };

/** An entry of the table, with its paths looked up. */
export class Effect {
  readonly name: string;
  readonly entry: (typeof EFFECTS)["entry"]["default"];
  readonly modifiers: readonly Modifier[];
  /** Whether it changes a launcher or its rounds, so that shots depend on the very instant at which it ends. */
  readonly changesShots: boolean;
  readonly damage: DamageProps;

  constructor(name: string, entry: Effect["entry"], registry: Registry) {
    this.name = name;
    this.entry = entry;
    this.damage = Object.freeze({ ...PLAIN_DAMAGE, type: entry.type });
    this.modifiers = Object.entries(entry.modifiers).flatMap(([path, modifier]) => {
      const prop = findModifiable(registry, path);
      return typeof prop === "string" ? [] : [{ ...modifier, prop }];
    });
    this.changesShots = this.modifiers.some(
      ({ prop }) => prop.isOfRounds || prop.definition.extensions?.some(({ point }) => point === LauncherKinds),
    );
  }
}
