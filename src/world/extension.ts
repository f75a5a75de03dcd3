import type { Sheet } from "./sheet.ts";

/** What one component adds at an extension point. */
export interface Extension {
  readonly point: object;
  readonly value: object;
  /** Lower comes first. */
  readonly order: number;
}

/** Most lists are empty, and one that all share is always in the cache. */
const NONE: readonly object[] = [];

/** A place where components plug into the core, which then needs to know none of them by name. */
export class ExtensionPoint<T extends object> {
  /** The result goes in a component's `extensions`. */
  add(value: T, order = 0): Extension {
    return { point: this, value, order };
  }

  /** What a sheet's components have added here. The order in which they were written does not count. */
  of(sheet: Sheet): readonly T[] {
    const { extensions, definitions } = sheet.archetype;
    let values = extensions.get(this);
    if (values === undefined) {
      values = definitions
        .toSorted((a, b) => (a.name < b.name ? -1 : 1))
        .flatMap((definition) => definition.extensions?.filter(({ point }) => point === this) ?? [])
        .sort((a, b) => a.order - b.order)
        .map(({ value }) => value);
      if (values.length === 0) values = NONE;
      extensions.set(this, values);
    }
    return values as readonly T[];
  }
}
