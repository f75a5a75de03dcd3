import { clamp } from "../../math/elementary.ts";
import { LIMITS } from "../../schema/limits.ts";
import { parentOf } from "../../world/carriers.ts";
import type { Handle } from "../../world/handle.ts";
import { bearerOf } from "./bearer.ts";
import type { Prop } from "./paths.ts";
import type { Modifier } from "./table.ts";

/** How far above a minimum that is itself refused a value is kept. */
const JUST_ABOVE = 1e-9;

const bounded = (value: number): number => clamp(value, -LIMITS.magnitude, LIMITS.magnitude);

/** By squaring: `**` may differ between engines. */
function toThePower(base: number, exponent: number): number {
  let result = 1;
  for (let square = base, left = exponent; left > 0; left >>= 1, square = bounded(square * square)) {
    if (left & 1) result = bounded(result * square);
  }
  return result;
}

/** All the modifiers of one prop, over all their stacks. */
export class Total {
  readonly prop: Prop;
  private add = 0;
  private percent = 0;
  private multiply = 1;

  constructor(prop: Prop) {
    this.prop = prop;
  }

  include({ add, percent, multiply }: Modifier, stacks: number): void {
    this.add += add * stacks;
    this.percent += percent * stacks;
    this.multiply = bounded(this.multiply * toThePower(multiply, stacks));
  }

  applyTo(base: number): number {
    const { min = -LIMITS.magnitude, max = LIMITS.magnitude, isWhole, schema } = this.prop.field;
    const share = 1 + this.percent / 100;
    const exact = share === 0 || this.multiply === 0 ? 0 : (base + this.add) * share * this.multiply;
    // What has no bound keeps none.
    if (exact === Number.POSITIVE_INFINITY) return exact;
    const least = schema.exclusiveMinimum === undefined ? min : min + JUST_ABOVE;
    const value = clamp(exact, least, max);
    return (isWhole ? clamp(Math.round(value), Math.ceil(least), Math.floor(max)) : value) + 0;
  }
}

/** What reaches an entity from its own effects and from those of all that it rides, by path. */
export function totalsOf(entity: Handle): Map<string, Total> {
  const totals = new Map<string, Total>();
  for (let link: Handle | undefined = entity; link?.active; link = parentOf(link)) {
    for (const { effect, stacks } of bearerOf(link)?.running ?? []) {
      for (const modifier of effect.modifiers) {
        const { prop } = modifier;
        if (!totals.has(prop.path)) totals.set(prop.path, new Total(prop));
        totals.get(prop.path)?.include(modifier, stacks);
      }
    }
  }
  return totals;
}
