import type { Handle } from "./handle.ts";
import type { Filter, Roster } from "./roster.ts";
import type { Simulation } from "./simulation.ts";

/**
 * What one function derives from the sheet of each entity on a roster. A step in which none of those sheets was edited
 * visits none of them, which with thousands of ships spares more cache misses than anything else that it does.
 */
export class DerivedList<T> {
  private readonly sim: Simulation;
  private readonly roster: Roster;
  private readonly compute: (entity: Handle) => T;
  private readonly list: T[] = [];
  private entities: readonly Handle[] = [];
  private edits = -1;

  constructor(sim: Simulation, filter: Filter, compute: (entity: Handle) => T) {
    this.sim = sim;
    this.roster = sim.entities.roster(filter);
    this.compute = compute;
  }

  get values(): readonly T[] {
    const { list } = this;
    const { entities } = this.roster;
    const edits = this.roster.edits + this.sim.store.epoch;
    if (entities === this.entities && edits === this.edits) return list;
    this.entities = entities;
    this.edits = edits;
    for (let at = 0; at < entities.length; at++) list[at] = this.compute(entities[at]);
    if (list.length > entities.length) list.length = entities.length;
    return list;
  }
}
