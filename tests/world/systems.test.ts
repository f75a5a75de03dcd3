import { createWorld } from "gunnery";
import { expect, test } from "vitest";
import { idsOf, isActive, position, view } from "../support/running.ts";
import { block, body, shooter, shot, shotPool, sphere } from "../support/scenes.ts";

/** Adds a system whose hooks write to the list that this returns. */
function watch(world, query) {
  const calls = [];
  const system = {
    name: "watch",
    query,
    onEntityAdded: (_, { id }) => calls.push(`+${id}`),
    onEntityRemoved: (_, { id }) => calls.push(`-${id}`),
  };
  world.addSystem(system);
  return calls;
}

test("higher priority runs first, the default is 0, and ties run in the order added", () => {
  const world = createWorld({});
  const order = [];
  for (const [name, priority] of [
    ["d", -1],
    ["b", undefined],
    ["c", 0],
    ["a", 0.5],
  ]) {
    world.addSystem({ name, priority, onUpdate: () => order.push(name) });
  }
  world.update(0.1);
  expect(order).toEqual(["a", "b", "c", "d"]);
});

test.each([
  ["gunners", 85, (world) => view(world, "Ship", "MachineGun").isFiring],
  ["launchers", 77, (world) => view(world, "Ship", "MachineGun").cooldown > 0],
  ["bodies", 60, (world) => position(world, "Enemy")[2] > 300],
  ["rounds", 52, (world) => position(world, "Round")[1] > 0],
  ["lifetimes", 40, (world) => !isActive(world, "Spark")],
])("%s take their turn at %i", (_, priority, hasRun) => {
  const world = createWorld({
    Ship: shooter({ gun: { isFiring: false }, Gunner: {}, tags: ["player"] }),
    Enemy: block({ at: [0, 0, 300], velocity: [0, 0, 1] }),
    Round: shot({ velocity: [0, 1, 0] }),
    Spark: body({ Lifetime: { remaining: 0.09 } }),
  });
  const seen = [];
  for (const offset of [0.5, -0.5]) {
    world.addSystem({ name: `probe ${offset}`, priority: priority + offset, onUpdate: () => seen.push(hasRun(world)) });
  }
  world.update(0.1);
  expect(seen).toEqual([false, true]);
});

test("onUpdate gets the world, the step and the entities that match now", () => {
  const world = createWorld({ A: sphere(), B: sphere(), Plain: body(), Spares: sphere({ Pool: {} }) });
  const calls = [];
  const query = { required: ["Health"], excludedTags: ["dead"] };
  world.addSystem({
    name: "watch",
    query,
    onUpdate: (host, dt, entities) => calls.push([host === world, dt, idsOf(entities).sort()]),
  });
  world.update(0.1);
  world.getEntity("A").addTag("dead");
  world.acquire("Spares");
  world.update(0.2);
  expect(calls).toEqual([
    [true, 0.1, ["A", "B"]],
    [true, 0.2, ["B", "Spares-0"]],
  ]);
});

test("a system may remove its entities as it walks them", () => {
  const world = createWorld({ A: sphere(), B: sphere(), C: sphere() });
  world.addSystem({
    name: "reaper",
    query: { required: ["Health"] },
    onUpdate(_world, _dt, entities) {
      for (const entity of entities) world.removeEntity(entity);
    },
  });
  world.update(0.1);
  expect(world.query({})).toEqual([]);
});

test("entities are added and removed as they come to match and cease to", () => {
  const world = createWorld({ Plain: body() });
  const calls = watch(world, { required: ["Health"], excludedTags: ["dead"] });
  const mine = world.createEntity("Mine", sphere());
  world.getEntity("Plain").add("Health");
  mine.addTag("armed");
  mine.addTag("dead");
  mine.removeTag("dead");
  world.getEntity("Plain").remove("Health");
  world.removeEntity(mine);
  expect(calls).toEqual(["+Mine", "+Plain", "-Mine", "+Mine", "-Plain", "-Mine"]);
});

test("acquiring counts as adding and parking as removing, by hand or by a gun", () => {
  const world = createWorld({ Bullets: shotPool({ size: 1 }), Ship: shooter(), Wall: block({ at: [0, 0, 9] }) });
  const calls = watch(world, { required: ["SpaceShooterBullet"] });
  world.acquire("Bullets");
  world.removeEntity(world.acquire("Bullets"));
  world.update(0.1);
  expect(calls).toEqual(Array(3).fill(["+Bullets-0", "-Bullets-0"]).flat());
});

test.each([
  ["removeSystem", (world, system) => world.removeSystem(system)],
  ["dispose", (world) => world.dispose()],
])("a system is initialized once, and shut down once by %s", (_, end) => {
  const world = createWorld({});
  const calls = [];
  const hooks = ["onInitialize", "onUpdate", "onShutdown"].map((hook) => [
    hook,
    (host) => calls.push(host === world && hook),
  ]);
  const system = { name: "watch", ...Object.fromEntries(hooks) };
  world.addSystem(system);
  world.update(0.1);
  end(world, system);
  end(world, system);
  expect(calls).toEqual(["onInitialize", "onUpdate", "onShutdown"]);
});

test("a system that removes itself skips no other, and runs no more", () => {
  const world = createWorld({});
  const calls = [];
  const once = {
    name: "once",
    onUpdate() {
      calls.push("once");
      world.removeSystem(once);
    },
  };
  world.addSystem(once);
  world.addSystem({ name: "always", onUpdate: () => calls.push("always") });
  world.update(0.1);
  world.update(0.1);
  expect(calls).toEqual(["once", "always", "always"]);
});

test("a system's events are heard after it and before the next", () => {
  const world = createWorld({});
  const order = [];
  world.on("ping", () => order.push("heard"));
  world.addSystem({
    name: "first",
    onUpdate() {
      world.emit("ping");
      order.push("first");
    },
  });
  world.addSystem({ name: "second", onUpdate: () => order.push("second") });
  world.update(0.1);
  expect(order).toEqual(["first", "heard", "second"]);
});
