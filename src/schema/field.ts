import { LIMITS } from "./limits.ts";
import { matchName, narrowed, readKeys, suggest, type Values } from "./names.ts";
import { type Place, quote, Report } from "./problems.ts";

export type FieldKind = "number" | "boolean" | "text" | "choice" | "vector" | "quaternion" | "color" | "data";

/** One prop: how it is read from what a user wrote, and all that tools need to show it. */
export interface Field<T = unknown, Input = T> {
  readonly kind: FieldKind;
  readonly default: T;
  readonly doc?: string;
  readonly min?: number;
  readonly max?: number;
  readonly isWhole?: boolean;
  readonly choices?: readonly string[];
  /** @internal Modifiers cannot change state. They change a countdown only as a round is launched with it. */
  readonly role?: "state" | "countdown";
  /** @internal For a prop that maps names to numbers, each of those. */
  readonly member?: Field<number>;
  /** @internal Whether a hash leaves the value out, as it does a default. */
  isUnhashed?(record: Values): boolean;
  /** Its JSON Schema. */
  readonly schema: Values;
  /** @internal Reports a wrong value to `place`; the result is then meaningless. */
  read(raw: unknown, place: Place): T | undefined;
  /** For the type checker alone: what may be written to it. */
  readonly input?: Input;
}

export type Fields = Record<string, Field<unknown, unknown>>;
export type ValuesOf<F extends Fields> = { -readonly [K in keyof F]: F[K]["default"] };
export type InputsOf<F extends Fields> = { [K in keyof F]?: F[K]["input"] };

export interface FieldOptions<T> {
  default?: T;
  doc?: string;
}

export interface NumberOptions extends FieldOptions<number> {
  min?: number;
  max?: number;
  /** Refuses `min` itself. */
  isAboveMin?: boolean;
  isWhole?: boolean;
}

const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

export function readNumber(raw: unknown, place: Place, options: NumberOptions = {}): number | undefined {
  const { min = -LIMITS.magnitude, max = LIMITS.magnitude } = options;
  const written = typeof raw === "string" ? narrowed(raw).trim() : "";
  const value = written && DECIMAL.test(written) ? Number(written) : raw;
  if (typeof value !== "number" || !Number.isFinite(value)) {
    const hint = /\d,\d/.test(written) ? "; write decimals with a point and no commas" : "";
    return place.error(`must be a finite number, not ${quote(raw)}${hint}`);
  }
  if (options.isAboveMin && value <= min) return place.error(`must be above ${min}, not ${value}`);
  if (value < min) return place.error(`must be at least ${min}, not ${value}`);
  if (value > max) return place.error(`must be at most the limit of ${max}, not ${value}`);
  if (options.isWhole && !Number.isInteger(value)) return place.error(`must be a whole number, not ${value}`);
  return value + 0;
}

export function number(options: NumberOptions = {}): Field<number> {
  const { min, max, isWhole, doc } = options;
  const type = isWhole ? "integer" : "number";
  return {
    kind: "number",
    default: options.default ?? 0,
    ...{ doc, min, max, isWhole },
    schema: { type, [options.isAboveMin ? "exclusiveMinimum" : "minimum"]: min, maximum: max },
    read: (raw, place) => readNumber(raw, place, options),
  };
}

/** A number that cannot be negative. */
export const amount = (value: number): Field<number> => number({ default: value, min: 0 });

/** A bound that is Infinity when absent. */
export function bound(options: NumberOptions = {}): Field<number> {
  const finite = number({ min: 0, ...options, default: Number.POSITIVE_INFINITY });
  const isAbsent = (raw: unknown): boolean => raw === undefined || raw === null || raw === finite.default;
  return { ...finite, read: (raw, place) => (isAbsent(raw) ? finite.default : finite.read(raw, place)) };
}

export function boolean({ default: value = false, doc }: FieldOptions<boolean> = {}): Field<boolean> {
  const read = (raw: unknown, place: Place): boolean | undefined => {
    if (typeof raw === "boolean") return raw;
    const word = typeof raw === "string" ? matchName(raw, ["true", "false"]) : undefined;
    return word ? word === "true" : place.error(`must be true or false, not ${quote(raw)}`);
  };
  return { kind: "boolean", default: value, doc, schema: { type: "boolean" }, read };
}

export function readText(raw: unknown, place: Place): string | undefined {
  if (typeof raw === "string") return raw;
  return Number.isFinite(raw) ? String(raw) : place.error(`must be text, not ${quote(raw)}`);
}

export function text({ default: value = "", doc }: FieldOptions<string> = {}): Field<string> {
  return { kind: "text", default: value, doc, schema: { type: "string" }, read: readText };
}

/** One of a few names, in any letter case. The first is the default unless another is given. */
export function choice<const T extends string>(
  options: FieldOptions<NoInfer<T>> & { choices: readonly T[] },
): Field<T> {
  const { choices, doc } = options;
  const read = (raw: unknown, place: Place): T | undefined => {
    const given = typeof raw === "string" ? raw : "";
    const hint = given && suggest(given, choices);
    return matchName(given, choices) ?? place.error(`must be one of ${choices.join(", ")}, not ${quote(raw)}${hint}`);
  };
  return { kind: "choice", default: options.default ?? choices[0], doc, choices, schema: { enum: choices }, read };
}

/** Marks a number that is no setting: it says how things stand, and the simulation may change it. */
export const asState = <F extends Field<unknown, unknown>>(field: F): F => ({ ...field, role: "state" });

/** Marks a number that is a setting as its entity enters play, and state from then on. */
export const asCountdown = <F extends Field<unknown, unknown>>(field: F): F => ({ ...field, role: "countdown" });

/** Lets a field be left out, or cleared with null. */
export function optional<T, Input>(inner: Field<T, Input>): Field<T | undefined, Input | undefined> {
  const read = (raw: unknown, place: Place): T | undefined =>
    raw === undefined || raw === null ? undefined : inner.read(raw, place);
  return { ...inner, default: undefined, read };
}

/** Reads the fields that `raw` gives, and no others. A wrong one is reported and left out. */
export function readGiven<F extends Fields>(fields: F, raw: unknown, place: Place): Partial<ValuesOf<F>> {
  const given: Values = {};
  readKeys(raw, Object.keys(fields), place, (name, value, key) => {
    const errors = place.report.errors.length;
    const read = fields[name].read(value, place.field(key, name));
    if (place.report.errors.length === errors) given[name] = read;
  });
  return given as Partial<ValuesOf<F>>;
}

export function defaultsOf<F extends Fields>(fields: F): ValuesOf<F> {
  const defaults: Values = {};
  for (const name in fields) defaults[name] = fields[name].default;
  return defaults as ValuesOf<F>;
}

/** Reads the options of a call or the payload of a command, and throws if one is wrong or `required` and absent. */
export function readArguments<F extends Fields>(
  call: string,
  fields: F,
  raw: unknown,
  required: readonly (keyof F & string)[] = [],
): ValuesOf<F> {
  const report = new Report();
  const place = report.root.about({ component: call });
  const given = readGiven(fields, raw ?? {}, place);
  report.throwErrors();
  for (const name of required) if (given[name] === undefined) place.field(name).error("is required");
  report.throwErrors();
  return Object.assign(defaultsOf(fields), given);
}

export function objectSchema(fields: Fields): Values {
  const properties = Object.entries(fields).map(([name, field]) => {
    const shown = field.default === Number.POSITIVE_INFINITY ? undefined : field.default;
    return [name, { description: field.doc, ...field.schema, default: shown }];
  });
  return { type: "object", properties: Object.fromEntries(properties), additionalProperties: false };
}
