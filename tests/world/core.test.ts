import * as whole from "gunnery";
import {
  CrowdsPlugin,
  createWorld,
  defineScene,
  HistoryPlugin,
  KernelPlugin,
  SavesPlugin,
  SceneTextPlugin,
} from "gunnery/core";
import { describe, expect, test } from "vitest";
import * as features from "../../src/features/index.ts";
import { FEATURE_NAMES } from "../../src/world/feature-names.ts";
import { BATTLES, PLUGINS } from "../engines/battles.ts";
import { recordAll, simulate } from "../support/running.ts";

const EXPORTS = { ...features };
const FEATURES = Object.entries(features).flatMap(([name, it]) => (name.endsWith("Component") ? [[it.name, it]] : []));

/** What each emits and ends as, from the same scene. */
function stories(scene, plugins, ownPlugins = []) {
  return [
    createWorld(scene, { plugins: [plugins, ownPlugins] }),
    whole.createWorld(scene, { plugins: ownPlugins }),
  ].map((world) => {
    const events = recordAll(world);
    simulate(world, 1);
    return { events, hash: world.hash(), warnings: world.warnings };
  });
}

/** A fight in which the shooter, its rounds or its target has a component, with every trigger pulled. */
function sceneWith(component, holder) {
  const props = { isFiring: true, targetTag: "foe", parent: "Base", pool: "Rounds" };
  const given = Object.fromEntries(Object.entries(props).filter(([key]) => key in component.fields));
  const entities = {
    Rounds: { components: { Pool: {}, SpaceShooterBullet: {} } },
    Base: { components: { Transform6DOF: {} } },
    Gun: { components: { Transform6DOF: {}, MachineGun: { isFiring: true, pool: "Rounds", bulletSpeed: 60 } } },
    Foe: { tags: ["foe"], components: { Transform6DOF: { z: 20 }, Health: { hp: 3, radius: 3 } } },
  };
  entities[holder].components[component.name] = given;
  return entities;
}

test("the core can name every feature", () => {
  expect(FEATURE_NAMES).toEqual(FEATURES.map(([name]) => name).sort());
});

describe.each(FEATURES)("%s", (name, component) => {
  test("alone does what it does among them all", () => {
    const scenes = ["Rounds", "Gun", "Foe"].map((holder) => sceneWith(component, holder));
    const sound = scenes.filter((scene) => whole.checkScene(scene).errors.length === 0);
    expect(sound).not.toEqual([]);
    for (const scene of sound) {
      const [alone, among] = stories(scene, [component]);
      expect(alone).toEqual(among);
    }
  });

  test("brings the system and the events of its name", () => {
    const { systems, registry } = createWorld({}, { plugins: [component] }).simulation;
    if (EXPORTS[`${name}System`]) expect(systems).toContain(EXPORTS[`${name}System`]);
    expect([...registry.eventNames]).toEqual(expect.arrayContaining(Object.values(EXPORTS[`${name}Events`] ?? {})));
  });

  test("is asked for by name, with its tables, if it was not given", () => {
    const tables = Object.fromEntries((component.tables ?? []).map((table) => [table.name, {}]));
    const { warnings } = createWorld({ ...tables, A: { components: { [name]: {} } } });
    expect(warnings).toHaveLength(1 + Object.keys(tables).length);
    expect(warnings.at(-1)).toContain(`import ${name}Component`);
    for (const warning of warnings) expect(warning).toMatch(/import \w+Component and give it/);
  });
});

test.each(Object.keys(BATTLES))("the battle %s needs only the features that it names", (battle) => {
  const scene = BATTLES[battle]();
  const isNamed = ([name, { tables = [] }]) =>
    JSON.stringify(scene).includes(`"${name}"`) || tables.some((table) => table.name in scene);
  const named = FEATURES.filter(isNamed).map(([, it]) => it);
  const [some, all] = stories(scene, named, PLUGINS);
  expect(some).toEqual(all);
});

test("snapshots, the kernel and comments come as plugins", () => {
  const text = '{ "A": { "tags": [], }, // a comment\n}';
  expect(() => createWorld(text)).toThrow("import SceneTextPlugin");
  expect(() => createWorld('{ "A": {} }').snapshot()).toThrow("import SavesPlugin");
  const world = createWorld(text, { plugins: [KernelPlugin, SceneTextPlugin, SavesPlugin] });
  const snapshot = world.snapshot();
  world.update(1);
  world.restore(snapshot);
  expect([world.time, world.kernel, createWorld().kernel]).toEqual([0, "wasm", "typescript"]);
});

test("so does history", () => {
  const scene = { Ball: { components: { Transform6DOF: { z: 9 }, Velocity6DOF: { vx: 10 }, Health: { radius: 1 } } } };
  expect(() => createWorld(scene, { history: 1 })).toThrow("import HistoryPlugin");
  const world = createWorld(scene, { history: 1, plugins: [HistoryPlugin, SavesPlugin] });
  simulate(world, 1);
  expect(world.raycast([5, 0, 0], [0, 0, 1], 20, { at: 0.5 }).z).toBeCloseTo(8);
  expect(createWorld(world.serialize(), { plugins: [SavesPlugin] }).warnings).toEqual([
    expect.stringContaining("import HistoryPlugin"),
  ]);
});

test("so do saves, and the calls for crowds", () => {
  const scene = { Ball: { components: { Transform6DOF: { z: 9 }, Health: { radius: 1 } } } };
  expect(() => createWorld(scene).serialize()).toThrow("import SavesPlugin");
  expect(() => createWorld(whole.createWorld(scene).serialize())).toThrow("import SavesPlugin");
  expect(() => createWorld(scene).nearest([0, 0, 0])).toThrow("import CrowdsPlugin");
  expect(createWorld(scene, { plugins: [CrowdsPlugin] }).nearest([0, 0, 0]).distance).toBe(8);
});

test("defineScene returns its argument", () => {
  const scene = { A: {} };
  expect(defineScene(scene)).toBe(scene);
});
