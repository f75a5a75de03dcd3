import { createWorld, SceneError, SceneLoader } from "gunnery";
import { expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { play, simulate } from "../support/running.ts";
import { block, blueprint, body, fighter, partDef, shooter, shotPool } from "../support/scenes.ts";

test.each([
  ["an object", (scene) => scene],
  ["text", JSON.stringify],
])("adds a scene given as %s to a running world", (_, form) => {
  const { world, heard } = play({ Wall: block({ at: [0, 0, 51.5] }) });
  const Late = shooter({ gun: { pool: "Ammo", fireRate: 1 }, Cloak: {} });
  SceneLoader.load(world, form({ Late, Ammo: shotPool({}) }));
  simulate(world, 1);
  expect(heard("bullet.hit")).toMatchObject([{ bulletId: "Ammo-0", targetId: "Wall" }]);
  expectNear(heard("bullet.hit")[0].time, 1.1);
  expect(world.warnings).toEqual([expect.stringContaining("Cloak")]);
});

test.each([
  ["a wrong value", { Bad: shooter({ gun: { spread: -1 } }) }],
  ["an id that is taken", { Ship: body() }],
  ["a slot's id", { "Crates-3": body() }],
  ["a pool's name that is taken", { More: blueprint({ name: "Crates" }) }],
  ["too many slots with those already there", { Vast: blueprint({ size: 1_999_990 }) }],
])("adds nothing at all of a scene with %s", (_, flaw) => {
  const { world, log } = play({ Ship: fighter(), Crates: blueprint({}) });
  const added = [];
  world.addSystem({ name: "watch", query: { tags: ["new"] }, onEntityAdded: () => added.push("added") });
  const before = world.serialize();
  const entities = { Good: shooter({ tags: ["new"], Cloak: {} }), Ammo: shotPool({}), ...flaw };
  expect(() => SceneLoader.load(world, { loadouts: { raft: [partDef("deck")] }, entities })).toThrow(SceneError);
  expect(world.serialize()).toEqual(before);
  expect([world.warnings, world.acquire("Ammo"), added, log]).toEqual([[], null, [], []]);
});

test("a strict world is strict about later scenes", () => {
  expect(() => SceneLoader.load(createWorld({}, { strict: true }), { A: body({ Cloak: {} }) })).toThrow(SceneError);
});

test("a listener can load the next wave", () => {
  const world = createWorld({ Ship: shooter(), First: fighter({ at: [0, 0, 50] }) });
  world.on("health.died", () => SceneLoader.load(world, { Second: fighter({ at: [99, 0, 0] }) }));
  simulate(world, 2);
  expect(world.getEntity("Second").get("Health").hp).toBe(18);
});
