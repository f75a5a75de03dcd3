import type { Values } from "../schema/names.ts";
import { Archetype } from "./archetype.ts";
import type { Definition, RecordOf } from "./definition.ts";
import { PoolComponent } from "./pool.ts";
import type { Simulation } from "./simulation.ts";

const LARGEST_FAMILY = 32;

/** Frozen values are shared; only what can change in place is copied. */
export function copyRecord(record: Values): Values {
  const copy = Object.assign(Object.create(Object.getPrototypeOf(record)), record);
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
  private knownArchetype: Archetype | undefined = undefined;
  private formerArchetype: Archetype | undefined = undefined;
  private slotSheet: Sheet | undefined = undefined;

  /** Pairs of a function and its result. There are few, so a search is quicker than a Map. */
  private readonly derived: object[] = [];

  get archetype(): Archetype {
    this.knownArchetype ??= this.findArchetype();
    return this.knownArchetype;
  }

  /** A crowd gains and loses the same few tags, so what one of it has become is kept for the rest. */
  private findArchetype(): Archetype {
    const family = this.formerArchetype?.family ?? [];
    for (let at = 0; at < family.length; at++) if (this.fits(family[at])) return family[at];
    const archetype = new Archetype([...this.records.keys()], [...this.tags], family);
    if (family.push(archetype) > LARGEST_FAMILY) family.shift();
    return archetype;
  }

  private fits({ tags, definitions }: Archetype): boolean {
    if (tags.length !== this.tags.size || definitions.length !== this.records.size) return false;
    for (let at = 0; at < tags.length; at++) if (!this.tags.has(tags[at])) return false;
    let at = 0;
    for (const definition of this.records.keys()) if (definition !== definitions[at++]) return false;
    return true;
  }

  get traits(): number {
    return this.archetype.traits;
  }

  has(definition: Definition): boolean {
    return this.records.has(definition);
  }

  find<D extends Definition>(definition: D): RecordOf<D> | undefined {
    return this.records.get(definition);
  }

  /** What `compute` makes of this sheet, remembered until the sheet is next written to from outside a system. */
  derive<T extends object>(compute: (sheet: Sheet, sim: Simulation) => T, sim: Simulation): T {
    const { derived } = this;
    for (let at = 0; at < derived.length; at += 2) if (derived[at] === compute) return derived[at + 1] as T;
    const value = compute(this, sim);
    derived.push(compute, value);
    return value;
  }

  /** What the slots of a blueprint start from. */
  get forSlots(): Sheet {
    this.slotSheet ??= this.makeSlotSheet();
    return this.slotSheet;
  }

  get isStateful(): boolean {
    return [...this.records.keys()].some(({ isStateful }) => isStateful);
  }

  private makeSlotSheet(): Sheet {
    const sheet = this.clone();
    sheet.records.delete(PoolComponent);
    sheet.isSlot = true;
    sheet.isShared = !sheet.isStateful;
    sheet.forgetStructure();
    // A slot is on other rosters than an entity of the same make.
    sheet.formerArchetype = undefined;
    return sheet;
  }

  /** Call when tags or components have come or gone. */
  forgetStructure(): void {
    this.formerArchetype = this.knownArchetype ?? this.formerArchetype;
    this.knownArchetype = undefined;
    this.forgetDerived();
  }

  forgetDerived(): void {
    this.slotSheet = undefined;
    if (this.derived.length > 0) this.derived.length = 0;
  }

  clone(): Sheet {
    const copy = new Sheet();
    copy.isSlot = this.isSlot;
    copy.knownArchetype = this.archetype;
    for (const tag of this.tags) copy.tags.add(tag);
    for (const [definition, record] of this.records) copy.records.set(definition, copyRecord(record));
    for (const [name, props] of this.foreign) copy.foreign.set(name, props);
    return copy;
  }
}
