// From the paths and values that are varied to a scene for each combination.

import { distance } from "fastest-levenshtein";
import { QUIET } from "../api/create-world.ts";
import { checkScene, createWorld, type Plugin, type World } from "../index.ts";
import { quote } from "../schema/problems.ts";
import { type Change, pathOf, withChanges } from "../tuning/change.ts";
import { SceneText } from "../tuning/scene-text.ts";
import { messageOf } from "./plugins.ts";
import type { LabOptions, LabValues } from "./types.ts";

const MOST_CASES = 10_000;

export interface Case {
  values: LabValues;
  /** Makes its text anew, so that only those being fought take memory. */
  scene(): string;
}

/** "Blue.MachineGun.fireRate=9, Red.Health.hp=20". */
export function describeValues(values: LabValues): string {
  return Object.entries(values)
    .map(([path, value]) => `${path}=${JSON.stringify(value)}`)
    .join(", ");
}

const gap = (a: string, b: string): number => distance(a.toLowerCase(), b.toLowerCase());

function nearest<T>(choices: readonly T[], cost: (choice: T) => number): T {
  return choices.reduce((best, choice) => (cost(choice) < cost(best) ? choice : best));
}

/** Every prop of every entity that the scene writes, those left at their defaults included. */
function propsIn(world: World, scene: SceneText): Change[] {
  return [...world.query(), ...world.pools.map(({ blueprint }) => blueprint)]
    .filter(({ id }) => scene.entity(id))
    .flatMap(({ id: entity, components }) =>
      components.flatMap(({ name, fields }) => Object.keys(fields).map((prop) => ({ entity, component: name, prop }))),
    );
}

/** As in a scene, an id is spelt exactly, and the rest in any letter case. */
function findProp(path: string, props: readonly Change[]): Change {
  const found = props.find((prop) => path.startsWith(`${prop.entity}.`) && gap(path, pathOf(prop)) === 0);
  if (found) return found;
  if (props.length === 0) throw new Error(`Cannot vary ${quote(path)}: the scene has no components.`);
  // Its two ends count again, so that a path with no component finds the right one, and not just a short one.
  const [first, last] = [path.split(".")[0], path.slice(path.lastIndexOf(".") + 1)];
  const cost = (prop: Change): number => gap(path, pathOf(prop)) + 2 * (gap(first, prop.entity) + gap(last, prop.prop));
  throw new Error(`The scene has no ${quote(path)} to vary; did you mean ${quote(pathOf(nearest(props, cost)))}?`);
}

function requireSound({ values, scene }: Case, plugins: Plugin[]): void {
  try {
    const [error] = checkScene(scene(), { plugins }).errors;
    if (error) throw new Error(error.message);
  } catch (error) {
    throw new Error(`With ${describeValues(values)}, the scene does not load: ${messageOf(error)}`, { cause: error });
  }
}

/** Every combination, the last path changing fastest. Throws before anything is fought if a path or a value is wrong. */
export function planCases(text: string, vary: LabOptions["vary"] = {}, plugins: Plugin[]): Case[] {
  const world = createWorld(text, { plugins, ...QUIET });
  const props = Object.keys(vary).length > 0 ? propsIn(world, new SceneText(text)) : [];
  world.dispose();

  const varied = new Set<Change>();
  let combinations: [path: string, change: Change][][] = [[]];
  for (const [path, values] of Object.entries(vary)) {
    const prop = findProp(path, props);
    if (varied.has(prop)) throw new Error(`${quote(path)} is varied twice.`);
    if (!Array.isArray(values) || values.length === 0) throw new Error(`${quote(path)} needs a list of values.`);
    if (combinations.length * values.length > MOST_CASES) {
      throw new Error(`The values make more than the limit of ${MOST_CASES} combinations.`);
    }
    varied.add(prop);
    combinations = combinations.flatMap((others) =>
      values.map((value): [string, Change][] => [...others, [path, { ...prop, value }]]),
    );
  }

  const cases = combinations.map((combination): Case => {
    const changes = combination.map(([, change]) => change);
    const values = Object.fromEntries(combination.map(([path, { value }]) => [path, value]));
    return { values, scene: () => withChanges(text, changes) };
  });
  for (const each of cases) requireSound(each, plugins);
  return cases;
}
