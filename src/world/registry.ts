import { suggest } from "../schema/names.ts";
import { quote } from "../schema/problems.ts";
import type { Command, Component, Definition, WorldState } from "./definition.ts";
import type { Simulation } from "./simulation.ts";

/** The components that one world knows, and the commands that they bring. */
export class Registry {
  readonly definitions: Definition[] = [];
  readonly commands = new Map<string, Command>();
  readonly worldStates = new Map<string, WorldState>();
  private readonly byName = new Map<string, Definition>();

  readonly sim: Simulation;

  constructor(definitions: readonly Definition[], sim: Simulation) {
    this.sim = sim;
    for (const definition of definitions) this.add(definition);
  }

  add(definition: Definition): void {
    if (this.definitions.includes(definition)) return;
    const names = [definition.name, ...(definition.otherNames ?? [])];
    if (names.some((name) => this.find(name))) {
      throw new Error(`Another component is already named ${quote(definition.name)}.`);
    }
    this.definitions.push(definition);
    for (const name of names) this.byName.set(name, definition).set(name.toLowerCase(), definition);
    if (definition.worldState) this.worldStates.set(definition.name, definition.worldState);
    this.addCommands(definition.commands ?? {});
  }

  addCommands(commands: Record<string, Command>): void {
    for (const [name, command] of Object.entries(commands)) this.commands.set(name, command);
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

  suggest(name: string): string {
    const names = this.definitions.flatMap((definition) => [definition.name, ...(definition.otherNames ?? [])]);
    return suggest(name, names);
  }
}
