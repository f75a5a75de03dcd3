import { checkScene, createWorld } from "gunnery";
import { describe, expect, test } from "vitest";
import { refusalOf } from "../support/assertions.ts";
import { play, view } from "../support/running.ts";
import { body, fighter, hull, partDef, shooter } from "../support/scenes.ts";

describe.each([
  ["component", body({ MachinGun: {} }), "MachinGun", "MachineGun"],
  ["field", shooter({ gun: { bulletSped: 3 } }), "bulletSped", "bulletSpeed"],
  ["field of a part", hull([partDef("hut", { critcal: true })]), "critcal", "critical"],
  ["key of an entity", { componets: {} }, "componets", "components"],
  ["loadout", fighter({ loadout: "spaceplan3" }), "spaceplan3", "spaceplane"],
])("an unknown %s", (_, Viper, written, meant) => {
  const message = expect.stringMatching(new RegExp(`Viper.*${written}.*${meant}`));

  test("is a warning that suggests the nearest name", () => {
    expect(createWorld({ Viper }).warnings).toEqual([message]);
    expect(checkScene({ Viper })).toMatchObject({ errors: [], warnings: [{ entity: "Viper", message }] });
  });

  test("is an error when strict", () => {
    expect(refusalOf({ Viper }, { strict: true }).problems).toMatchObject([{ entity: "Viper", message }]);
  });
});

test("the rest of the entity works", () => {
  const { world, heard } = play({ Viper: shooter({ gun: { fireRat: 2 }, Cloak: {} }) });
  expect([world.warnings.length, heard("weapon.fired").length]).toEqual([2, 9]);
});

test("an unknown component's data survives one save after another", () => {
  const Quest = { steps: [1, { reward: null }], Title: "Öl" };
  const saved = createWorld({ Viper: body({ Quest }) }).serialize();
  expect(createWorld(JSON.stringify(saved)).serialize().entities.Viper.components.Quest).toEqual(Quest);
});

test("__proto__ as a component or a field is unknown like any other name", () => {
  const world = createWorld(
    '{ "A": { "components": { "__proto__": { "hp": 1 }, "Health": { "__proto__": { "radius": 5 } } } } }',
  );
  expect([world.warnings.length, view(world, "A", "Health").radius, {}.hp]).toEqual([2, 0, undefined]);
});

test("mounts that ride each other", () => {
  const rider = (parent) => ({ components: { Mount: { parent } } });
  const { warnings } = createWorld({ A: rider("B"), B: rider("A"), C: rider("A") });
  expect(warnings).toEqual(
    ["A", "B"].map((id) => expect.stringContaining(`"${id}" Mount.parent: an entity cannot ride`)),
  );
});
