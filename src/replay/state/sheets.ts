// Tags and component records, to JSON and back.
import type { Values } from "../../schema/names.ts";
import { quote } from "../../schema/problems.ts";
import { type Definition, ruleOf } from "../../world/definition.ts";
import { Sheet } from "../../world/sheet.ts";
import type { Simulation } from "../../world/simulation.ts";
import { type Cell, fromCell, toCell } from "./cells.ts";
import { Constants } from "./constants.ts";

/** Null is the field's default, and `[n]` is the nth constant. */
type FieldJson = Cell | null | [constant: number];
type RecordJson = [component: number, ...fields: FieldJson[]];
type SheetJson = [tags: string[], records: RecordJson[], foreign?: [name: string, props: unknown][]];

export interface SheetsJson {
  components: { name: string; fields: string[] }[];
  constants: object[];
  sheets: SheetJson[];
}

/** The keys of a record that hold their own values. The rest are kept in columns. */
function heldKeys(definition: Definition): string[] {
  return Object.keys(definition.defaults).filter((key) => !ruleOf(definition, key)?.link);
}

export function packSheets(sim: Simulation, sheets: readonly Sheet[]): SheetsJson {
  const constants = sim.use(Constants);
  const components: SheetsJson["components"] = [];
  const numbers = new Map<Definition, number>();

  const packRecord = (definition: Definition, record: Values): RecordJson => {
    let number = numbers.get(definition);
    if (number === undefined) {
      number = components.push({ name: definition.name, fields: heldKeys(definition) }) - 1;
      numbers.set(definition, number);
    }
    const packed: RecordJson = [number];
    for (const key of components[number].fields) {
      const value = record[key];
      if (typeof value !== "object" || value === null) {
        packed.push(value === definition.defaults[key] ? null : toCell(value));
      } else packed.push(Object.isFrozen(value) ? [constants.numberOf(value)] : toCell(value));
    }
    return packed;
  };

  const packed = sheets.map(({ tags, records, foreign }): SheetJson => {
    const list: RecordJson[] = [];
    for (const [definition, record] of records) list.push(packRecord(definition, record));
    return foreign.size > 0 ? [[...tags], list, [...foreign]] : [[...tags], list];
  });
  return { components, constants: constants.takeList(), sheets: packed };
}

/** Makes new sheets, and changes nothing in the world. */
export function unpackSheets(sim: Simulation, json: SheetsJson): Sheet[] {
  const constants = sim.use(Constants).adopt(json.constants);
  const readers = json.components.map(({ name, fields }) => {
    const definition = sim.registry.find(name);
    if (!definition) throw new Error(`This snapshot needs the component ${quote(name)}; give it in "plugins".`);
    const known = heldKeys(definition);
    const { defaults } = definition;
    // Fields that a later release has added start from their defaults.
    const unshared = known.filter((key) => !fields.includes(key) && !Object.isFrozen(defaults[key]));
    return { definition, keys: fields.map((key) => (known.includes(key) ? key : undefined)), unshared };
  });

  return json.sheets.map(([tags, records, foreign]) => {
    const sheet = new Sheet();
    for (const tag of tags) sheet.tags.add(tag);
    if (foreign) for (const [name, props] of foreign) sheet.foreign.set(name, props);
    for (const packed of records) {
      const { definition, keys, unshared } = readers[packed[0]];
      const record: Values = { ...definition.defaults };
      for (const key of unshared) record[key] = structuredClone(record[key]);
      for (let at = 0; at < keys.length; at++) {
        const key = keys[at];
        const field = packed[at + 1] as FieldJson;
        if (field === null || key === undefined) continue;
        record[key] = Array.isArray(field) ? constants[field[0]] : fromCell(field);
      }
      sheet.records.set(definition, record);
    }
    return sheet;
  });
}
