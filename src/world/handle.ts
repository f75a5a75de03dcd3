import type { Values } from "../schema/names.ts";
import { quote } from "../schema/problems.ts";
import { type Definition, type RecordOf, ruleOf } from "./definition.ts";
import { IN_PLAY, IS_DEAD } from "./flags.ts";
import type { EntityEffects } from "./modified.ts";
import type { Sheet } from "./sheet.ts";
import type { Simulation } from "./simulation.ts";
import type { Source } from "./source.ts";
import type { Row } from "./store.ts";

/** One life of one index. When the index is freed or reused, the handle keeps a last copy of its data to read. */
export class Handle {
  readonly id: string;
  readonly index: number;
  /** Its place in the order of entities; 0 until it enters play. */
  life: number;

  readonly #sim: Simulation;
  #effects: EntityEffects | undefined;
  #past: { row: Row; source: Source; sheet: Sheet } | undefined;

  constructor(sim: Simulation, index: number, id: string) {
    this.id = id;
    this.index = index;
    this.life = sim.store.columns.life[index];
    this.#sim = sim;
  }

  get sim(): Simulation {
    return this.#sim;
  }

  get effects(): EntityEffects | undefined {
    return this.#effects;
  }

  set effects(effects: EntityEffects | undefined) {
    this.#effects = effects;
  }

  get active(): boolean {
    return this.#past === undefined && (this.#sim.store.flags[this.index] & IN_PLAY) !== 0;
  }

  get isGone(): boolean {
    return this.#past !== undefined;
  }

  get sheet(): Sheet {
    return this.#past ? this.#past.sheet : this.#sim.store.sheets[this.index];
  }

  get source(): Source {
    return this.#past ? this.#past.source : this.#sim.store.sources[this.index];
  }

  /** In play, and not tagged dead. */
  get isAlive(): boolean {
    return this.#past === undefined && (this.#sim.store.flags[this.index] & (IN_PLAY | IS_DEAD)) === IN_PLAY;
  }

  /** Seconds from its entering play to the present instant: a clock that a save can carry into any world. */
  get age(): number {
    return this.ageAt(this.#sim.instant);
  }

  ageAt(instant: number): number {
    return this.#sim.time - this.#sim.store.columns.since[this.index] + instant;
  }

  /** Its number in its pool. */
  get slot(): number | undefined {
    return this.sheet.isSlot ? Number(this.id.slice(this.id.lastIndexOf("-") + 1)) : undefined;
  }

  hasTag(tag: string): boolean {
    return this.sheet.tags.has(tag);
  }

  column(name: string): number {
    return (this.#past ? this.#past.row[name] : this.#sim.store.column(name)[this.index]) + 0;
  }

  setColumn(name: string, value: number): void {
    this.#sim.store.column(name)[this.index] = value;
    this.#sim.store.changes.noteMoved(this.index);
  }

  /** The record of a component that it is known to have. Only a stateful component's may be written to. */
  record<D extends Definition>(definition: D): RecordOf<D> {
    return this.sheet.records.get(definition) as RecordOf<D>;
  }

  /** Its sheet, unshared and ready for a change. */
  editSheet(): Sheet {
    const { sheets } = this.#sim.store;
    if (this.active) this.#sim.entities.noteEdit(this);
    if (sheets[this.index].isShared) {
      sheets[this.index] = sheets[this.index].clone();
      const pool = this.#sim.pools.containing(this.index);
      if (pool) pool.hasOwnSheets = true;
    }
    sheets[this.index].forgetDerived();
    return sheets[this.index];
  }

  /** A field's value before any modifiers: what views and saves show. */
  stored(definition: Definition, name: string): unknown {
    const modified = this.#effects?.modified(definition, name);
    return modified ? modified.base : this.current(definition, name);
  }

  store(definition: Definition, name: string, value: unknown): void {
    const modified = this.#effects?.modified(definition, name);
    if (modified) modified.base = value;
    this.setCurrent(definition, name, modified ? modified.value : value);
  }

  /** The value of a field that systems read, wherever it is kept. */
  current(definition: Definition, name: string): unknown {
    const link = ruleOf(definition, name)?.link;
    return link ? link.get(this) : this.sheet.records.get(definition)?.[name];
  }

  setCurrent(definition: Definition, name: string, value: unknown): void {
    const link = ruleOf(definition, name)?.link;
    if (link) link.set(this, value);
    else if (this.record(definition)[name] !== value) (this.editSheet().find(definition) as Values)[name] = value;
  }

  tag(tag: string): void {
    this.#effects?.keepTag(tag);
    if (!this.hasTag(tag)) this.#sim.entities.restructure(this, (sheet) => sheet.tags.add(tag));
  }

  untag(tag: string): void {
    this.#effects?.keepTag(tag);
    if (this.hasTag(tag)) this.#sim.entities.restructure(this, (sheet) => sheet.tags.delete(tag));
  }

  assertPresent(): void {
    if (this.#past) throw new Error(`${quote(this.id)} is gone: it was removed, or its slot was used again.`);
  }

  /** Lets go of the index. */
  retire(): void {
    const { store } = this.#sim;
    this.#past = { row: store.readRow(this.index), source: this.source, sheet: this.sheet };
    store.handles[this.index] = undefined;
  }
}
