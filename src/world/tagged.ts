import type { Handle } from "./handle.ts";
import { Transform6DOFComponent } from "./pose.ts";
import type { Filter } from "./roster.ts";
import { DEAD } from "./sheet.ts";
import type { Simulation } from "./simulation.ts";

/** The entities that a `targetTag` may mean. */
export class Tagged {
  private readonly sim: Simulation;
  private readonly filters = new Map<string, Filter>();

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  living(tag: string): readonly Handle[] {
    let filter = this.filters.get(tag);
    if (filter === undefined) {
      filter = { required: [Transform6DOFComponent], tags: [tag], excludedTags: [DEAD] };
      this.filters.set(tag, filter);
    }
    return this.sim.matching(filter);
  }
}
