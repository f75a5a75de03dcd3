import type { Shot } from "../../launchers/shot.ts";
import { quote } from "../../schema/problems.ts";
import type { Handle } from "../../world/handle.ts";
import type { Pool } from "../../world/pool.ts";
import type { Sheet } from "../../world/sheet.ts";
import { memberOf } from "./paths.ts";
import { numberOf } from "./stats.ts";
import type { Total } from "./total.ts";

/** What one launcher's `round.` modifiers make of one blueprint. */
interface Variant {
  /** As the blueprint's `forSlots`. It is that very sheet if no record changes. */
  readonly sheet: Sheet;
  readonly inColumns: readonly Total[];
}

/** One entity's `round.` modifiers. A round is launched with their values as its own, and keeps them. */
export class RoundModifiers {
  private readonly totals: readonly Total[];
  /** An edit gives a blueprint a new sheet for its slots, so these are never stale. */
  private readonly variants = new WeakMap<Sheet, Variant>();

  constructor(totals: readonly Total[]) {
    this.totals = totals;
  }

  sheetFor(pool: Pool): Sheet {
    return this.variantOf(pool).sheet;
  }

  /** Call with a slot that has been taken, and is not yet in play. */
  load(pool: Pool, index: number, shot: Pick<Shot, "damage">): void {
    const { store } = pool.blueprint.sim;
    const usual = pool.blueprint.sheet.forSlots;
    const { sheet, inColumns } = this.variantOf(pool);
    if (store.sheets[index] !== usual) this.modify(store.sheets[index], pool.blueprint);
    else if (sheet !== usual) {
      store.sheets[index] = sheet;
      pool.hasOwnSheets = true;
    }
    for (let at = 0; at < inColumns.length; at++) {
      const total = inColumns[at];
      const name = total.prop.rule?.column as string;
      const column = store.column(name);
      if (name === "damage" && !Number.isNaN(shot.damage)) shot.damage = total.applyTo(shot.damage);
      else column[index] = total.applyTo(column[index]);
    }
  }

  private variantOf(pool: Pool): Variant {
    const usual = pool.blueprint.sheet.forSlots;
    let variant = this.variants.get(usual);
    if (variant === undefined) {
      variant = this.makeVariant(pool, usual);
      this.variants.set(usual, variant);
    }
    return variant;
  }

  private makeVariant({ blueprint, name }: Pool, usual: Sheet): Variant {
    const present = this.totals.filter(({ prop }) => usual.has(prop.definition));
    for (const { prop } of this.totals.filter((total) => !present.includes(total))) {
      const fault = `The modifier ${quote(prop.path)} does nothing to the rounds of the pool ${quote(name)}`;
      blueprint.sim.hint(`${fault}; give its blueprint ${prop.definition.name}.`);
    }
    const inColumns = present.filter(({ prop }) => prop.rule?.column !== undefined);
    if (inColumns.length === present.length) return { sheet: usual, inColumns };
    const sheet = usual.clone();
    sheet.isShared = usual.isShared;
    this.modify(sheet, blueprint);
    return { sheet, inColumns };
  }

  private modify(sheet: Sheet, blueprint: Handle): void {
    for (const total of this.totals) {
      const { definition, name, key, rule } = total.prop;
      const record = sheet.find(definition);
      if (record === undefined || rule?.link || rule?.isWorkedOut?.(blueprint)) continue;
      if (key !== undefined) {
        record[name] = Object.freeze({ ...record[name], [key]: total.applyTo(memberOf(record, total.prop)) });
        continue;
      }
      const base = numberOf(blueprint, total.prop, record[name]);
      if (base === undefined) continue;
      record[name] = total.applyTo(base);
      // What would have started full still does.
      const capped = rule?.caps;
      if (capped && (record[capped] === base || record[capped] > record[name])) record[capped] = record[name];
    }
    sheet.forgetDerived();
  }
}
