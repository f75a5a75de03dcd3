// A game's own components are only data, so a replay can make them again from their outlines.
import { defineComponent, field } from "../api/define-component.ts";
import type { Field } from "../schema/field.ts";
import type { Definition } from "../world/definition.ts";

type FieldOutline = Pick<Field, "kind" | "default" | "min" | "max" | "isWhole" | "choices">;

export interface Outline {
  name: string;
  fields: Record<string, FieldOutline>;
  /** The world first met it after the recording had begun. */
  isLate: boolean;
}

export function outlineOf({ name, fields }: Definition, isLate: boolean): Outline {
  const outlines = Object.entries<Field>(fields).map(([key, { kind, default: value, min, max, isWhole, choices }]) => [
    key,
    { kind, default: value, min, max, isWhole, choices },
  ]);
  return { name, fields: Object.fromEntries(outlines), isLate };
}

export function standInFor({ name, fields }: Outline): Definition {
  const made = Object.entries(fields).map(([key, outline]) => {
    const make = Object.hasOwn(field, outline.kind) ? field[outline.kind as keyof typeof field] : field.data;
    return [key, (make as (options: FieldOutline) => Field)(outline)];
  });
  return defineComponent(name, Object.fromEntries(made)) as Definition;
}
