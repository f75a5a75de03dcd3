import type { Handle } from "./handle.ts";
import type { Roster } from "./roster.ts";
import type { CoreSystem, Simulation } from "./simulation.ts";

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
