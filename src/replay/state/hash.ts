// A hash covers what a save holds, as the save would hold it, so that a world and its loaded save hash alike.
import { Loadouts } from "../../damage/loadout.ts";
import type { ScenePlan } from "../../scene/read.ts";
import { annexesJson } from "../../scene/save.ts";
import { PRIVATE_COLUMNS } from "../../scene/state.ts";
import { type Definition, type FieldRule, ruleOf } from "../../world/definition.ts";
import { NAMED, SPINS, TRAITS } from "../../world/flags.ts";
import type { Handle } from "../../world/handle.ts";
import { type Pool, PoolComponent } from "../../world/pool.ts";
import { slotSheetOf } from "../../world/pools.ts";
import type { Sheet } from "../../world/sheet.ts";
import type { Simulation } from "../../world/simulation.ts";
import { BLANK_ROW, COLUMN_NAMES } from "../../world/store.ts";
import { Digest } from "./digest.ts";
import { listRows } from "./rows.ts";

/** These only save work: no result depends on them. */
const UNHASHED_FLAGS = NAMED | TRAITS | SPINS;

type Key = { name: string; rule: FieldRule<unknown> | undefined };

class Hasher {
  private readonly sim: Simulation;
  private readonly keys = new Map<Definition, Key[]>();
  private readonly columnNames = COLUMN_NAMES.toSorted();

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  world(): string {
    const { sim } = this;
    const digest = new Digest().number(sim.seed).number(sim.time + sim.poseInstant);
    digest.number(sim.entities.nextLife).value([...sim.use(Loadouts).added].toSorted(([a], [b]) => (a < b ? -1 : 1)));
    // Their lives give their order.
    digest.unordered(sim.entities.byId.values(), (entity) => this.named(digest, entity));
    for (const pool of sim.pools.all) this.pool(digest, pool);
    return digest.value(annexesJson(sim)).toString();
  }

  private named(digest: Digest, entity: Handle): void {
    digest.text(entity.id).pair(this.sim.store.flags[entity.index] & ~UNHASHED_FLAGS, 0);
    this.sheet(digest, entity, true);
    if (!entity.active) return;
    for (const name of PRIVATE_COLUMNS) {
      // A life that ends at the very edge of a step is left with a hair less than nothing, which a save rounds up.
      const value = name === "remaining" ? Math.max(0, entity.column(name)) : entity.column(name);
      if (!Object.is(value, BLANK_ROW[name])) digest.text(name).number(value);
    }
  }

  private pool(digest: Digest, pool: Pool): void {
    const { sim } = this;
    const { flags, owners, sheets, columns } = sim.store;
    const rows = listRows([], [pool]);
    digest.text(pool.name).pair(pool.cursor, rows.length);

    const usual = pool.blueprint.sheet.derive(slotSheetOf, sim);
    const ofUsual = this.sheet(new Digest(), pool.blueprint, false);
    const ofShared = new Map<Sheet, Digest>();
    for (let row = 0; row < rows.length; row++) {
      const index = rows[row];
      const sheet = sheets[index];
      digest.pair(index - pool.start, flags[index] & ~UNHASHED_FLAGS).text(owners[index]);
      const known = sheet === usual ? ofUsual : ofShared.get(sheet);
      const ofSheet = known ?? this.sheet(new Digest(), sim.entities.handle(index), false);
      if (!known && sheet.isShared) ofShared.set(sheet, ofSheet);
      digest.include(ofSheet);
    }

    for (const name of this.columnNames) {
      if (!isAll(columns[name], rows, BLANK_ROW[name])) digest.text(name).column(columns[name], rows);
    }
  }

  /** A slot's columns are hashed whole, so its sheet leaves out the fields that are kept there. */
  private sheet(digest: Digest, entity: Handle, isWhole: boolean): Digest {
    const { tags, records, foreign } = entity.sheet;
    digest.unordered(tags, (tag) => digest.text(tag));
    digest.unordered(foreign, (entry) => digest.value(entry));
    return digest.unordered(records, ([definition, record]) => {
      if (definition === PoolComponent && !isWhole) return;
      digest.text(definition.name);
      for (const { name, rule } of this.keysOf(definition)) {
        if (rule?.link && !isWhole) continue;
        const value = rule?.link ? rule.link.get(entity) : record[name];
        // Defaults are left out, so that adding a field changes no hash.
        if (value === definition.defaults[name] && (typeof value !== "object" || value === null)) continue;
        digest.text(name).value(rule?.saved && value !== undefined ? rule.saved(entity, value) : value);
      }
    });
  }

  private keysOf(definition: Definition): Key[] {
    let keys = this.keys.get(definition);
    if (!keys) {
      const names = Object.keys({ ...definition.fields, ...definition.state }).sort();
      keys = names.map((name) => ({ name, rule: ruleOf(definition, name) })).filter(({ rule }) => !rule?.alias);
      this.keys.set(definition, keys);
    }
    return keys;
  }
}

/** A column that a pool never uses is left out, so that adding one changes no hash. */
function isAll(column: Float64Array, rows: Int32Array, blank: number): boolean {
  for (let row = 0; row < rows.length; row++) if (!Object.is(column[rows[row]] + 0, blank)) return false;
  return true;
}

export function hashWorld(sim: Simulation): string {
  return sim.use(Hasher).world();
}

/** Tells one scene from another, however it was spelt and whatever its seed. A save keeps that of its own scene. */
export function originOf({ entries, loadouts, state }: ScenePlan): string {
  if (state?.saved.origin) return state.saved.origin;
  const digest = new Digest();
  return digest
    .unordered(loadouts, (entry) => digest.value(entry))
    .unordered(entries, ({ id, draft }) => {
      digest.text(id).unordered(draft.tags, (tag) => digest.text(tag));
      digest.unordered(draft.components, ([{ name }, given]) => digest.text(name).value(given));
    })
    .toString();
}
