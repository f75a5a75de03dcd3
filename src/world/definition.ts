import { defaultsOf, type Field, type Fields, type ValuesOf } from "../schema/field.ts";
import type { Values } from "../schema/names.ts";
import type { Place } from "../schema/problems.ts";
import type { Draft, SceneDrafts } from "./draft.ts";
import type { Extension } from "./extension.ts";
import type { Handle } from "./handle.ts";
import type { Simulation } from "./simulation.ts";
import { blankOf, type ColumnKind } from "./store.ts";
import type { CoreSystem } from "./system.ts";
import type { Table } from "./tables.ts";

/** A component, as users and tools see it. */
export interface Component<F extends Fields = Fields> {
  readonly name: string;
  /** Of a game's own. `sceneSchema` describes the built-in ones, so that no bundle need carry their words. */
  readonly doc?: string;
  readonly fields: F;
}

/** How a field departs from being a plain value in its component's record. */
export interface FieldRule<T> {
  /** Keeps the value somewhere else. */
  link?: { get(entity: Handle): T; set(entity: Handle, value: T): void };
  /** Whether a write of any number within the limits has nothing to check, and no effect but to be kept there. */
  takesAnyNumber?: boolean;
  /** That place, if it is a column. */
  column?: string;
  /** What that place holds on an entity without the component, if not the field's default. */
  blank?: T;
  /** Another component owns the value. A "shorthand" is left out even of its own view's `serialize`. */
  alias?: "field" | "shorthand";
  /** What a view shows in place of the stored value. */
  shown?(entity: Handle, stored: T): T;
  /** What a save holds in place of the stored value. */
  saved?(entity: Handle, stored: T): T;
  /** May refuse a write to a view, by reporting to `place`. */
  guard?(entity: Handle, value: T, place: Place): void;
  onWrite?(entity: Handle, value: T, previous: T): void;
  /** A modifier has changed it, and `onWrite` has run. */
  onModify?(entity: Handle, value: T, previous: T): void;
  /** What a modifier takes as the base while it is left out, if `shown` does not say. */
  implied?(entity: Handle): T;
  /** The prop of the same component that cannot be above this one. */
  caps?: string;
  /** Whether it only follows from other props on this entity, so that no modifier can change it. */
  isWorkedOut?(entity: Handle): boolean;
}

/** What a component may look at and add to while its props are read. */
export interface Reading {
  readonly sim: Simulation;
  readonly place: Place;
  readonly draft: Draft;
  /** The entity that the props will be laid over, if there is one. */
  readonly base: Handle | undefined;
}

export interface Command {
  readonly fields: Fields;
  readonly required?: readonly string[];
  /** Given while the world is paused, it is heard but not obeyed. */
  readonly isLostInPause?: boolean;
  /** Throws if the command cannot be obeyed, before anything changes. */
  check?(sim: Simulation, payload: Values): void;
  run(sim: Simulation, payload: Values): void;
}

export function command<F extends Fields>(
  fields: F,
  run: (sim: Simulation, payload: ValuesOf<F>) => void,
  required?: readonly (keyof F & string)[],
): Command {
  return { fields, required, run: run as Command["run"] };
}

/**
 * State that a component keeps for a whole world, outside its records. Saved, it is JSON that names entities by id, but
 * for an optional Float64Array under the key `numbers`, which snapshots keep as bytes.
 */
export interface WorldState<T = unknown> {
  /** Checks what a save holds. */
  readonly field: Field<T>;
  /** Undefined while there is nothing to keep. */
  save(sim: Simulation): T | undefined;
  /** Adds what was saved, once the entities that it names are in play. */
  restore(sim: Simulation, saved: T): void;
  /** Forgets everything, before the whole world is replaced. */
  clear(sim: Simulation): void;
}

