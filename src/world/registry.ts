import { adviceToImport, matchName, suggest } from "../schema/names.ts";
import { quote } from "../schema/problems.ts";
import type { Command, Component, Definition, WorldState } from "./definition.ts";
import { FEATURE_NAMES, FEATURE_TABLES } from "./feature-names.ts";
import type { Simulation } from "./simulation.ts";
import type { ColumnKind } from "./store.ts";
import type { Table } from "./tables.ts";

/** The components that one world knows, and the commands that they bring. */
export class Registry {
  readonly definitions: Definition[] = [];
  readonly commands = new Map<string, Command>();
  readonly worldStates = new Map<string, WorldState>();
  readonly tables = new Map<string, Table>();
  readonly columns = new Map<string, ColumnKind>();
  /** The names of all the events and commands that it knows. */
  readonly eventNames = new Set<string>();
  private readonly byName = new Map<string, Definition>();

  readonly sim: Simulation;

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  /** Adds a component with all that it needs. */
  add(definition: Definition): void {
    if (this.byName.get(definition.name) === definition) return;
    const names = [definition.name, ...(definition.otherNames ?? [])];
    if (names.some((name) => this.find(name))) {
      throw new Error(`Another component is already named ${quote(definition.name)}.`);
    }
    for (const required of definition.requires ?? []) this.add(required);
    this.definitions.push(definition);
    for (const name of names) this.byName.set(name, definition).set(name.toLowerCase(), definition);
    if (definition.worldState) this.worldStates.set(definition.name, definition.worldState);
    for (const table of definition.tables ?? []) this.tables.set(table.name, table);
    this.addCommands(definition.commands ?? {});
    for (const [name, kind] of Object.entries(definition.columns ?? {})) this.columns.set(name, kind);
    for (const name of Object.values(definition.events ?? {})) this.eventNames.add(name);
    for (const system of definition.systems?.() ?? []) this.sim.addSystem(system);
    definition.install?.(this.sim);
  }

  addCommands(commands: Record<string, Command>): void {
    for (const [name, command] of Object.entries(commands)) {
      this.commands.set(name, command);
      this.eventNames.add(name);
    }
  }

  find(component: Component | string): Definition | undefined {
    if (typeof component !== "string") return component as Definition;
    return this.byName.get(component) ?? this.byName.get(component.trim().toLowerCase());
  }

  /** Like `find`, but a name that is unknown throws. */
  require(component: Component | string): Definition {
    const definition = this.find(component);
    if (definition?.defaults) return definition;
    throw new Error(`Unknown component ${quote(component)}${this.suggest(String(component))}`);
  }

  /** The end of a message about a name that it does not know. */
  suggest(name: string): string {
    const feature = matchName(name, FEATURE_NAMES) ?? FEATURE_TABLES.get(name);
    if (feature) return adviceToImport(`${feature}Component`);
    const names = this.definitions.flatMap((definition) => [definition.name, ...(definition.otherNames ?? [])]);
    return suggest(name, names);
  }
}
