import fc from "fast-check";
import { createWorld, SceneLoader } from "gunnery";
import { parse } from "jsonc-parser";
import { describe, expect, test } from "vitest";
import { Editor } from "../../src/panel/editor.ts";
import { bulletmlWith } from "../../src/patterns/index.ts";
import { Tuning } from "../../src/tuning/tuning.ts";
import { simulate } from "../support/running.ts";

const changeOf = ([path, value]) => {
  const [entity, component, prop] = path.split(".");
  return { entity, component, prop, value };
};
const tuningOf = (changes) => new Tuning(Object.entries(changes).map(changeOf));
const gunWith = (props) => `{ "A": { "components": { "MachineGun": ${props} } } }`;

function editorOf(world) {
  const editor = new Editor(world, new Tuning());
  const write = (path, value) => {
    const { entity, component, prop } = changeOf([path]);
    editor.write(
      world.getEntity(entity),
      world.components.find(({ name }) => name === component),
      prop,
      value,
    );
  };
  return { editor, write, tuned: () => editor.tuning.tunedScene(world.source) };
}

describe("a scene's text", () => {
  test.each([
    ['{ "spread": 1 /* wide */ }', 2, '{ "spread": 2 /* wide */ }'],
    ['{ "SPREAD": "1" }', 2, '{ "SPREAD": 2 }'],
    ['{ "spread": 1.0e0 }', 1, '{ "spread": 1.0e0 }'],
    ['{ "spread"：１ }', 2, '{ "spread"：2 }'],
    ["{}", 2, '{ "spread": 2 }'],
    ['{ "burst": 1 }', 2, '{ "burst": 1, "spread": 2 }'],
    ['{\r\n\t"burst": 1 // one\r\n}', 2, '{\r\n\t"burst": 1, // one\r\n\t"spread": 2\r\n}'],
    ['{\n  "burst": 1,\n}', 2, '{\n  "burst": 1,\n  "spread": 2,\n}'],
    ['{ "burst": 1, "spread": 1 }', undefined, '{ "burst": 1 }'],
    ['{\n  "spread": 1,\n  // one\n  "burst": 1\n}', undefined, '{\n  // one\n  "burst": 1\n}'],
    ['{\n  "burst": 1, // one\n  "spread": 1\n}', undefined, '{\n  "burst": 1 // one\n}'],
  ])("%j with a spread of %j", (before, value, after) => {
    expect(tuningOf({ "A.MachineGun.spread": value }).tunedScene(gunWith(before))).toBe(gunWith(after));
  });

  test("keeps every comment and means the changed object, however it is laid out", () => {
    const gap = fc.constantFrom("", " ", "\n  ", "\r\n\t", " /* , } */ ", ' // "x": {\n');
    const props = fc.dictionary(fc.constantFrom("burst", "spread", "seed"), fc.integer({ min: 1, max: 9 }));
    const value = fc.option(fc.nat(9), { nil: undefined });
    const check = (written, gaps, hasLastComma, spread) => {
      const members = Object.entries(written).flatMap(([key, it]) => [`"${key}"`, ":", it, ","]);
      const tokens = ["{", ...(hasLastComma ? members : members.slice(0, -1))];
      const text = gunWith(`${tokens.map((token, at) => token + gaps[at]).join("")}}`);
      const tuned = tuningOf({ "A.MachineGun.spread": spread }).tunedScene(text);
      const errors = [];
      expect(parse(tuned, errors, { allowTrailingComma: true }).A.components.MachineGun).toEqual({
        ...written,
        spread,
      });
      expect(errors).toEqual([]);
      if (spread !== undefined) expect(tuned.match(/\/\*|\/\//g)).toEqual(text.match(/\/\*|\/\//g));
    };
    const gaps = fc.array(gap, { minLength: 13, maxLength: 13 });
    fc.assert(fc.property(props, gaps, fc.boolean(), value, check), { seed: 1, numRuns: 300 });
  });

  test("is found under any spelling, and a list keeps its comments", () => {
    const scene = (hp, z) =>
      `\uFEFF{ "Entities": { "Ａ1": { "Components": { "spaceShooterHealth": { "HP": ${hp} }, "machinegun": { "muzzle": [0, /* up */ 1, ${z}] } } } } }`;
    const tuning = tuningOf({ "Ａ1.Health.hp": 4, "Ａ1.MachineGun.muzzle": [0, 1, 7] });
    expect(tuning.tunedScene(scene(9, 2))).toBe(scene(4, 7));
  });
});

describe("a tuned scene", () => {
  test("has the changes and none of the battle, keeps its links, and leaves out what the game made", () => {
    const xml = `<bulletml><action label="top"><fire><bullet/></fire></action></bulletml>`;
    const scene = (rate) => `{ // Mine
      "Gun": { "components": { "MachineGun": { "fireRate": ${rate}, "isFiring": true }, "Velocity6DOF": { "vx": 1 } } },
      "Boss": { "components": { "Pattern": { "file": "shot.xml" } } } }`;
    const world = createWorld(scene(5), { plugins: [bulletmlWith({ "shot.xml": xml })] });
    simulate(world, 1);
    const { write, tuned } = editorOf(world);
    world.createEntity("Late", { components: { MachineGun: {} } });
    world.getEntity("Gun").add("Shield");
    write("Gun.MachineGun.fireRate", 7);
    write("Gun.Shield.maxHp", 7);
    write("Late.MachineGun.fireRate", 9);
    world.removeEntity("Gun");
    expect(tuned()).toBe(scene(7));
  });

  test("of a program's object has its vectors as numbers", () => {
    const muzzle = Object.create({ x: 1, y: 2, z: 3 });
    const { tuned } = editorOf(createWorld({ A: { components: { MachineGun: { muzzle } } } }));
    expect(JSON.parse(tuned()).A.components.MachineGun.muzzle).toEqual({ x: 1, y: 2, z: 3 });
  });

  test("comes from the scene that was loaded into an empty world", () => {
    const world = createWorld();
    SceneLoader.load(world, gunWith("{}"));
    const { write, tuned } = editorOf(world);
    write("A.MachineGun.seed", "12");
    expect(tuned()).toBe(gunWith('{ "seed": 12 }'));
  });

  test.each([
    [{ Transform6DOF: { q: [0, 1, 0, 0] } }, "Transform6DOF.yaw", 30],
    [{ MeshPrimitive: { position: [1, 2, 3] } }, "Transform6DOF.y", 5],
    [{ MeshPrimitive: { rotation: [0, 1, 0] } }, "Transform6DOF.pitch", 10],
    [{ GravityBody: { vx: 3 } }, "Velocity6DOF.vx", 5],
    [{ Health: { hp: 10 } }, "Health.maxHp", 4],
    [{ Shield: { hp: 10, maxHp: 10 } }, "Shield.maxHp", 4],
    [{ Magazine: { size: 10, rounds: 8 } }, "Magazine.size", 4],
  ])("of %j loads with %s as the live world has it", (components, path, value) => {
    const world = createWorld({ A: { components } });
    const { write, tuned } = editorOf(world);
    write(`A.${path}`, value);
    const [component, prop] = path.split(".");
    expect(createWorld(tuned(), { strict: true }).getEntity("A").get(component)[prop]).toBeCloseTo(value);
  });

  test("has the hull of a refit, though the scene spelt out another", () => {
    const Parts = { defs: [{ name: "box", halfExtents: [1, 1, 1], maxHp: 1 }] };
    const world = createWorld({ A: { components: { ShipLoadout: {}, Parts } } });
    const { editor, write, tuned } = editorOf(world);
    write("A.ShipLoadout.loadout", "kilrathi");
    editor.refit(world.getEntity("A"));
    expect(createWorld(tuned(), { strict: true }).getEntity("A").get("Parts").hp("cockpit")).toBe(2);
    expect(() => write("A.Health.hp", 1)).toThrow(/sum of its parts/);
  });
});

test("changes are made again in a new world, whatever their order", () => {
  const world = createWorld({ A: { components: { Health: { hp: 5 } } } });
  tuningOf({ "A.Health.hp": 20, "Gone.Health.hp": 1, "A.Health.maxHp": 30 }).applyTo(world);
  expect(world.getEntity("A").get("Health").serialize()).toMatchObject({ hp: 20, maxHp: 30 });
});

test("an edit to the file ends the changes that it overrules or holds, and no others", () => {
  const tuning = tuningOf({ "A.MachineGun.spread": 2, "A.MachineGun.burst": 2, "A.MachineGun.range": 2 });
  tuning.rebase(gunWith('{ "spread": 1, "range": 1 }'), gunWith('{ "spread": 3, "range": 1, "burst": 2, "seed": 1 }'));
  expect(tuning.changes.map(({ prop }) => prop)).toEqual(["range"]);
});
