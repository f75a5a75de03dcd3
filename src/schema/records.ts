// Fields for the nested data of saves.
import { type Field, type Fields, readGiven, type ValuesOf } from "./field.ts";
import { isObject } from "./names.ts";
import type { Place } from "./problems.ts";

export function reader<T>(read: (raw: unknown, place: Place) => T | undefined): Field<T> {
  return { kind: "data", default: undefined as T, schema: {}, read };
}

export function listOf<T>(item: Field<T, unknown>): Field<T[]> {
  return reader((raw, place) =>
    Array.isArray(raw)
      ? raw.map((member, at) => item.read(member, place.field(at)) as T)
      : place.error("must be a list"),
  );
}

export function recordOf<F extends Fields>(fields: F, optionalNames: readonly string[] = []): Field<ValuesOf<F>> {
  return reader((raw, place) => {
    const missing = Object.keys(fields).filter(
      (name) => isObject(raw) && !(name in raw) && !optionalNames.includes(name),
    );
    for (const name of missing) place.field(name).error("is missing");
    return readGiven(fields, raw, place) as ValuesOf<F>;
  });
}

export const numberList = reader((raw, place) =>
  Array.isArray(raw) && raw.every(Number.isFinite) ? ([...raw] as number[]) : place.error("must be a list of numbers"),
);

/** A long list. A save spells it out, and a snapshot hands it over as it is. */
export const numberArray = reader((raw, place) => {
  const numbers = raw instanceof Float64Array ? raw : numberList.read(raw, place);
  return numbers && new Float64Array(numbers);
});
