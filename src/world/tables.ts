import {
  defaultsOf,
  type Field,
  type Fields,
  type InputsOf,
  objectSchema,
  readGiven,
  readText,
  type ValuesOf,
} from "../schema/field.ts";
import { deepFreeze } from "../schema/names.ts";
import type { Place } from "../schema/problems.ts";
import type { Registry } from "./registry.ts";
import { Signal } from "./signal.ts";
import type { Simulation } from "./simulation.ts";

/** A top-level section of scenes that maps names to definitions, such as `loadouts`. A component brings it. */
export interface Table<Name extends string = string, T = unknown, Input = unknown> {
  readonly name: Name;
  /** Reads one entry. The result is JSON, and reads as itself again. */
  readonly entry: Field<T, Input>;
  /** @internal Checks an entry that has been read against the components that a world knows. */
  check?(value: T, registry: Registry, place: Place): void;
}

export type TableEntry = readonly [table: string, name: string, value: unknown];

/** The build takes a table's description, and those of its `entryOf` fields, from their doc comments. */
export function defineTable<const Name extends string, T, Input>(table: Table<Name, T, Input>): Table<Name, T, Input> {
  return table;
}

/** An entry made of fields, each of which may be left at its default. */
export function entryOf<F extends Fields>(fields: F): Field<ValuesOf<F>, InputsOf<F>> {
  const defaults = defaultsOf(fields);
  return {
    kind: "data",
    default: defaults,
    schema: objectSchema(fields),
    read: (raw, place) => ({ ...defaults, ...readGiven(fields, raw, place) }),
  };
}

/** The entries of one world's tables. */
export class Tables {
  readonly changed = new Signal();
  private readonly byTable = new Map<string, Map<string, unknown>>();

  /** A live map, whose values are frozen. */
  of<T>(table: Table<string, T>): ReadonlyMap<string, T> {
    return this.named(table.name) as Map<string, T>;
  }

  get entries(): TableEntry[] {
    return [...this.byTable]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .flatMap(([table, entries]) => [...entries].map(([name, value]): TableEntry => [table, name, value]));
  }

  add(entries: readonly TableEntry[]): void {
    for (const [table, name, value] of entries) this.named(table).set(name, deepFreeze(value));

    this.changed.emit();
  }

  replace(entries: readonly TableEntry[]): void {
    for (const table of this.byTable.values()) table.clear();

    this.add(entries);
  }

  private named(table: string): Map<string, unknown> {
    if (!this.byTable.has(table)) this.byTable.set(table, new Map());
    return this.byTable.get(table) as Map<string, unknown>;
  }
}

/** What a scene that is being read gives for one table. */
export function entriesIn<T>(entries: readonly TableEntry[], table: Table<string, T>): Map<string, T> {
  return new Map(entries.filter(([name]) => name === table.name).map(([, name, value]) => [name, value as T]));
}

export function readEntry(table: Table, raw: unknown, registry: Registry, place: Place): unknown {
  const value = table.entry.read(raw, place) ?? table.entry.default;
  table.check?.(value, registry, place);
  return value;
}

/** Checks an entry that a program gives, and adds it to a running world. */
export function registerEntry(sim: Simulation, table: Table, name: unknown, raw: unknown): void {
  const entry = sim.read((root): TableEntry => {
    const place = root.about({ component: table.name });
    if (!sim.registry.tables.has(table.name)) place.error(`is unknown${sim.registry.suggest(table.name)}`);
    return [
      table.name,
      readText(name, place.field("name")) ?? "",
      readEntry(table, raw, sim.registry, place.field(String(name))),
    ];
  });
  sim.act(() => sim.tables.add([entry]), ["register", ...entry]);
}
