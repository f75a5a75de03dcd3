import type { Quaternion } from "../math/quaternion.ts";
import { AXES, QUATERNION_AXES } from "../schema/compound.ts";
import { type Field, readNumber } from "../schema/field.ts";
import { LIMITS } from "../schema/limits.ts";
import type { Values } from "../schema/names.ts";
import { type Place, quote } from "../schema/problems.ts";
import { type Definition, ruleOf } from "./definition.ts";
import { MOVES } from "./flags.ts";
import type { Handle } from "./handle.ts";

function shownValue(entity: Handle, definition: Definition, name: string): unknown {
  const stored = entity.stored(definition, name);
  const shown = ruleOf(definition, name)?.shown;
  return shown && entity.sheet.has(definition) ? shown(entity, stored) : stored;
}

/** The one way in for a write from outside: checked first, so that a wrong value changes nothing. */
function write(entity: Handle, definition: Definition, name: string, read: (place: Place) => unknown): void {
  entity.assertPresent();
  if (!entity.sheet.has(definition)) throw new Error(`${quote(entity.id)} no longer has ${definition.name}.`);
  const rule = ruleOf(definition, name);
  const value = entity.sim.read((root) => {
    const place = root.about({ entity: entity.id, component: definition.name, field: name });
    const result = read(place);
    if (root.report.errors.length === 0) rule?.guard?.(entity, result, place);
    return result;
  });
  writeChecked(entity, definition, name, value);
}

export function writeChecked(entity: Handle, definition: Definition, name: string, value: unknown): void {
  const rule = ruleOf(definition, name);
  entity.sim.act(() => {
    const previous = rule?.onWrite && entity.current(definition, name);
    entity.store(definition, name, value);
    rule?.onWrite?.(entity, entity.current(definition, name), previous);
    entity.sim.entities.edited.emit(entity, definition.fields[name]);
  }, ["write", entity, definition, name, value]);
}

/** An array that reads and writes through to the field, by index or by x, y and z. */
function liveVector(entity: Handle, definition: Definition, name: string): number[] {
  const field: Field = definition.fields[name];
  const current = (): number[] => shownValue(entity, definition, name) as number[];
  const vector: number[] = [];
  for (const [at, axis] of AXES.entries()) {
    const get = (): number => current()[at];
    const set = (value: number): void =>
      write(entity, definition, name, (place) => {
        const whole = current().with(at, value);
        // On its way to another value it may pass through zero, where a fallback must not step in.
        return whole.every((member) => member === 0) ? Object.freeze(whole) : field.read(whole, place);
      });
    Object.defineProperties(vector, { [at]: { get, set, enumerable: true }, [axis]: { get, set } });
  }
  return Object.preventExtensions(vector);
}

/** Written field by field it is not of unit length in between, so it is normalised where it is used. */
function liveQuaternion(entity: Handle, definition: Definition, name: string): object {
  const current = (): Quaternion => entity.stored(definition, name) as Quaternion;
  const quaternion = {};
  for (const axis of QUATERNION_AXES) {
    const get = (): number => current()[axis];
    const set = (value: number): void =>
      write(entity, definition, name, (place) => ({ ...current(), [axis]: readNumber(value, place.field(axis)) }));
    Object.defineProperty(quaternion, axis, { get, set, enumerable: true });
  }
  return Object.preventExtensions(quaternion);
}

/** A component's props as plain JSON. A save leaves out what another component holds. */
export function serializeComponent(entity: Handle, definition: Definition, isForSave: boolean): Values {
  const props: Values = {};
  for (const name of Object.keys(definition.fields)) {
    const rule = ruleOf(definition, name);
    if (rule?.alias === "shorthand" || (rule?.alias && isForSave)) continue;
    const value = isForSave ? entity.stored(definition, name) : shownValue(entity, definition, name);
    if (value === undefined || value === Number.POSITIVE_INFINITY) continue;
    const saved = rule?.saved ? rule.saved(entity, value) : value;
    props[name] = typeof saved === "object" ? structuredClone(saved) : saved;
  }
  // A modifier may have let a prop rise above the base of what caps it, and that would not load.
  for (const name of entity.effects ? Object.keys(props) : []) {
    const capped = ruleOf(definition, name)?.caps;
    if (capped) props[capped] = Math.min(props[capped] as number, props[name] as number);
  }
  return props;
}

const OWNER = Symbol("owner");

/** What is particular to one view. Its accessors are shared, so that all views of a component have one shape. */
interface ViewOwner {
  readonly entity: Handle;
  live: Record<string, object> | undefined;
}

type View = { [OWNER]: ViewOwner };

/** Only a place takes any number, and what moves cannot lose its place. The flag is quicker to reach than the sheet. */
const surelyHas = (entity: Handle, definition: Definition): boolean =>
  (entity.sim.store.flags[entity.index] & MOVES) !== 0 || entity.sheet.has(definition);

function accessor(definition: Definition, name: string): PropertyDescriptor {
  const field: Field = definition.fields[name];
  const rule = ruleOf(definition, name);
  const makeLive = field.kind === "vector" ? liveVector : field.kind === "quaternion" ? liveQuaternion : undefined;
  const plainLink = rule?.takesAnyNumber ? rule.link : undefined;
  return {
    enumerable: rule?.alias !== "shorthand",
    get(this: View) {
      const owner = this[OWNER];
      const { entity } = owner;
      if (plainLink) return plainLink.get(entity);
      if (!makeLive || entity.stored(definition, name) === undefined) return shownValue(entity, definition, name);
      owner.live ??= {};
      owner.live[name] ??= makeLive(entity, definition, name);
      return owner.live[name];
    },
    set(this: View, raw: unknown) {
      const { entity } = this[OWNER];
      const isSound = plainLink && typeof raw === "number" && Math.abs(raw) <= LIMITS.magnitude;
      // A game may write these for a whole crowd in every frame.
      if (isSound && entity.active && entity.sim.isUnwatched && surelyHas(entity, definition))
        plainLink.set(entity, raw + 0);
      else write(entity, definition, name, (place) => field.read(raw, place));
    },
  };
}

const accessors = new WeakMap<Definition, [string, PropertyDescriptor][]>();

/** A live window on one component of one life. It takes no new keys, so a misspelt write throws. */
export function createView(entity: Handle, definition: Definition): object {
  const known =
    accessors.get(definition) ??
    Object.keys(definition.fields).map((name): [string, PropertyDescriptor] => [name, accessor(definition, name)]);
  accessors.set(definition, known);
  const serialize = { value: (): Values => serializeComponent(entity, definition, false) };
  const view = Object.defineProperty({}, OWNER, { value: { entity, live: undefined } });
  Object.defineProperty(view, "serialize", serialize);
  Object.defineProperty(view, Symbol.for("nodejs.util.inspect.custom"), serialize);
  for (const [name, member] of known) Object.defineProperty(view, name, member);
  for (const name in definition.methods) {
    Object.defineProperty(view, name, { value: definition.methods[name].bind(undefined, entity) });
  }
  return Object.preventExtensions(view);
}
