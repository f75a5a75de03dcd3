// A hash covers what a save holds, as the save would hold it, so that a world and its loaded save hash alike.

import { privateColumns, saveWorldStates } from "../scene/inner-state.ts";
import type { ScenePlan } from "../scene/read.ts";
import type { Field } from "../schema/field.ts";
import { type Definition, type FieldRule, ruleOf } from "../world/definition.ts";
import { NAMED, SPINS, TRAITS } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import { type Pool, PoolComponent } from "../world/pool.ts";
import type { Sheet } from "../world/sheet.ts";
import type { Simulation } from "../world/simulation.ts";
import { isBlank } from "../world/source.ts";
import { blankOf } from "../world/store.ts";
import { Digest, type Sum, toHex } from "./digest.ts";
import { listRows } from "./rows.ts";

/** These only save work: no result depends on them. */
const UNHASHED_FLAGS = NAMED | TRAITS | SPINS;

/** What is hashed of a component, with its names hashed beforehand. */
interface Plan {
  label: Sum;
  fields: { name: string; label: Sum; rule: FieldRule<unknown> | undefined; neutral: unknown; field: Field }[];
}

class Hasher {
  private readonly sim: Simulation;
  private readonly digest = new Digest();
  private readonly plans = new Map<Definition, Plan>();
  private privateColumns: string[] = [];

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  hash(): string {
    return toHex(this.digest.sum(() => this.world()));
  }

  private world(): void {
    const { sim, digest } = this;
    this.privateColumns = privateColumns(sim);
    digest
      .number(sim.seed)
      .number(sim.time + sim.poseInstant)
      .number(sim.entities.nextLife);
    digest.unordered(sim.tables.entries, (entry) => digest.value(entry.slice(1)));
    // Their lives give their order.
    digest.unordered(sim.entities.byId.values(), (entity) => this.named(entity));
    for (const pool of sim.pools.all) this.pool(pool);
    digest.value(saveWorldStates(sim, (numbers) => digest.sum(() => digest.column(numbers))));
  }

  private named(entity: Handle): void {
    const { digest } = this;
    digest.text(entity.id).pair(this.sim.store.flags[entity.index] & ~UNHASHED_FLAGS, 0);
    this.sheet(entity, true);
    if (!entity.active) return;
    if (!isBlank(entity.source)) digest.value(entity.source);
    for (const name of this.privateColumns) {
      // A life that ends at the very edge of a step is left with a hair less than nothing, which a save rounds up.
      const value = name === "remaining" ? Math.max(0, entity.column(name)) : entity.column(name);
      if (!Object.is(value, blankOf(name))) digest.text(name).number(value);
    }
  }

  private pool(pool: Pool): void {
    const { sim, digest } = this;
    const { flags, sources, sheets, columnNames } = sim.store;
    const rows = listRows([], [pool]);
    digest.text(pool.name).pair(pool.cursor, rows.length);
    if (rows.length === 0) return;

    // Sheets count by what they hold, whether or not slots share them.
    const usual = pool.blueprint.sheet.forSlots;
    const ofUsual = this.slotSheet(pool.blueprint);
    const ofOthers = new Map<Sheet, Sum>();
    for (let row = 0; row < rows.length; row++) {
      const index = rows[row];
      const sheet = sheets[index];
      let sum = sheet === usual ? ofUsual : ofOthers.get(sheet);
      if (!sum) {
        sum = this.slotSheet(sim.entities.handle(index));
        ofOthers.set(sheet, sum);
      }
      digest
        .pair(pool.slotOf(index), flags[index] & ~UNHASHED_FLAGS)
        .value(sources[index])
        .include(sum);
    }
    for (const name of columnNames.toSorted()) {
      const column = sim.store.column(name);
      if (!isAll(column, rows, blankOf(name))) digest.text(name).column(column, rows);
    }
  }

  /** A slot's columns are hashed whole, so this leaves out the fields that are kept there. */
  private slotSheet(entity: Handle): Sum {
    return this.digest.sum(() => this.sheet(entity, false));
  }

  private sheet(entity: Handle, isWhole: boolean): void {
    const { digest } = this;
    const { tags, records, foreign } = entity.sheet;
    digest.unordered(tags, (tag) => digest.text(tag));
    if (foreign.size > 0) digest.unordered(foreign, (entry) => digest.value(entry));
    digest.unordered(records.keys(), (definition) => {
      if (isWhole || definition !== PoolComponent) this.record(entity, definition, isWhole);
    });
  }

  private record(entity: Handle, definition: Definition, isWhole: boolean): void {
    const { digest } = this;
    const plan = this.planOf(definition);
    const record = entity.record(definition);
    digest.include(plan.label);
    for (const { name, label, rule, neutral, field } of plan.fields) {
      if ((rule?.link && !isWhole) || field.isUnhashed?.(record)) continue;
      const value = rule?.link ? rule.link.get(entity) : record[name];
      // Defaults are left out, so that adding a field changes no hash. A loaded copy of an object would not be.
      if (value === neutral && (typeof value !== "object" || value === null)) continue;
      digest.include(label).value(rule?.saved && value !== undefined ? rule.saved(entity, value) : value);
    }
  }

  private planOf(definition: Definition): Plan {
    let plan = this.plans.get(definition);
    if (!plan) {
      const labelOf = (name: string): Sum => this.digest.sum(() => this.digest.text(name));
      const fields = Object.keys({ ...definition.fields, ...definition.state })
        .sort()
        .map((name) => ({
          name,
          label: labelOf(name),
          rule: ruleOf(definition, name),
          neutral: definition.defaults[name],
          field: definition.fields[name] ?? definition.state[name],
        }));
      plan = { label: labelOf(definition.name), fields: fields.filter(({ rule }) => !rule?.alias) };
      this.plans.set(definition, plan);
    }
    return plan;
  }
}

/** A column that a pool never uses is left out, so that adding one changes no hash. */
function isAll(column: Float64Array, rows: Int32Array, blank: number): boolean {
  for (let row = 0; row < rows.length; row++) if (!Object.is(column[rows[row]] + 0, blank)) return false;
  return true;
}

export function hashWorld(sim: Simulation): string {
  return sim.use(Hasher).hash();
}

/** Tells one scene from another, however it was spelt and whatever its seed. A save keeps that of its own scene. */
export function originOf({ entries, tables, state }: ScenePlan): string {
  if (state?.saved.origin) return state.saved.origin;
  const digest = new Digest();
  const sum = digest.sum(() => {
    digest.unordered(tables, (entry) => digest.value(entry.slice(1)));
    digest.unordered(entries, ({ id, draft }) => {
      digest.text(id).unordered(draft.tags, (tag) => digest.text(tag));
      digest.unordered(draft.components, ([{ name }, given]) => digest.text(name).value(given));
    });
  });
  return toHex(sum);
}
