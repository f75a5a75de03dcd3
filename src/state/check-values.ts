// A checksum shows only that a snapshot is as it was written. These checks refuse the values that a scene would.

import { PartsComponent } from "../damage/parts.ts";
import { amount, bound, type Field, number } from "../schema/field.ts";
import { LIMITS } from "../schema/limits.ts";
import type { Values } from "../schema/names.ts";
import { type Place, quote, Report } from "../schema/problems.ts";
import { type Definition, ruleOf } from "../world/definition.ts";
import { Draft, readComponents } from "../world/draft.ts";
import { PoolComponent } from "../world/pool.ts";
import type { Sheet } from "../world/sheet.ts";
import type { Simulation } from "../world/simulation.ts";
import { AS_BLUEPRINT } from "./layout.ts";
import type { OpenSnapshot } from "./open.ts";
import { heldKeys } from "./pack-sheets.ts";

/** The columns that are more than any number. A life that ends at a step's edge has a hair less than nothing left. */
const COLUMNS: Record<string, Field<number>> = {
  remaining: bound({ min: -1e-6 }),
  damage: amount(0),
  radius: amount(0),
  latency: number({ min: 0, max: LIMITS.history }),
  life: number({ min: 0, max: Number.MAX_SAFE_INTEGER, isWhole: true }),
};

const hasNoNaN = (value: unknown): boolean =>
  Array.isArray(value) ? value.every(Number.isFinite) : !Number.isNaN(value);

/** The reader mends some values, such as "5" for 5. A snapshot's are used as they are, so they must need no mending. */
function checkRecord(definition: Definition, record: Values, place: Place): void {
  const { fields, state, defaults } = definition;
  for (const key of heldKeys(definition)) {
    const [value, neutral] = [record[key], defaults[key]];
    if (value === neutral) continue;
    const field: Field | undefined = fields[key] ?? state?.[key];
    const read = field ? field.read(value, place.field(key)) : (neutral ?? value);
    const isAlike = typeof read === typeof value && Array.isArray(read) === Array.isArray(value);
    const isKept = field ? typeof read === "object" || read === value : hasNoNaN(value);
    if (place.report.errors.length === 0 && !(isAlike && isKept)) place.field(key).error(`cannot be ${quote(value)}`);
  }
}

function checkSheet(sim: Simulation, sheet: Sheet, place: Place): void {
  const json: Values = {};
  for (const [definition, record] of sheet.records) {
    const here = place.about({ component: definition.name });
    const lacking = definition.requires?.find((other) => !sheet.has(other));
    if (lacking) here.error(`needs ${lacking.name}`);
    checkRecord(definition, record, here);
    const props = heldKeys(definition).filter((key) => key in definition.fields && !ruleOf(definition, key)?.alias);
    json[definition.name] = Object.fromEntries(props.map((key) => [key, record[key]]));
  }
  place.report.throwErrors();
  const parts = sheet.find(PartsComponent);
  const wrong = parts?.defs.find(({ maxHp }, part) => !(parts.hp[part] >= 0 && parts.hp[part] <= maxHp));
  if (wrong) place.about({ component: "Parts" }).error(`the HP of ${quote(wrong.name)} is not from 0 to its maxHp`);
  // For what props must be to each other, and components too.
  readComponents(new Draft(), json, sim.registry, place);
}

function checkColumns(sim: Simulation, { manifest, body }: OpenSnapshot, placeOf: (row: number) => Place): void {
  const column = (name: string): Float64Array | number[] =>
    manifest.columns.includes(name) ? body.column(manifest.columns.indexOf(name)) : [];
  const trial = new Report();
  for (const name of manifest.columns) {
    const owner = sim.registry.definitions.find(({ columns }) => columns?.[name] === "shown");
    const field: Field = COLUMNS[name] ?? owner?.fields[name] ?? number();
    const { root } = trial;
    const values = column(name);
    for (let row = 0; row < values.length; row++) {
      field.read(values[row], root);
      if (trial.errors.length === 0) continue;
      field.read(values[row], placeOf(row).field(name));
      return;
    }
  }
  const [qx, qy, qz, qw, wx, wy, wz] = ["qx", "qy", "qz", "qw", "wx", "wy", "wz"].map(column);
  for (let row = 0; row < qw.length; row++) {
    if (qx[row] * qx[row] + qy[row] * qy[row] + qz[row] * qz[row] + qw[row] * qw[row] < 1e-200) {
      placeOf(row).field("q").error("a zero quaternion is no orientation");
      return;
    }
    if (Math.sqrt(wx[row] * wx[row] + wy[row] * wy[row] + wz[row] * wz[row]) > LIMITS.spin + 1e-9) {
      placeOf(row).error(`its spin is past the limit of ${LIMITS.spin}`);
      return;
    }
  }
}

/** Throws a SceneError that says where. It changes nothing. */
export function checkValues(sim: Simulation, open: OpenSnapshot): void {
  const { manifest, body, sheets, annexes } = open;
  const report = new Report();
  report.isModified = manifest.tables.length > 0;
  const placeOf = (row: number): Place => {
    let [id, end] = [manifest.entities[row], manifest.entities.length];
    for (const { blueprint, inPlay } of manifest.pools) {
      if (row >= end) id = `${sheets.make(blueprint).find(PoolComponent)?.name}-${body.slots[row]}`;
      end += inPlay;
    }
    return report.root.about({ entity: id });
  };
  // A crowd has many sheets and few that differ.
  const numbers = new Set<number>([AS_BLUEPRINT]);
  const contents = new Set<string>();
  for (let row = 0; row < body.sheets.length; row++) {
    const sheet = row < manifest.entities.length ? row : body.sheets[row];
    if (numbers.size === numbers.add(sheet).size || contents.size === contents.add(sheets.textOf(sheet)).size) continue;
    checkSheet(sim, sheets.make(sheet), placeOf(row));
  }
  checkColumns(sim, open, placeOf);
  for (const [, state] of annexes) {
    if ((state as { numbers?: Float64Array }).numbers?.some(Number.isNaN)) report.root.error("its state holds a NaN");
  }
  report.throwErrors();
}
