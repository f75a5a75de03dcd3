// Writes changed props into a scene's text, so that it loads, and means what the same write to a live view means.
import { QUIET } from "../api/create-world.ts";
import { createWorld } from "../index.ts";
import type { Values } from "../schema/names.ts";
import { inline } from "./json-text.ts";
import { type EntityText, SceneText } from "./scene-text.ts";

/** One prop of one entity, and its new value. With no value, the prop is left out. */
export interface Change {
  readonly entity: string;
  readonly component: string;
  readonly prop: string;
  readonly value?: unknown;
}

type Spelling = readonly [component: string, ...props: string[]];

/** Each list has the ways to write one thing. A scene in which two of them disagree does not load. */
const SPELLINGS: readonly (readonly Spelling[])[] = [
  [
    ["Transform6DOF", "x", "y", "z"],
    ["MeshPrimitive", "position"],
  ],
  [
    ["Transform6DOF", "yaw", "pitch", "roll"],
    ["Transform6DOF", "q"],
    ["MeshPrimitive", "rotation"],
  ],
  [
    ["Velocity6DOF", "vx", "vy", "vz"],
    ["GravityBody", "vx", "vy", "vz"],
  ],
];

/** A prop that is lowered takes the one that it limits down with it. */
const LIMITED = new Map([
  ["Health.maxHp", "hp"],
  ["Shield.maxHp", "hp"],
  ["Magazine.size", "rounds"],
]);

/** A write to one of these puts the other out of use. */
const REPLACED = new Map([
  ["Pattern.file", "bulletml"],
  ["Pattern.bulletml", "file"],
]);

export const pathOf = ({ entity, component, prop }: Change): string => `${entity}.${component}.${prop}`;

const spells = ([component, ...props]: Spelling, change: Change): boolean =>
  component === change.component && props.includes(change.prop);

/** The spellings in which an entity writes the thing that a change is to, if any is not the change's own. */
function otherSpellings(entity: EntityText, change: Change): Spelling[] {
  const written = SPELLINGS.find((all) => all.some((spelling) => spells(spelling, change)))?.filter(
    ([component, ...props]) => props.some((prop) => entity.get(component, prop) !== undefined),
  );
  return written?.some((spelling) => !spells(spelling, change)) ? written : [];
}

/** Keeps the author's spelling. A world of this one entity does the conversion. */
function writeAs(spellings: readonly Spelling[], entity: EntityText, change: Change): void {
  const components: Record<string, Values> = { [change.component]: {} };
  for (const [component, ...props] of spellings) {
    const written = Object.fromEntries(props.map((prop) => [prop, entity.get(component, prop)]));
    components[component] = { ...components[component], ...written };
  }
  const copy = createWorld({}, QUIET).createEntity(change.entity, { components });
  const viewOf = (component: string): Values => copy.get(component) as Values;
  viewOf(change.component)[change.prop] = change.value;
  for (const [component, ...props] of spellings) {
    for (const prop of props) entity.set(component, prop, viewOf(component)[prop]);
  }
}

function write(entity: EntityText, change: Change): void {
  const { component, prop, value } = change;
  const spellings = otherSpellings(entity, change);
  if (spellings.length > 0) writeAs(spellings, entity, change);
  else entity.set(component, prop, value);

  const limited = LIMITED.get(`${component}.${prop}`);
  if (limited && Number(entity.get(component, limited)) > Number(value)) entity.set(component, limited, value);
  const replaced = REPLACED.get(`${component}.${prop}`);
  if (replaced) entity.set(component, replaced, undefined);
}

/** The text of a scene with the changes made in order, and nothing else touched. It passes over entities that it lacks. */
export function withChanges(text: string, changes: readonly Change[]): string {
  return changes.reduce((result, change) => new SceneText(result).edit(change.entity, (it) => write(it, change)), text);
}

/** All that a scene says of the thing that a change is to, for telling whether somebody has edited it. */
export function asWritten(scene: SceneText, change: Change): string {
  const entity = scene.entity(change.entity);
  if (!entity) return "";
  const spellings: Spelling[] = [[change.component, change.prop], ...otherSpellings(entity, change)];
  const values = spellings.map(([component, ...props]) => props.map((prop) => entity.get(component, prop)));
  return inline([entity.has(change.component), values]);
}
