import type { Values } from "../schema/names.ts";
import type { Definition, RecordOf } from "./definition.ts";
import { FALLEN } from "./flags.ts";
import type { Simulation } from "./simulation.ts";

/** The tag of an entity that is out of the fight. */
export const DEAD = "dead";

/** Frozen values are shared; only what can change in place is copied. */
export function copyRecord(record: Values): Values {
  const copy = { ...record };
  for (const name in copy) if (!Object.isFrozen(copy[name])) copy[name] = structuredClone(copy[name]);
  return copy;
}

/** An entity's cold data: tags and component records. A pool's slots share one until somebody writes to it. */
export class Sheet {
  readonly tags = new Set<string>();
  readonly records = new Map<Definition, Values>();
  /** Components that this world does not know, kept for `serialize`. */
  readonly foreign = new Map<string, unknown>();
  isShared = false;
  isSlot = false;

  private readonly derived = new Map<unknown, unknown>();

  get traits(): number {
    let bits = this.tags.has(DEAD) ? FALLEN : 0;
    for (const definition of this.records.keys()) bits |= definition.traits ?? 0;
    return bits;
  }

  has(definition: Definition): boolean {
    return this.records.has(definition);
  }

  find<D extends Definition>(definition: D): RecordOf<D> | undefined {
    return this.records.get(definition);
  }

  /** What `compute` makes of this sheet, remembered until the sheet is next written to from outside a system. */
  derive<T extends object>(compute: (sheet: Sheet, sim: Simulation) => T, sim: Simulation): T {
    let value = this.derived.get(compute) as T | undefined;
    if (value === undefined) {
      value = compute(this, sim);
      this.derived.set(compute, value);
    }
    return value;
  }

  forgetDerived(): void {
    if (this.derived.size > 0) this.derived.clear();
  }

  clone(): Sheet {
    const copy = new Sheet();
    copy.isSlot = this.isSlot;
    for (const tag of this.tags) copy.tags.add(tag);
    for (const [definition, record] of this.records) copy.records.set(definition, copyRecord(record));
    for (const [name, props] of this.foreign) copy.foreign.set(name, props);
    return copy;
  }
}
