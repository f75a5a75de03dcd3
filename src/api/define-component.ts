import type { Triple, VectorLike } from "../math/vector.ts";
import { data, vector } from "../schema/compound.ts";
import { boolean, choice, type Field, number, text } from "../schema/field.ts";
import { isObject } from "../schema/names.ts";
import { quote, Report } from "../schema/problems.ts";
import { type Component, define } from "../world/definition.ts";

/** The kinds of field for `defineComponent`. Each takes `default` and `doc`. */
export const field = Object.freeze({ number, boolean, text, choice, vector, data });

type FieldFor<T> =
  T extends Field<unknown, unknown>
    ? T
    : T extends number
      ? Field<number>
      : T extends boolean
        ? Field<boolean>
        : T extends string
          ? Field<string>
          : T extends Triple
            ? Field<Triple, VectorLike>
            : Field<T>;

function fieldFor(value: unknown): Field<unknown, unknown> {
  if (isObject(value) && typeof value.read === "function") return value as unknown as Field;
  if (typeof value === "number") return number({ default: value });
  if (typeof value === "boolean") return boolean({ default: value });
  if (typeof value === "string") return text({ default: value });
  const isVector = Array.isArray(value) && value.length === 3 && value.every((member) => typeof member === "number");
  return isVector ? vector({ default: value as unknown as Triple }) : data({ default: value });
}

/**
 * A component of your own. Each field is one of `field`'s kinds, or just its default value. Give it to `createWorld`
 * in `plugins`, and scenes, pools, saves and the panel treat it like a built-in one.
 */
export function defineComponent<F extends Record<string, Triple | NonNullable<unknown> | null>>(
  name: string,
  fields: F = {} as F,
  doc = "",
): Component<{ [K in keyof F]: FieldFor<F[K]> }> {
  if (typeof name !== "string" || name === "")
    throw new TypeError(`A component's name must be text, not ${quote(name)}.`);
  const report = new Report();
  const entries = Object.entries(fields).map(([key, value]) => {
    const made = fieldFor(value);
    const place = report.root.about({ component: name, field: key });
    if (key === "serialize" || key === "__proto__") place.error("cannot be the name of a field");
    made.read(made.default, place);
    return [key, made] as const;
  });
  report.throwErrors();
  // Data can be changed in place, where no write is seen, so each slot needs its own copy from the start.
  const isStateful = entries.some(([, made]) => made.kind === "data");
  return define({
    name,
    doc,
    fields: Object.fromEntries(entries),
    isStateful,
    isUsers: true,
  }) as unknown as Component<never>;
}
