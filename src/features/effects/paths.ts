// From a path such as "MachineGun.fireRate" to the prop that it names.

import type { Field, Fields } from "../../schema/field.ts";
import { matchName, suggest, type Values } from "../../schema/names.ts";
import { quote } from "../../schema/problems.ts";
import { type Definition, type FieldRule, ruleOf } from "../../world/definition.ts";
import type { Registry } from "../../world/registry.ts";

const ROUND_PREFIX = "round";

export interface Prop {
  /** As we spell it. */
  readonly path: string;
  /** Of the rounds that the entity launches, and not of the entity. */
  readonly isOfRounds: boolean;
  readonly definition: Definition;
  readonly name: string;
  /** For a prop that maps names to numbers, which of them. */
  readonly key: string | undefined;
  /** That of the number. */
  readonly field: Field;
  readonly rule: FieldRule<unknown> | undefined;
}

const isNumeric = ({ kind, member }: Field): boolean => kind === "number" || member !== undefined;

/** The prop, or what is wrong with the path. */
export function findProp(registry: Registry, path: string): Prop | string {
  const steps = path.split(".");
  const isOfRounds = steps.length > 2 && matchName(steps[0], [ROUND_PREFIX]) !== undefined;
  const [component, given, ...rest] = isOfRounds ? steps.slice(1) : steps;
  const prefix = isOfRounds ? `${ROUND_PREFIX}.` : "";
  if (given === undefined) return `must name a component and its prop, such as "MachineGun.fireRate"`;
  const definition = registry.find(component);
  if (!definition) {
    const other = rest.length > 0 && registry.find(given) ? suggest(component, [ROUND_PREFIX]) : "";
    return `unknown component ${quote(component)}${other || registry.suggest(component)}`;
  }

  const fields: Fields = definition.fields;
  const name = matchName(given, Object.keys(fields));
  if (name === undefined) {
    const numeric = Object.keys(fields).filter((key) => isNumeric(fields[key]));
    return `${definition.name} has no prop ${quote(given)}${suggest(given, numeric)}`;
  }
  const { member } = fields[name];
  const whole = `${definition.name}.${name}`;
  if (!isNumeric(fields[name])) return `${whole} is not a number`;
  if (member && rest.length === 0) return `must name one member, as in "${whole}.fire"`;
  if (!member && rest.length > 0) return `${whole} has no members`;
  const key = member && rest.join(".");
  return {
    path: `${prefix}${whole}${member ? `.${key}` : ""}`,
    isOfRounds,
    definition,
    name,
    key,
    field: member ?? fields[name],
    rule: ruleOf(definition, name),
  };
}

/** As `findProp`, but it refuses what a modifier cannot change. */
export function findModifiable(registry: Registry, path: string): Prop | string {
  const prop = findProp(registry, path);
  if (typeof prop === "string") return prop;
  const { definition, name, field, rule, isOfRounds } = prop;
  const isCountdown = field.role === "countdown" && !isOfRounds;
  if (field.role !== "state" && !rule?.alias && !isCountdown) return prop;
  const advice = isCountdown ? `; "${ROUND_PREFIX}.${prop.path}" changes what a round starts with` : "";
  return `${definition.name}.${name} is state, which a modifier cannot change${advice}`;
}

/** The base of a prop that has a `key`. It is there even on an entity without the component. */
export function memberOf(record: Values | undefined, { name, key = "", field }: Prop): number {
  const members = (record?.[name] ?? {}) as Record<string, number>;
  return Object.hasOwn(members, key) ? members[key] : (field.default as number);
}
