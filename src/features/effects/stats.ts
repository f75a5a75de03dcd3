// A modified prop holds the value that counts, so systems need not know of modifiers. Its base is kept here.

import type { Handle } from "../../world/handle.ts";
import type { ModifiedProp } from "../../world/modified.ts";
import type { Prop } from "./paths.ts";
import type { Total } from "./total.ts";

/** The number that a value stands for. A prop that was left out may still have one. */
export function numberOf(entity: Handle, { rule }: Prop, value: unknown): number | undefined {
  return (value ?? rule?.implied?.(entity) ?? rule?.shown?.(entity, value)) as number | undefined;
}

/** One modified prop of one entity. */
export class Stat implements ModifiedProp {
  base: unknown;
  readonly prop: Prop;
  /** Undefined once its last modifier has gone. */
  total: Total | undefined = undefined;
  private readonly entity: Handle;

  constructor(entity: Handle, prop: Prop) {
    this.entity = entity;
    this.prop = prop;
    this.base = entity.current(prop.definition, prop.name);
  }

  /** Always worked out from the base, so that a modifier comes off without a trace. */
  get value(): unknown {
    const base = this.total && numberOf(this.entity, this.prop, this.base);
    return base === undefined ? this.base : this.total?.applyTo(base);
  }

  /** Returns what was there. */
  write(): unknown {
    const { entity, value } = this;
    const { definition, name } = this.prop;
    const previous = entity.current(definition, name);
    if (value !== previous) entity.setCurrent(definition, name, value);
    return previous;
  }

  /** Does what a write to the prop's view would do. */
  react(previous: unknown): void {
    const { entity } = this;
    const { definition, name, rule } = this.prop;
    const value = entity.current(definition, name);
    if (value !== previous) {
      rule?.onWrite?.(entity, value, previous);
      rule?.onModify?.(entity, value, previous);
    }
    if (rule?.caps === undefined || !entity.active) return;
    const record = entity.record(definition);
    record[rule.caps] = Math.min(record[rule.caps], record[name]);
  }
}

/** Whether a prop is on an entity, and is not worked out from something else there. */
function isOpenTo(entity: Handle, { definition, rule }: Prop): boolean {
  return entity.sheet.has(definition) && !rule?.isWorkedOut?.(entity);
}

/** The stats that go with some totals, and those of `former` that have lost theirs. Nothing is written yet. */
export function matchStats(
  entity: Handle,
  former: readonly Stat[],
  totals: Iterable<Total>,
): { kept: Stat[]; ended: Stat[] } {
  const kept: Stat[] = [];
  for (const total of totals) {
    const { prop } = total;
    if (prop.isOfRounds || prop.key !== undefined) continue;
    if (isOpenTo(entity, prop)) {
      const stat = former.find((other) => other.prop.path === prop.path) ?? new Stat(entity, prop);
      stat.total = total;
      kept.push(stat);
    } else if (entity.sheet.has(prop.definition)) {
      entity.sim.hint(`A modifier of ${prop.path} does nothing where that is only the sum of a hull's parts.`);
    }
  }
  const ended = former.filter((stat) => !kept.includes(stat) && isOpenTo(entity, stat.prop));
  for (const stat of ended) stat.total = undefined;
  return { kept, ended };
}
