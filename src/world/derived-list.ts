import type { Handle } from "./handle.ts";
import type { Sheet } from "./sheet.ts";
import type { Simulation } from "./simulation.ts";

/**
 * What one function derives from the sheet of each entity on a roster. A step in which no sheet was edited then visits
 * none of them, which with thousands of ships spares more cache misses than anything else that it does.
 */
export class DerivedList<T extends object> {
  entities: readonly Handle[] = [];
  readonly values: T[] = [];
  private revision = -1;

  /** Returns whether anything may have changed. */
  update(sim: Simulation, entities: readonly Handle[], compute: (sheet: Sheet, sim: Simulation) => T): boolean {
    if (entities === this.entities && sim.store.revision === this.revision) return false;
    this.entities = entities;
    this.revision = sim.store.revision;
    for (let at = 0; at < entities.length; at++) this.values[at] = entities[at].sheet.derive(compute, sim);
    if (this.values.length > entities.length) this.values.length = entities.length;
    return true;
  }
}
