import { createWorld } from "gunnery";
import { expect, test } from "vitest";

const SCENE = { Shots: { components: { Pool: {}, Bullet: {} } }, Drone: { components: { Health: { radius: 1 } } } };
const AHEAD = [0, 0, 1];

test.each([
  ["a query's key", (world) => world.query({ tag: ["foe"] }), /"tag".*did you mean "tags"/],
  ["a query that is only a name", (world) => world.query("Health"), /query: must be an object/],
  ["a system's query", (world) => world.addSystem({ query: { require: ["Health"] }, onUpdate() {} }), /"required"/],
  ["a system's only hook", (world) => world.addSystem({ update() {} }), /onUpdate/],
  ["a system that is only a function", (world) => world.addSystem(() => {}), /onUpdate/],
  ["a ray's option", (world) => world.raycast(AHEAD, AHEAD, 9, { ignored: "Drone" }), /did you mean "ignore"/],
  [
    "a shot's option",
    (world) => world.fire("Shots", { position: AHEAD, velocity: AHEAD, owner: "Drone" }),
    /"ownerId"/,
  ],
])("a mistake in %s is refused, and changes nothing", (_, call, message) => {
  const world = createWorld(SCENE);
  const before = world.hash();
  expect(() => call(world)).toThrow(message);
  expect(world.hash()).toBe(before);
});

test("a misspelt option is a warning, and so an error when strict", () => {
  expect(createWorld({}, { plugin: [] }).warnings).toEqual([expect.stringMatching(/plugin.*did you mean "plugins"/)]);
  expect(() => createWorld({}, { sede: 1, strict: true })).toThrow(/did you mean "seed"/);
});

test("a system may have a method of its own called run", () => {
  const steps = [];
  const sprint = {
    run: (dt) => steps.push(dt),
    onUpdate(_, dt) {
      this.run(dt);
    },
  };
  createWorld({}, { plugins: [sprint] }).update(0.5);
  expect(steps).toEqual([0.5]);
});
