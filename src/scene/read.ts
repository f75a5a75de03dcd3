// From a scene's JSON to drafts. Nothing here changes a world.

import { LIMITS } from "../schema/limits.ts";
import { isObject, matchName, suggest, type Values } from "../schema/names.ts";
import { type Path, type Place, quote, type Report, SceneError } from "../schema/problems.ts";
import { type Entry, readEntity } from "../world/draft.ts";
import { FEATURE_TABLES } from "../world/feature-names.ts";
import type { Simulation } from "../world/simulation.ts";
import type { TableEntry } from "../world/tables.ts";
import { readEntry } from "../world/tables.ts";
import { checkIds, checkReferences } from "./checks.ts";
import type { SavedState } from "./saved-state.ts";
import { Saves } from "./saves.ts";
import { TextReader, TOO_MANY_ENTITIES, withoutMark } from "./text-reader.ts";

export interface ScenePlan {
  name: string | undefined;
  entries: Entry[];
  tables: TableEntry[];
  state: SavedState | undefined;
}

const SECTIONS = ["entities", "name", "$schema", "$state"];

/** Tells an entity that happens to be called "entities" or "loadouts" from the section of that name. */
function isEntity(value: unknown): boolean {
  if (!isObject(value)) return false;
  const members = Object.entries(value);
  const isMember = ([key, inner]: [string, unknown]): boolean => {
    const name = matchName(key, ["tags", "components"]);
    if (name === "tags") return Array.isArray(inner) && !inner.some(isObject);
    return (
      name === "components" && isObject(inner) && !Object.keys(inner).some((k) => matchName(k, ["tags", "components"]))
    );
  };
  return members.length > 0 && members.every(isMember);
}

function readTable(plan: ScenePlan, name: string, raw: unknown, { registry }: Simulation, place: Place): void {
  const table = registry.tables.get(name);
  if (!table) place.warn(`is ignored here${registry.suggest(name)}`);
  else if (!isObject(raw)) place.error(`must be an object, not ${quote(raw)}`);
  else {
    for (const [key, given] of Object.entries(raw)) {
      plan.tables.push([name, key, readEntry(table, given, registry, place.field(key))]);
    }
  }
}

/** To read so many entities, only to refuse them, would take a minute and gigabytes. */
function refuseCrowd(count: number): void {
  if (count > LIMITS.entities) throw new SceneError([{ message: TOO_MANY_ENTITIES }]);
}

function readSections(plan: ScenePlan, scene: Values, sim: Simulation, root: Place): void {
  const addEntity = (id: string, raw: unknown, map: Place): void => {
    const place = map.at(id, { entity: id });
    if (raw !== undefined) plan.entries.push({ id, draft: readEntity(raw, sim.registry, place), place });
  };
  const keys = Object.keys(scene);
  const sections = [...new Set([...SECTIONS, ...sim.registry.tables.keys(), ...FEATURE_TABLES.keys()])];
  refuseCrowd(keys.length - sections.filter((name) => name in scene).length);
  const isWrapped = keys.some((key) => matchName(key, ["entities"]) && !isEntity(scene[key]));
  const seen = new Set<string>();
  for (const key of keys) {
    const value = scene[key];
    const name = matchName(key, sections);
    const isText = name === "name" || name === "$schema";
    const section = isWrapped || (isText ? typeof value === "string" : !isEntity(value)) ? name : undefined;
    const place = root.at(key, { component: key });
    if (value === undefined) continue;
    if (!section) {
      if (isWrapped) place.warn(`is ignored here; an entity belongs under "entities"${suggest(key, sections)}`);
      else addEntity(key, value, root);
    } else if (seen.has(section)) place.error("is given twice");
    else if (section === "name") plan.name = typeof value === "string" ? value : undefined;
    else if (!SECTIONS.includes(section)) readTable(plan, section, value, sim, place);
    else if (section === "$state") plan.state = sim.use(Saves).read(value, sim.registry, place);
    else if (section === "entities" && !isObject(value)) place.error(`must be an object, not ${quote(value)}`);
    else if (section === "entities") {
      const ids = Object.keys(value as Values);
      refuseCrowd(ids.length);
      for (const id of ids) addEntity(id, (value as Values)[id], root.at(key));
    }
    if (section) seen.add(section);
  }
}

/** The place of a path in a scene, named as well as can be told from the path alone. */
function placeOf(path: Path, root: Place): Place {
  const first = path.length > 1 && matchName(String(path[0]), ["entities"]) ? 1 : 0;
  const isInComponents = path.length > first + 2 && matchName(String(path[first + 1]), ["components"]);
  return path.reduce<Place>((place, step, depth) => {
    if (depth === first) return place.at(step, { entity: String(step) });
    if (depth < first || (isInComponents && depth === first + 1)) return place.at(step);
    return isInComponents && depth === first + 2 ? place.at(step, { component: String(step) }) : place.field(step);
  }, root);
}

/** Reads and checks a scene for a world. Problems go to `report`, but text that is not JSON throws. */
export function readScene(scene: unknown, sim: Simulation, report: Report): ScenePlan {
  const { root } = report;
  const text = typeof scene === "string" ? withoutMark(scene) : undefined;
  const reader = sim.use(TextReader);
  const json = text === undefined ? scene : reader.parse(text, (path) => placeOf(path, root));
  const plan: ScenePlan = { name: undefined, entries: [], tables: [], state: undefined };
  if (isObject(json) && !ArrayBuffer.isView(json)) readSections(plan, json, sim, root);
  else root.error(`a scene must be an object that maps ids to entities, or the text of one, not ${quote(json)}`);
  checkIds(plan.entries, sim);
  const checkNames = (): void => {
    checkReferences(plan.entries, plan.tables, sim, true);
    for (const definition of sim.registry.definitions) definition.checkScene?.(plan, sim);
  };
  // What a save names may well have gone in the course of the game.
  if (plan.state) report.withoutWarnings(checkNames);
  else checkNames();
  if (report.errors.length === 0) plan.state?.check(plan.entries);
  if (text !== undefined) reader.locate?.(text, report);
  return plan;
}
