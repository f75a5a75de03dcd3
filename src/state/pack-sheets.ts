// Tags and component records, written as one list of numbers. JSON would take longer than all the rest of a snapshot.

import { Numbering } from "../math/numbering.ts";
import type { Values } from "../schema/names.ts";
import { type Definition, ruleOf } from "../world/definition.ts";
import type { Sheet } from "../world/sheet.ts";
import type { Simulation } from "../world/simulation.ts";
import { Constants } from "./constants.ts";
import { CODES, type SheetTables } from "./layout.ts";

/** The keys of a record that hold their own values. The rest are kept in columns. */
export function heldKeys(definition: Definition): string[] {
  return Object.keys(definition.defaults).filter((key) => !ruleOf(definition, key)?.link);
}

function isListOfNumbers(value: unknown): value is number[] {
  if (!Array.isArray(value)) return false;
  for (let at = 0; at < value.length; at++) if (typeof value[at] !== "number") return false;
  return true;
}

export class SheetPacker {
  readonly numbers: number[] = [];

  private readonly constants: Constants;
  private readonly definitions = new Numbering<Definition>();
  private readonly keys: string[][] = [];
  private readonly texts: Numbering<string>;
  private readonly data: unknown[] = [];

  constructor(sim: Simulation, texts: Numbering<string>) {
    this.constants = sim.use(Constants);
    this.texts = texts;
  }

  pack({ tags, records, foreign }: Sheet): void {
    const { numbers } = this;
    const start = numbers.push(0, tags.size) - 2;
    for (const tag of tags) numbers.push(this.texts.of(tag));
    numbers.push(records.size);
    for (const definition of records.keys()) numbers.push(this.definitions.of(definition));
    this.packValue(foreign.size > 0 ? [...foreign] : undefined);
    for (const [definition, record] of records) this.packRecord(definition, record);
    numbers[start] = numbers.length - start;
  }

  /** What the numbers refer to. */
  finish(): SheetTables {
    const components = this.definitions.list.map(({ name }, at) => ({ name, fields: this.keys[at] }));
    return { components, constants: this.constants.takeList(), data: this.data, texts: this.texts.list };
  }

  private packRecord(definition: Definition, record: Values): void {
    const number = this.definitions.of(definition);
    this.keys[number] ??= heldKeys(definition);
    for (const key of this.keys[number]) this.packValue(record[key]);
  }

  private packValue(value: unknown): void {
    const { numbers } = this;
    if (typeof value === "number") numbers.push(CODES.number, value);
    else if (typeof value === "boolean") numbers.push(value ? CODES.true : CODES.false);
    else if (typeof value === "string") numbers.push(CODES.text, this.texts.of(value));
    else if (value === undefined) numbers.push(CODES.absent);
    else if (value && Object.isFrozen(value)) numbers.push(CODES.constant, this.constants.numberOf(value));
    else if (isListOfNumbers(value)) {
      numbers.push(CODES.numbers, value.length);
      for (const member of value) numbers.push(member);
    } else numbers.push(CODES.data, this.data.push(value) - 1);
  }
}
