import { readdirSync, readFileSync } from "node:fs";
import Ajv from "ajv";
import { checkScene, createWorld, defineComponent, field, sceneSchema } from "gunnery";
import { parse } from "jsonc-parser";
import { describe, expect, test } from "vitest";
import { skirmish } from "../support/battles.ts";
import { play } from "../support/running.ts";
import { body, fighter, hull, partDef, shooter } from "../support/scenes.ts";

const compile = (schema) => new Ajv({ allowUnionTypes: true }).compile(schema);
const validate = compile(sceneSchema());
const complaintsAbout = (scene) => (validate(scene) ? [] : validate.errors);

test("is plain draft-07 JSON", () => {
  const schema = sceneSchema();
  expect(schema.$schema).toContain("draft-07");
  expect(JSON.parse(JSON.stringify(schema))).toEqual(schema);
});

describe("accepts", () => {
  test.each([
    ["a map of entities", skirmish],
    ["a named scene", () => ({ $schema: "./scene.schema.json", name: "Patrol", entities: skirmish() })],
    ["a map with a $schema", () => ({ $schema: "./scene.schema.json", ...skirmish() })],
    ["loadouts", () => ({ loadouts: { raft: [partDef("deck")] }, entities: { A: fighter({ loadout: "raft" }) } })],
    [
      "both forms of a vector",
      () => ({ A: shooter({ gun: { muzzle: [0, 0, 1] } }), B: shooter({ gun: { muzzle: { x: 0, y: 0, z: 1 } } }) }),
    ],
    ["Health's other name", () => ({ A: body({ SpaceShooterHealth: { hp: 3 } }) })],
    ["a save", () => play(skirmish(), { seconds: 4 }).world.serialize()],
  ])("%s", (_, scene) => {
    expect(complaintsAbout(scene())).toEqual([]);
  });

  test.each(createWorld({}).components.map(({ name }) => name))("%s with every default spelt out", (name) => {
    const props = createWorld({ A: { components: { [name]: {} } } })
      .getEntity("A")
      .get(name)
      .serialize();
    const scene = { A: { components: { [name]: props } } };
    expect([complaintsAbout(scene), checkScene(scene).errors]).toEqual([[], []]);
  });

  test("every scene that we ship", () => {
    const folder = new URL("../../scenes/", import.meta.url);
    const files = readdirSync(folder).filter((file) => file.endsWith(".json"));
    expect(files).toContain("dogfight.json");
    for (const file of files)
      expect(complaintsAbout(parse(readFileSync(new URL(file, folder), "utf8"))), file).toEqual([]);
  });
});

test.each([
  ["a negative rate", shooter({ gun: { fireRate: -1 } })],
  ["a rate over the limit", shooter({ gun: { fireRate: 10_001 } })],
  ["a list for a boolean", shooter({ gun: { isFiring: [] } })],
  ["a short vector", shooter({ gun: { muzzle: [1, 2] } })],
  ["a misspelt field", shooter({ gun: { fireRat: 1 } })],
  ["an unknown choice", body({ Pool: { whenFull: "explode" } })],
  ["half a slot", body({ Pool: { size: 1.5 } })],
  ["a part with negative HP", hull([partDef("hut", { maxHp: -1 })])],
  ["tags that are no list", { tags: 7 }],
])("flags %s, as the loader does, in either form of scene", (_, A) => {
  expect([validate({ A }), validate({ name: "Patrol", entities: { A } })]).toEqual([false, false]);
  expect(checkScene({ A }, { strict: true }).errors).toHaveLength(1);
});

test("covers a game's own components, with their defaults and help", () => {
  const Fuel = defineComponent("Fuel", {
    litres: field.number({ default: 41.5, min: 0, doc: "What is left in the tank." }),
  });
  const schema = sceneSchema([Fuel]);
  const accepts = compile(schema);
  expect([5, -5].map((litres) => accepts({ A: body({ Fuel: { litres } }) }))).toEqual([true, false]);
  for (const text of ['"default":41.5', "What is left in the tank."]) expect(JSON.stringify(schema)).toContain(text);
  expect(JSON.stringify(sceneSchema())).not.toContain("Fuel");
});