interface Behaviour<F extends Fields, S extends Fields, R> extends Component<F> {
  otherNames?: readonly string[];
  /** Private values, which a save keeps under `$state`. */
  state?: S;
  /** Private values that are not saved, because loading works them out again. */
  rebuilt?: R;
  worldState?: WorldState;
  /** Numbers that it keeps for each entity, all 0 at first. A world has such a column only once it is used. */
  columns?: Record<string, ColumnKind>;
  /** What it plugs into the core. */
  extensions?: readonly Extension[];
  /** They join a world with it. */
  systems?(): readonly CoreSystem[];
  /** Called once for each world that knows it. */
  install?(sim: Simulation): void;
  /** The names of its events and commands. */
  events?: Readonly<Record<string, string>>;
  /** A game's own: only data, which a replay can make again. */
  isUsers?: boolean;
  /** Systems write to its record, so slots of a pool cannot share one. */
  isStateful?: boolean;
  /** Brought along without asking. */
  requires?: readonly Definition[];
  /** Cannot be on the same entity. */
  conflicts?: readonly Definition[];
  /** It alone decides how its entity moves, or is one of any number of forces. The two do not mix. */
  controls?: "motion" | "force";
  /** What it does in a player's place. */
  automates?: "flight" | "aim" | "trigger";
  /** Its `pool` field names a pool. */
  takesFromPool?: boolean;
  /** Bits of `TRAITS`. */
  traits?: number;
  rules?: { [K in keyof F]?: FieldRule<F[K]["default"]> };
  /** Extra methods of its view, each given the entity first. */
  methods?: Record<string, (entity: Handle, ...rest: never[]) => unknown>;
  commands?: Record<string, Command>;
  /** Checks the given props against each other and completes them, before anything changes. */
  prepare?(given: Partial<ValuesOf<F>>, reading: Reading): void;
  /** Props were laid on an entity or a blueprint. */
  onAttach?(entity: Handle, given: Partial<ValuesOf<F>>): void;
  onDetach?(entity: Handle): void;
  /** The entity entered play, or gained this component in play. A restored entity has already entered. */
  onEnter?(sim: Simulation, index: number): void;
  /** It and all that was loaded or acquired with it have entered play, so the ids that it holds can be looked up. */
  onArrive?(entity: Handle): void;
  onLeave?(sim: Simulation, index: number, reason: string, instant: number): void;
  /** Warns of what is wrong across the entities of a whole scene. */
  checkScene?(scene: SceneDrafts, sim: Simulation): void;
  /** Props that loading a save must not work out again: attaching another component may have overwritten them. */
  keptAsSaved?: readonly string[];
}

// In two halves, so that the published types show a Component and nothing of the engine.
// biome-ignore lint/correctness/noUnusedVariables: the other half uses them
// biome-ignore lint/suspicious/noExplicitAny: stands for "some component", whose hooks take its own props
export interface Definition<F extends Fields = any, S extends Fields = any, R = any, T extends Table = Table>
  extends Component<F> {
  /** The top-level tables of scenes that it brings. */
  readonly tables?: readonly T[];
}

/** @internal */
// biome-ignore lint/correctness/noUnusedVariables: the other half uses it
export interface Definition<F extends Fields, S extends Fields, R, T extends Table> extends Behaviour<F, S, R> {
  /** The record of a new instance. */
  readonly defaults: ValuesOf<F> & ValuesOf<S> & R;
}

export type RecordOf<D extends Definition> = D["defaults"];

/**
 * The one definition from which come a component's scene JSON, types, defaults, schema and controls. The build takes
 * its description, and each field's, from their doc comments.
 */
export function define<
  F extends Fields,
  S extends Fields = Record<never, Field>,
  R extends object = object,
  T extends Table = never,
>(behaviour: Behaviour<F, S, R> & { tables?: readonly T[] }): Definition<F, S, R, T> {
  const values = { ...defaultsOf(behaviour.fields), ...defaultsOf(behaviour.state ?? {}), ...behaviour.rebuilt };
  // V8 keeps a whole number in the record itself, and any other in a box apart, but only if it starts out as one.
  for (const [name, value] of Object.entries(values))
    if (typeof value === "number" && Object.is(value, value | 0)) (values as Values)[name] = value | 0;
  // A prototype of their own gives its records a shape of their own, in which V8 can change a number in place.
  const defaults = Object.assign(Object.create({}), values);
  return Object.freeze({ ...behaviour, defaults }) as Definition<F, S, R, T>;
}

export function ruleOf(definition: Definition, name: string): FieldRule<unknown> | undefined {
  const { rules } = definition;
  return rules && Object.hasOwn(rules, name) ? rules[name] : undefined;
}

/** The rule of a field that lives in a column. */
export function inColumn(column: string): FieldRule<number> {
  return {
    link: { get: (entity) => entity.column(column), set: (entity, value) => entity.setColumn(column, value) },
    blank: blankOf(column),
    column,
  };
}
