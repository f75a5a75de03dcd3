import type { Handle } from "./handle.ts";
import type { Filter, Roster } from "./roster.ts";
import type { Simulation } from "./simulation.ts";
import { REACTION_TIME } from "./timing.ts";

export interface CoreSystem {
  readonly name: string;
  /** Higher runs first. */
  readonly priority: number;
  /** @internal Among those of one priority, lower runs first. */
  readonly order?: number;
  readonly query?: Filter;
  /** @internal The game's own: missing from a replay, and run once in a cut step, in its first pass or its last. */
  readonly isUsers?: boolean;
  /** @internal It neither fires nor decides anything, so `predictPath` runs it too. */
  readonly movesThings?: boolean;
  /** @internal */
  run?(sim: Simulation, entities: readonly Handle[]): void;

  /** @internal Seconds from now at which it needs the step cut. The core's systems then run once for each piece. */
  nextBreak?(sim: Simulation): number;
}

export const LAUNCH_PRIORITY = 77;
/** The priority at which rounds move and hit. */
export const HIT_PRIORITY = 52;

/** The `nextBreak` of a system that reacts to the battle on behalf of the entities that pass a filter. */
export const reactingWhile =
  (filter: Filter) =>
  (sim: Simulation): number =>
    sim.stepLength > REACTION_TIME && sim.matching(filter).length > 0 ? REACTION_TIME : Number.POSITIVE_INFINITY;

/** The order never depends on how a world was put together, except among the game's own systems, which go last. */
export function byRunningOrder({ system: a }: Stage, { system: b }: Stage): number {
  if (a.priority !== b.priority) return b.priority - a.priority;
  if (a.isUsers || b.isUsers) return Number(a.isUsers ?? false) - Number(b.isUsers ?? false);
  return (a.order ?? 0) - (b.order ?? 0) || (a.name < b.name ? -1 : 1);
}

const NOBODY: readonly Handle[] = [];

/** A system's place in one world's step. Unlike systems, these all have one shape, which keeps the step's loop quick. */
export class Stage {
  readonly system: CoreSystem;
  readonly run: CoreSystem["run"];
  readonly nextBreak: CoreSystem["nextBreak"];
  readonly isUsers: boolean;
  isRemoved = false;
  private readonly roster: Roster | undefined;

  constructor(sim: Simulation, system: CoreSystem) {
    this.system = system;
    this.run = system.run;
    this.nextBreak = system.nextBreak;
    this.isUsers = system.isUsers === true;
    this.roster = system.query && sim.entities.roster(system.query);
  }

  get entities(): readonly Handle[] {
    return this.roster === undefined ? NOBODY : this.roster.entities;
  }
}
