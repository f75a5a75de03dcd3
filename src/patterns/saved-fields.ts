import { type Field, type Fields, readGiven, type ValuesOf } from "../schema/field.ts";
import { isObject } from "../schema/names.ts";
import type { Place } from "../schema/problems.ts";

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
