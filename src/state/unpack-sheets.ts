import type { Values } from "../schema/names.ts";
import { quote } from "../schema/problems.ts";
import { isListOf } from "../schema/shapes.ts";
import type { Definition } from "../world/definition.ts";
import { PoolComponent } from "../world/pool.ts";
import { copyRecord, Sheet } from "../world/sheet.ts";
import type { Simulation } from "../world/simulation.ts";
import { Constants } from "./constants.ts";
import { corrupt } from "./envelope.ts";
import { CODES, type SheetTables, SNAPSHOT } from "./layout.ts";
import { heldKeys } from "./pack-sheets.ts";

interface Layout {
  definition: Definition;
  /** The key of each value in a record; undefined for one that this release no longer has. */
  keys: (string | undefined)[];
  /** Keys that this release has added. */
  missing: string[];
}

export function requireComponent(sim: Simulation, name: string): Definition {
  const definition = sim.registry.find(name);
  if (definition) return definition;
  throw new Error(`This snapshot needs the component ${quote(name)}; give it in "plugins".`);
}

/** Gives out a snapshot's sheets by number. Their data is not copied, so each may be put to use only once. */
export class SheetUnpacker {
  /** The numbers of the sheets that have a Pool. */
  readonly blueprints: number[] = [];

  private readonly tables: SheetTables;
  private readonly constants: object[];
  private readonly layouts: Layout[];
  private readonly numbers: Float64Array;
  private readonly starts: number[] = [];
  private at = 0;
  private hasChanged = false;

  constructor(sim: Simulation, tables: SheetTables, numbers: Float64Array) {
    this.tables = tables;
    this.numbers = numbers;
    this.constants = sim.use(Constants).adopt(tables.constants);
    this.layouts = tables.components.map(({ name, fields }) => {
      const definition = requireComponent(sim, name);
      const known = heldKeys(definition);
      const keys = fields.map((key) => (known.includes(key) ? key : undefined));
      return { definition, keys, missing: known.filter((key) => !fields.includes(key)) };
    });
    for (let at = 0; numbers[at] >= 1; at += numbers[at]) {
      if (!this.isWhole(at)) throw corrupt(SNAPSHOT, "a sheet does not fit its length");
      this.starts.push(at + 1);
    }
  }

  /** Reads through the next sheet, whose length is at `head`, and notes it if it is a blueprint's. */
  private isWhole(head: number): boolean {
    const { numbers } = this;
    const end = head + numbers[head];
    this.at = head + 2 + (numbers[head + 1] >>> 0);
    const count = this.next() >>> 0;
    const first = this.at;
    this.at += count;
    if (!isListOf(Array.isArray)(this.value() ?? [])) return false;
    for (let nth = 0; nth < count; nth++) {
      const layout = this.layouts[numbers[first + nth]];
      if (layout === undefined) return false;
      if (layout.definition === PoolComponent) this.blueprints.push(this.count);
      for (let left = layout.keys.length; left > 0; left--) this.value();
    }
    return this.at === end && end <= numbers.length;
  }

  get count(): number {
    return this.starts.length;
  }

  /** Equal for two sheets only if they are alike. */
  textOf(number: number): string {
    const head = this.starts[number] - 1;
    return this.numbers.subarray(head, head + this.numbers[head]).join();
  }

  make(number: number): Sheet {
    const sheet = new Sheet();
    this.at = this.starts[number];
    for (let left = this.next(); left > 0; left--) sheet.tags.add(this.tables.texts[this.next()]);
    const layouts = Array.from({ length: this.next() }, () => this.layouts[this.next()]);
    for (const [name, props] of (this.value() ?? []) as [string, unknown][]) sheet.foreign.set(name, props);
    for (const layout of layouts) {
      sheet.records.set(layout.definition, this.fill(copyRecord(layout.definition.defaults), layout));
    }
    return sheet;
  }

  /** A sheet's record of one component as it was written, with any keys that this release no longer has. */
  recordAsWritten(number: number, name: string): Values | undefined {
    this.at = this.starts[number];
    this.at += 1 + this.numbers[this.at];
    const components = Array.from({ length: this.next() }, () => this.tables.components[this.next()]);
    this.value();
    const records = components.map(({ fields }) => Object.fromEntries(fields.map((key) => [key, this.value()])));
    return records[components.findIndex((component) => component.name === name)];
  }

  /** Writes the values into a sheet that has the same tags and components. If it has not, returns false. */
  refill(sheet: Sheet, number: number): boolean {
    this.at = this.starts[number];
    if (sheet.tags.size !== this.next()) return false;
    for (const tag of sheet.tags) if (tag !== this.tables.texts[this.next()]) return false;
    if (sheet.records.size !== this.next()) return false;
    let component = this.at;
    for (const definition of sheet.records.keys())
      if (definition !== this.layouts[this.next()].definition) return false;
    if (this.value() !== undefined || sheet.foreign.size > 0) return false;
    this.hasChanged = false;
    for (const record of sheet.records.values()) this.fill(record, this.layouts[this.numbers[component++] | 0]);
    if (this.hasChanged) sheet.forgetDerived();
    return true;
  }

  private fill(record: Values, { definition, keys, missing }: Layout): Values {
    this.hasChanged ||= missing.length > 0;
    for (const key of missing) record[key] = copyRecord(definition.defaults)[key];
    for (const key of keys) {
      const value = this.value();
      if (key === undefined || Object.is(record[key], value)) continue;
      record[key] = value;
      this.hasChanged = true;
    }
    return record;
  }

  /** A count, a code or a place in a table. */
  private next(): number {
    return this.numbers[this.at++] | 0;
  }

  private value(): unknown {
    switch (this.next()) {
      case CODES.number:
        return this.numbers[this.at++];
      case CODES.false:
        return false;
      case CODES.true:
        return true;
      case CODES.text:
        return this.tables.texts[this.next()];
      case CODES.constant:
        return this.constants[this.next()];
      case CODES.data:
        return this.tables.data[this.next()];
      case CODES.numbers: {
        const list: number[] = [];
        for (let left = Math.min(this.next(), this.numbers.length); left > 0; left--)
          list.push(this.numbers[this.at++]);
        return list;
      }
      default:
        return undefined;
    }
  }
}
