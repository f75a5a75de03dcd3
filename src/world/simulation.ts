import { readArguments } from "../schema/field.ts";
import { describeProblem, type Place, Report } from "../schema/problems.ts";
import type { Definition } from "./definition.ts";
import { Entities } from "./entities.ts";
import { Events } from "./events.ts";
import type { Handle } from "./handle.ts";
import type { Input, Tap } from "./input.ts";
import { Pools } from "./pools.ts";
import { Registry } from "./registry.ts";
import type { Filter } from "./roster.ts";
import { Store } from "./store.ts";

/** What is due within this many seconds of a step's end belongs to the next step. */
export const STEP_EDGE = 1e-9;

export interface CoreSystem {
  readonly name: string;
  /** Higher runs first. */
  readonly priority: number;
  readonly query?: Filter;
  /** @internal It is the game's own, and so is missing from a replay. */
  readonly isUsers?: boolean;
  /** @internal */
  run?(sim: Simulation, entities: readonly Handle[]): void;
}

const NOBODY: readonly Handle[] = [];

/** All the state of one world, and its step. */
export class Simulation {
  readonly store = new Store();
  readonly entities = new Entities(this);
  readonly pools = new Pools(this);
  readonly events = new Events(this);
  readonly registry: Registry;
  readonly warnings: string[] = [];
  seed = 0;
  /** If not, a save brings its own. */
  isSeedGiven = false;
  isStrict = false;
  /** Names the scene that this world was made from. */
  origin = "";
  tap: Tap | undefined;

  /** The world time at which the present step began, or the next will. */
  time = 0;
  /** The length of the present step, or of the last. */
  dt = 0;
  /** Seconds into the step at which things are now happening. Systems set it; events and new lives take it. */
  instant = 0;
  /** Seconds into the step for which bodies' poses hold: 0 until they have moved, then `dt`. */
  poseInstant = 0;
  isStepping = false;
  systems: readonly CoreSystem[] = [];

  private readonly services = new Map<unknown, unknown>();
  private readonly failures: unknown[] = [];
  private depth = 0;

  constructor(definitions: readonly Definition[]) {
    this.registry = new Registry(definitions);
  }

  /** This world's one instance of a class: where a system keeps its scratch space. */
  use<T>(Service: new (sim: Simulation) => T): T {
    let service = this.services.get(Service) as T | undefined;
    if (service === undefined) {
      service = new Service(this);
      this.services.set(Service, service);
    }
    return service;
  }

  /** The entities in play that pass a filter, which must be a constant. */
  matching(filter: Filter): readonly Handle[] {
    return this.entities.roster(filter).entities;
  }

  addSystem(system: CoreSystem): void {
    this.systems = [...this.systems, system].sort((a, b) => b.priority - a.priority);
  }

  removeSystem(system: CoreSystem): void {
    this.systems = this.systems.filter((other) => other !== system);
  }

  step(dt: number): void {
    const { systems } = this;
    this.dt = dt;
    this.isStepping = true;
    try {
      this.tap?.beginStep();
      for (let at = 0; at < systems.length; at++) {
        const system = systems[at];
        if (this.systems !== systems && !this.systems.includes(system)) continue;
        system.run?.(this, system.query ? this.matching(system.query) : NOBODY);
        this.instant = this.poseInstant;
        this.tap?.afterSystem(system);
        this.events.deliver();
      }
    } finally {
      this.time += dt;
      this.instant = this.poseInstant = 0;
      this.isStepping = false;
    }
    this.tap?.endStep();
    this.throwFailure();
  }

  /**
   * Every change from outside passes here, with its description for a replay if it has any effect on the world.
   * Between steps, its events are heard before it returns.
   */
  act<T>(change: () => T, input: Input | undefined): T {
    let result: T;
    if (input && this.depth === 0) this.tap?.input(input);
    this.depth++;
    try {
      result = change();
    } finally {
      this.depth--;
    }
    if (this.depth === 0 && !this.isStepping && !this.events.isDelivering) {
      this.events.deliver();
      this.throwFailure();
    }
    return result;
  }

  /** Reads input, and throws if any of it is wrong. */
  read<T>(reader: (place: Place) => T): T {
    const report = new Report(this.isStrict);
    const result = reader(report.root);
    this.accept(report);
    return result;
  }

  accept(report: Report): void {
    report.throwErrors();
    // A call made every frame would otherwise repeat its warning for ever.
    const known = report.warnings.length > 0 ? new Set(this.warnings) : undefined;
    for (const text of report.warnings.map(describeProblem)) if (!known?.has(text)) this.warnings.push(text);
  }

  /** Sends a user's event to its listeners, and obeys it if it is a command. */
  emit(name: string, payload: unknown): void {
    const command = this.registry.commands.get(name);
    const values = command && readArguments(name, command.fields, payload, command.required);
    this.act(() => {
      this.events.enqueue(name, payload);
      if (values) command?.run(this, values);
    }, values && ["command", name, values]);
  }

  /** Runs a user's code. If it throws, the error waits until the world is whole again. */
  guard(call: () => void): void {
    try {
      call();
    } catch (error) {
      this.failures.push(error);
    }
  }

  private throwFailure(): void {
    if (this.failures.length > 0) throw this.failures.splice(0)[0];
  }
}
