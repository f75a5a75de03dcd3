// A draft is an entity's JSON, read and checked. Making one changes nothing, and applying one cannot fail.

import { copyJson } from "../schema/compound.ts";
import { readGiven, readText } from "../schema/field.ts";
import { isObject, readKeys, type Values } from "../schema/names.ts";
import { type Place, quote } from "../schema/problems.ts";
import { type Definition, ruleOf } from "./definition.ts";
import type { Handle } from "./handle.ts";
import type { Registry } from "./registry.ts";
import { copyRecord } from "./sheet.ts";
import type { TableEntry } from "./tables.ts";

export class Draft {
  readonly tags: string[] = [];
  /** Only the props that were given. */
  readonly components = new Map<Definition, Values>();
  readonly foreign = new Map<string, unknown>();
  /** Where each component was written. */
  readonly places = new Map<Definition, Place>();

  static of(definition: Definition, given: Values = {}): Draft {
    return new Draft().with(definition, given);
  }

  with(definition: Definition, given: Values = {}): this {
    this.components.set(definition, { ...this.components.get(definition), ...given });
    return this;
  }
}

export function readEntity(raw: unknown, registry: Registry, place: Place): Draft {
  const draft = new Draft();
  let known = raw;
  if (isObject(raw)) {
    const misplaced = Object.keys(raw).filter((key) => registry.find(key));
    for (const key of misplaced) place.field(key).warn(`is ignored here; a component belongs under "components"`);
    known = Object.fromEntries(Object.entries(raw).filter(([key]) => !misplaced.includes(key)));
  }
  readKeys(known, ["tags", "components"], place, (name, value, key) => {
    if (name === "components") readComponents(draft, value, registry, place.at(key));
    else readTags(draft, value, place.field(key, name));
  });
  return draft;
}

function readTags(draft: Draft, raw: unknown, place: Place): void {
  if (typeof raw === "string" && !raw.includes(",")) draft.tags.push(raw);
  else if (!Array.isArray(raw)) place.error(`must be a list of names, not ${quote(raw)}`);
  else for (const [at, tag] of raw.entries()) draft.tags.push(readText(tag, place.field(at)) ?? "");
}

export function readComponents(draft: Draft, raw: unknown, registry: Registry, place: Place, base?: Handle): Draft {
  if (!isObject(raw)) {
    place.error(`"components" must be an object, not ${quote(raw)}`);
    return draft;
  }
  for (const [key, props] of Object.entries(raw)) {
    if (props === undefined) continue;
    const definition = registry.find(key);
    const here = place.at(key, { component: definition?.name ?? key });
    if (!definition) {
      here.warn(`unknown component${registry.suggest(key)}`);
      draft.foreign.set(key, copyJson(props, here));
    } else if (draft.components.has(definition)) here.error("is given twice");
    else {
      draft.components.set(definition, readGiven(definition.fields, props, here));
      draft.places.set(definition, here);
    }
  }
  // In the order of registration, so that the result does not depend on the order of keys.
  for (const definition of registry.definitions) {
    const here = definition.prepare && draft.places.get(definition);
    if (here)
      definition.prepare?.(draft.components.get(definition) as Values, { sim: registry.sim, place: here, draft, base });
  }
  refuseConflicts(draft, base);
  return draft;
}

function refuseConflicts(draft: Draft, base: Handle | undefined): void {
  const all = [...draft.components.keys(), ...(base?.sheet.records.keys() ?? [])];
  for (const definition of new Set(all)) {
    const isRival = (other: Definition): boolean =>
      definition.conflicts?.includes(other) ||
      (definition.controls === "motion" && other !== definition && other.controls !== undefined);
    const other = all.find(isRival);
    const place = other && (draft.places.get(definition) ?? draft.places.get(other));
    place?.error(`an entity cannot have both ${definition.name} and ${other?.name}`);
  }
}

/** Lays a draft over an entity. */
export function applyDraft(entity: Handle, draft: Draft): void {
  const added: Definition[] = [];
  const isNew = (definition: Definition): boolean => !entity.sheet.has(definition);
  const isStructural = draft.tags.length > 0 || draft.foreign.size > 0 || [...draft.components.keys()].some(isNew);
  // Values alone go to columns where they can, and then a slot goes on sharing its blueprint's sheet.
  if (isStructural)
    entity.sim.entities.restructure(entity, (sheet) => {
      const attach = (definition: Definition): void => {
        if (sheet.has(definition)) return;
        for (const required of definition.requires ?? []) attach(required);
        sheet.records.set(definition, copyRecord(definition.defaults));
        for (const name in definition.columns) entity.sim.store.addColumn(name);
        resetLinks(entity, definition);
        added.push(definition);
      };
      for (const tag of draft.tags) sheet.tags.add(tag);
      for (const [name, props] of draft.foreign) sheet.foreign.set(name, props);
      for (const definition of draft.components.keys()) attach(definition);
    });
  for (const [definition, given] of draft.components) {
    for (const [name, value] of Object.entries(given)) entity.store(definition, name, value);
  }
  for (const [definition, given] of draft.components) definition.onAttach?.(entity, given);
  if (entity.active) {
    for (const definition of added) definition.onEnter?.(entity.sim, entity.index);
    for (const definition of added) definition.onArrive?.(entity);
  }
  entity.sim.entities.edited.emit(entity, undefined);
}

/** Puts the defaults into the columns that a component owns; if it is leaving, what they held before it came. */
export function resetLinks(entity: Handle, definition: Definition, isLeaving = false): void {
  for (const name in definition.columns) entity.setColumn(name, 0);
  for (const name in definition.rules) {
    const rule = ruleOf(definition, name);
    if (!rule?.alias) rule?.link?.set(entity, (isLeaving ? rule.blank : undefined) ?? definition.defaults[name]);
  }
}

export interface Entry {
  id: string;
  draft: Draft;
  place: Place;
}

/** A scene that has been read, and not yet loaded. */
export interface SceneDrafts {
  readonly entries: readonly Entry[];
  readonly tables: readonly TableEntry[];
}
