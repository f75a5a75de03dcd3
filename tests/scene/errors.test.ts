import { checkScene, createWorld, SceneError } from "gunnery";
import { describe, expect, test } from "vitest";
import { refusalOf } from "../support/assertions.ts";
import { blueprint, body, hull, partDef, shooter } from "../support/scenes.ts";

describe("a wrong value is refused with its entity, component and field", () => {
  test.each([
    ...[-1, "9,5", "", " ", "fast", "0x10", true, null, [], {}, Number.NaN].map((value) => [
      "MachineGun",
      "fireRate",
      value,
    ]),
    ["MachineGun", "bulletSpeed", Number.POSITIVE_INFINITY],
    ["MachineGun", "spread", -0.1],
    ["MachineGun", "isFiring", "yes please"],
    ["MachineGun", "muzzle", [1, 2]],
    ["MachineGun", "muzzle", [1, 2, 3, 4]],
    ["MachineGun", "muzzle", { x: "left", y: 0, z: 0 }],
    ["Transform6DOF", "q", { x: 0, y: 0, z: 0, w: 0 }],
    ["Transform6DOF", "yaw", "north"],
    ["SpaceShooterBullet", "radius", -1],
    ["SpaceShooterBullet", "ownerEntityId", {}],
    ["Pool", "size", 2.5],
    ["Pool", "size", -1],
    ["Pool", "whenFull", "explode"],
    ["MeshPrimitive", "primitive", "teapot"],
    ["Parts", "defs", "wings"],
    ["Parts", "defs", [partDef("hut", { half: [1, -1, 1] })]],
    ["Parts", "defs", [partDef("hut", { maxHp: -1 })]],
    ["Parts", "defs", [partDef("twin"), partDef("twin")]],
  ])("%s.%s: %j", (component, field, value) => {
    const { problems, message } = refusalOf({ Viper: { components: { [component]: { [field]: value } } } });
    expect(problems).toMatchObject([{ entity: "Viper", component, field: expect.stringContaining(field) }]);
    expect(message).toMatch(new RegExp(`Viper.*${component}.*${field}`));
  });
});

test.each([
  ["no text", ""],
  ["only a comment", "// soon"],
  ["cut text", '{ "A": { "components": {'],
  ["text after the scene", "{} {}"],
  ["a list", [body()]],
  ["a number", 7],
  ["null", null],
  ["an entity that is a number", { A: 7 }],
  ["tags that are no list", { A: { tags: { red: true } } }],
  ["a tag that is no text", { A: { tags: [{}] } }],
  ["components in a list", { A: { components: ["Health"] } }],
  ["props that are a number", { A: { components: { Health: 7 } } }],
  ["two pools of one name", { A: blueprint({ name: "p" }), B: blueprint({ name: "p" }) }],
  ["an entity named like a slot", { "A-0": body(), A: blueprint({}) }],
  ["a wrong loadout table", { loadouts: { raft: [partDef("deck", { maxHp: "lots" })] }, entities: {} }],
])("refuses %s, and checkScene says so without throwing", (_, scene) => {
  const { problems } = refusalOf(scene);
  expect(problems.length).toBeGreaterThan(0);
  expect(checkScene(scene).errors).toEqual(problems);
});

test("a SceneError is an Error that lists every problem", () => {
  const error = refusalOf({ A: shooter({ gun: { fireRate: -1, range: "far" } }), Good: body(), B: hull(7) });
  expect([error instanceof Error, error.name]).toEqual([true, "SceneError"]);
  expect(error.problems.map(({ entity, field }) => `${entity}.${field}`)).toEqual(["A.fireRate", "A.range", "B.defs"]);
  for (const { message } of error.problems) expect(error.message).toContain(message);
});

describe("in text", () => {
  const LINES = [
    "{ // a scene",
    '  "Jäger": { "components": {',
    '    "machinegun": { "FIRERATE":',
    "      -1 } } }",
    "}",
  ];

  test.each(["\n", "\r\n", "\r"])("a problem has the line and column of its key, with %j line ends", (end) => {
    const error = refusalOf(LINES.join(end));
    expect(error.problems).toMatchObject([{ entity: "Jäger", line: 3, column: 21 }]);
    expect(error.message).toMatch(/3\D+21/);
  });

  test("a byte-order mark takes no column", () => {
    const text = '{ "A": { "components": { "Health": { "radius": -1 } } } }';
    expect(refusalOf(`\uFEFF${text}`).problems).toMatchObject([{ line: 1, column: text.indexOf('"radius"') + 1 }]);
  });

  test("broken JSON has them too", () => {
    expect(refusalOf('{\n  "A": {}\n  "B": {}\n}').problems[0]).toMatchObject({ line: 3, column: 3 });
  });

  test("so has a warning", () => {
    expect(checkScene('{ "A": { "components": {\n"Helth": {} } } }').warnings).toMatchObject([{ line: 2 }]);
  });

  test.each([
    ["an id", '{ "A": {},\n"A": {} }'],
    ["a component", '{ "A": { "components": { "Health": {},\n"Health": {} } } }'],
    ["a component, by its other name", '{ "A": { "components": { "Health": {},\n"SpaceShooterHealth": {} } } }'],
    ["a field", '{ "A": { "components": { "Health": { "hp": 1,\n"hp": 1 } } } }'],
    ["a field, in another case", '{ "A": { "components": { "Health": { "hp": 1,\n"HP": 2 } } } }'],
  ])("%s given twice is refused at the second", (_, text) => {
    expect(refusalOf(text).problems).toMatchObject([{ entity: "A", line: 2 }]);
  });

  test("however it is cut short, the only error is a SceneError", () => {
    const text = JSON.stringify({ A: shooter(), B: hull([partDef("hut")]) });
    for (let end = 0; end < text.length; end++) expect(() => createWorld(text.slice(0, end))).toThrow(SceneError);
  });
});
