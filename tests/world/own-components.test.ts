import { createWorld, defineComponent, field } from "gunnery";
import { expect, test } from "vitest";
import { expectNear, refusalOf } from "../support/assertions.ts";
import { play, view } from "../support/running.ts";
import { body } from "../support/scenes.ts";

const Fuel = defineComponent("Fuel", {
  litres: 10,
  leaking: false,
  brand: "plain",
  rate: field.number({ default: 1, min: 0, max: 5, doc: "Litres burnt in a second." }),
  grade: field.choice({ choices: ["low", "high"], default: "low" }),
  cap: field.vector({ default: [0, 1, 0] }),
});
const DEFAULTS = { litres: 10, leaking: false, brand: "plain", rate: 1, grade: "low", cap: [0, 1, 0] };

const burning = {
  name: "burning",
  query: { required: [Fuel] },
  onUpdate(_, dt, entities) {
    for (const entity of entities) entity.get(Fuel).litres -= entity.get(Fuel).rate * dt;
  },
};
const plugins = [Fuel, burning];

test("a definition describes its fields, for panels and pages", () => {
  expect(Fuel).toMatchObject({
    name: "Fuel",
    fields: {
      litres: { kind: "number", default: 10 },
      leaking: { kind: "boolean" },
      brand: { kind: "text" },
      rate: { min: 0, max: 5, doc: "Litres burnt in a second." },
      grade: { kind: "choice", choices: ["low", "high"] },
      cap: { kind: "vector" },
    },
  });
  expect(createWorld({}, { plugins }).components).toContain(Fuel);
});

test("scenes read it as leniently as ours", () => {
  const world = createWorld(
    { Tank: body({ fuel: { LITRES: "4", grade: "High", cap: { x: 1, y: 2, z: 3 } } }) },
    { plugins: [Fuel], strict: true },
  );
  expect(view(world, "Tank", "Fuel").serialize()).toEqual({ ...DEFAULTS, litres: 4, grade: "high", cap: [1, 2, 3] });
});

test.each([
  ["rate", 6],
  ["grade", "medium"],
  ["leaking", 2],
  ["cap", [1]],
])("a wrong %s is refused by scenes and views", (name, value) => {
  expect(refusalOf({ Tank: body({ Fuel: { [name]: value } }) }, { plugins }).problems).toMatchObject([
    { component: "Fuel", field: name },
  ]);
  const fuel = view(createWorld({ Tank: body({ Fuel: {} }) }, { plugins }), "Tank", Fuel);
  expect(() => {
    fuel[name] = value;
  }).toThrow(name);
});

test.each([
  ["side by side", plugins],
  ["as a bundle", [{ components: [Fuel], systems: [burning] }]],
])("it comes with its system, %s", (_, given) => {
  const { world } = play({ Tank: body({ Fuel: { rate: 3 } }) }, { plugins: given });
  expectNear(view(world, "Tank", Fuel).litres, 7);
});

test("pools reset it", () => {
  const world = createWorld({ Tanks: body({ Pool: { size: 1 }, Fuel: { litres: 3 } }) }, { plugins });
  Object.assign(world.acquire("Tanks").get(Fuel), { litres: 0, brand: "other", cap: [9, 9, 9] });
  expect(world.acquire("Tanks").get(Fuel).serialize()).toEqual({ ...DEFAULTS, litres: 3 });
});

test("saves keep it, on plain entities and on slots", () => {
  const world = createWorld({ Tank: body({ Fuel: {} }), Tanks: body({ Pool: {}, Fuel: {} }) }, { plugins });
  world.acquire("Tanks", { components: { Fuel: { brand: "best" } } });
  world.update(2);
  const copy = createWorld(JSON.stringify(world.serialize()), { plugins });
  expect(["Tank", "Tanks-0"].map((id) => view(copy, id, Fuel).serialize())).toEqual([
    { ...DEFAULTS, litres: 8 },
    { ...DEFAULTS, litres: 8, brand: "best" },
  ]);
});

test("a world without the plugin has never heard of it", () => {
  createWorld({}, { plugins });
  expect(createWorld({ Tank: body({ Fuel: {} }) }).warnings).toEqual([expect.stringContaining("Fuel")]);
});

test("its name may not be one of ours", () => {
  expect(() => createWorld({}, { plugins: [defineComponent("Health", { hearts: 3 })] })).toThrow(/Health/);
});

test("a game may have a hundred of them", () => {
  const many = Array.from({ length: 100 }, (_, index) => defineComponent(`Flag${index}`, { value: index }));
  const world = createWorld({ A: body({ Flag99: {} }) }, { plugins: many });
  expect(many.filter((component) => world.query({ required: [component] }).length > 0)).toEqual([many[99]]);
});
