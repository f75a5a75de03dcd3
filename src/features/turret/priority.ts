import { clamp } from "../../math/elementary.ts";
import { suggest } from "../../schema/names.ts";
import { type Place, quote } from "../../schema/problems.ts";
import type { Definition } from "../../world/definition.ts";
import type { Handle } from "../../world/handle.ts";
import type { Simulation } from "../../world/simulation.ts";

const NAMED = ["nearest", "weakest", "strongest"];
/** The cost of a target that lacks the prop by which they are ranked. */
const LAST = Number.MAX_VALUE;

/** A game's component may join its world later than the turret does, so one that is unknown is let pass. */
export function checkPriority({ registry }: Simulation, priority: string, place: Place): void {
  if (NAMED.includes(priority)) return;
  const [component, prop, ...rest] = priority.split(".");
  if (!component || !prop || rest.length > 0) {
    const wanted = `"nearest", "weakest", "strongest" or a number prop such as "Creep.progress"`;
    place.error(`must be ${wanted}, not ${quote(priority)}${suggest(priority, NAMED)}`);
    return;
  }
  const definition = registry.find(component);
  if (definition === undefined || numberProps(definition).includes(prop)) return;
  place.error(`${definition.name} has no number prop ${quote(prop)}${suggest(prop, numberProps(definition))}`);
}

function numberProps({ fields }: Definition): string[] {
  return Object.keys(fields).filter((name) => fields[name].kind === "number");
}

/** Ranks targets by a number prop. */
export class Ranking {
  private readonly component: string;
  private readonly prop: string;
  private readonly sign: number;
  private definition: Definition | undefined = undefined;

  constructor(priority: string) {
    [this.component, this.prop] = NAMED.includes(priority) ? ["Health", "hp"] : priority.split(".");
    this.sign = priority === "weakest" ? 1 : -1;
  }

  /** Lower comes first. */
  costOf(target: Handle): number {
    const definition = this.definition ?? this.findDefinition(target.sim);
    const value = definition && target.sheet.has(definition) ? target.current(definition, this.prop) : undefined;
    return typeof value === "number" ? clamp(this.sign * value, -LAST, LAST) : LAST;
  }

  private findDefinition(sim: Simulation): Definition | undefined {
    const { component, prop } = this;
    const definition = sim.registry.find(component);
    if (definition && numberProps(definition).includes(prop)) this.definition = definition;
    else {
      const nearest = definition ? suggest(prop, numberProps(definition)) : sim.registry.suggest(component);
      sim.hint(`A Turret's priority is "${component}.${prop}", but there is no such number prop${nearest}`);
    }
    return this.definition;
  }
}
