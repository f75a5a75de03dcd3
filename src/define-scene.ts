import type { ComponentName, Props, SceneTables } from "./api/types.ts";
import type { PatternComponent } from "./patterns/pattern.ts";

type BuiltIn = { [Name in ComponentName]: Props<Name> };

/** Props by component name, for `defineScene`. A game adds its own with `declare module "gunnery"`. */
export interface SceneComponents extends BuiltIn {
  Pattern: Props<typeof PatternComponent>;
}

interface TypedEntity {
  tags?: readonly string[];
  components?: Partial<SceneComponents>;
}

interface Sections extends Required<SceneTables> {
  $schema: string;
  name: string;
  entities: Record<string, TypedEntity>;
}

/** A key that is no section's is an entity's id, unless the entities have their own section. */
type TypedScene<Key extends string | number> = {
  [K in Key]: K extends keyof Sections
    ? Sections[K]
    : "entities" extends Key
      ? string extends Key
        ? TypedEntity
        : never
      : TypedEntity;
};

/** Returns its argument. A misspelt component, prop or key in it, or a wrong type, does not compile. */
export function defineScene<Key extends string | number>(scene: TypedScene<Key>): TypedScene<Key> {
  return scene;
}
