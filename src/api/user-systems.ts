import { requireKeys } from "../schema/keys.ts";
import { quote } from "../schema/problems.ts";
import type { Definition } from "../world/definition.ts";
import type { Handle } from "../world/handle.ts";
import type { Filter } from "../world/roster.ts";
import type { Simulation } from "../world/simulation.ts";
import type { CoreSystem } from "../world/system.ts";
import type { ComponentKey, Entity, Query } from "./types.ts";

/** A system of your own. `W` is the world that it is given. */
export interface SystemFor<W> {
  readonly name?: string;
  /** Higher runs first, and ties in the order added. The default is 0, after all the built-in systems. */
  readonly priority?: number;
  /** Without one, the system gets no entities. A list means `required`. */
  readonly query?: Query | readonly ComponentKey[];
  /** Called when it is added, with the entities that match already. */
  onInitialize?(world: W, entities: readonly Entity[]): void;
  onUpdate?(world: W, dt: number, entities: readonly Entity[]): void;
  onEntityAdded?(world: W, entity: Entity): void;
  onEntityRemoved?(world: W, entity: Entity): void;
  onShutdown?(world: W): void;
}

const HOOKS = ["onUpdate", "onInitialize", "onEntityAdded", "onEntityRemoved", "onShutdown"];
const QUERY_KEYS = ["required", "excluded", "anyOf", "tags", "excludedTags"];

export const asEntities = (handles: readonly Handle[]): Entity[] => handles as unknown as Entity[];

export function toFilter({ registry }: Simulation, given: Query | readonly ComponentKey[]): Filter {
  const query = (Array.isArray(given) ? { required: given } : given) as Query;
  requireKeys("query", query, QUERY_KEYS);
  const resolve = (keys: readonly ComponentKey[] = []): Definition[] =>
    [keys].flat().map((key) => registry.require(key));
  const { required, excluded, anyOf, tags = [], excludedTags = [] } = query;
  return {
    ...{ required: resolve(required), excluded: resolve(excluded), anyOf: resolve(anyOf) },
    ...{ tags: [tags].flat(), excludedTags: [excludedTags].flat() },
  };
}

/** Runs users' systems among the core's. An error in one waits, like a listener's, until the step is whole. */
export class UserSystems<W> {
  private readonly sim: Simulation;
  private readonly world: W;
  private readonly running = new Map<SystemFor<W>, CoreSystem>();

  constructor(sim: Simulation, world: W) {
    this.sim = sim;
    this.world = world;
  }

  add(system: SystemFor<W>): void {
    const { sim, world } = this;
    if (this.running.has(system) || sim.systems.includes(system as CoreSystem)) return;
    if (!HOOKS.some((hook) => hook in Object(system)))
      throw new TypeError(`A system needs one of ${HOOKS.join(", ")}.`);
    const { name = "", priority = 0 } = system;
    if (!Number.isFinite(priority))
      throw new TypeError(`A system's priority must be a number, not ${quote(priority)}.`);
    const query = system.query && toFilter(sim, system.query);
    // Each call gets its own array, which the system is free to sort or keep.
    const run = (_: Simulation, entities: readonly Handle[]): void => {
      if (system.onUpdate) sim.guard(() => system.onUpdate?.(world, sim.stepLength, asEntities([...entities])));
    };
    const adapted = { name, priority, query, run, isUsers: true };
    this.running.set(system, adapted);
    sim.addSystem(adapted);

    const roster = query && sim.entities.roster(query);
    const later = (hook: "onEntityAdded" | "onEntityRemoved") => (entity: Handle) =>
      sim.events.enqueue(() => this.running.has(system) && system[hook]?.(world, entity as unknown as Entity));
    if (roster && system.onEntityAdded) roster.onJoin = later("onEntityAdded");
    if (roster && system.onEntityRemoved) roster.onLeave = later("onEntityRemoved");
    system.onInitialize?.(world, asEntities([...(roster?.entities ?? [])]));
  }

  remove(system: SystemFor<W>): void {
    const adapted = this.running.get(system);
    if (!adapted) return;
    this.running.delete(system);
    this.sim.removeSystem(adapted);
    if (adapted.query) this.sim.entities.dropRoster(adapted.query);
    system.onShutdown?.(this.world);
  }

  removeAll(): void {
    for (const system of [...this.running.keys()].reverse()) this.remove(system);
  }
}
