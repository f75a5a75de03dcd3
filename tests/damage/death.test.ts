import { createWorld, destroyShip } from "gunnery";
import { describe, expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { motionOf, play, pointOf, recordAll, simulate, view } from "../support/running.ts";
import { fighter, hull, partDef, shot, sphere } from "../support/scenes.ts";

const isDead = (world, id) => world.getEntity(id).hasTag("dead");
const debrisParts = (world) =>
  world
    .getEntitiesByTag("debris")
    .map((piece) => piece.get("Debris").part)
    .sort();
const killShotAt = (at) => shot({ at, damage: 99, owner: "Ace" });

describe("a critical part at 0 HP", () => {
  test.each([
    ["kilrathi", "cockpit", [0, 0.6, 1], 5],
    ["spaceplane", "body", [0, 0, 2], 5],
    ["freighter-head", "bridge", [0, 4, 3.5], 3],
    ["freighter-head", "engineBlock", [0, 0, -6], 3],
    ["freighter-head", "chassis", [0, 0, 0], 3],
  ])("kills a %s by its %s, whatever HP is left", (loadout, part, at, pieces) => {
    const { world, heard } = play({ Ship: fighter({ loadout }), Round: killShotAt(at) });
    expect(heard("wingman.ship.destroyed")).toMatchObject([{ entityId: "Ship", killerId: "Ace", part }]);
    expect(heard("health.died")).toMatchObject([{ entityId: "Ship", killerId: "Ace" }]);
    expect(heard("wingman.explosion")).toMatchObject([{ entityId: "Ship", size: "large" }]);
    expect([isDead(world, "Ship"), view(world, "Ship", "Health").hp, view(world, "Ship", "Parts").totalHp()]).toEqual([
      true,
      0,
      0,
    ]);
    expect(debrisParts(world)).toHaveLength(pieces);
  });

  test("has killed the ship before any listener hears of the hit", () => {
    const world = createWorld({ Ship: fighter(), Round: killShotAt([0, 0, 0]) });
    const seen = [];
    world.on("bullet.hit", () => seen.push(isDead(world, "Ship")));
    world.update(0.1);
    expect(seen).toEqual([true]);
  });
});

describe("destroyShip", () => {
  test("acts at once, where the ship is, and only once", () => {
    const world = createWorld({ Ship: fighter({ at: [1, 2, 3], velocity: [4, 5, 6] }) });
    const log = recordAll(world);
    destroyShip(world, world.getEntity("Ship"), "Ace");
    const heard = Object.fromEntries(log.map((entry) => [entry.event, entry]));
    expect(heard).toMatchObject({
      "wingman.explosion": { entityId: "Ship", size: "large" },
      "wingman.ship.destroyed": { entityId: "Ship", killerId: "Ace" },
      "health.died": { entityId: "Ship", killerId: "Ace" },
    });
    expectNear([pointOf(heard["wingman.explosion"]), motionOf(heard["wingman.explosion"])], [1, 2, 3, 4, 5, 6]);
    expect([isDead(world, "Ship"), view(world, "Ship", "Health").hp]).toEqual([true, 0]);
    log.length = 0;
    destroyShip(world, world.getEntity("Ship"), "Latecomer");
    expect([log, debrisParts(world).length]).toEqual([[], 5]);
  });

  test("makes no second piece of a part already lost", () => {
    const { world } = play({ Ship: fighter(), Round: killShotAt([2, 0, 0]) });
    destroyShip(world, world.getEntity("Ship"));
    expect(debrisParts(world)).toEqual(["body", "cockpit", "engines", "lwing", "rwing"]);
  });

  test("works on a sphere", () => {
    const { world, heard } = play({ Mine: sphere() });
    destroyShip(world, world.getEntity("Mine"));
    expect([isDead(world, "Mine"), view(world, "Mine", "Health").hp, heard("health.died").length]).toEqual([
      true,
      0,
      1,
    ]);
  });

  test("can be chained from a listener", () => {
    const world = createWorld({ Head: fighter(), Car: fighter({ at: [0, 0, -50] }), Round: killShotAt([0, 0, 0]) });
    const log = recordAll(world);
    world.on("health.died", () => destroyShip(world, world.getEntity("Car"), "Head"));
    world.update(0.1);
    expect(log.filter(({ event }) => event === "health.died")).toMatchObject([
      { entityId: "Head" },
      { entityId: "Car", killerId: "Head" },
    ]);
  });
});

test.each([
  ["a freighter car", fighter({ loadout: "freighter-car" }), 1],
  ["a hull of two plain parts", hull([partDef("a", { maxHp: 1 }), partDef("b", { maxHp: 1 })]), 2],
])("%s dies with its last part, and with small explosions only", (_, Ship, parts) => {
  const { world, heard } = play({ Ship, A: killShotAt([0, 0, 0]), B: killShotAt([0, 0, 0]) }, { hz: 1 });
  expect(heard("wingman.explosion").map(({ size }) => size)).toEqual(Array(parts).fill("small"));
  expect(heard("wingman.ship.destroyed")).toEqual([]);
  expect(heard("health.died")).toMatchObject([{ entityId: "Ship", killerId: "Ace" }]);
  expect(isDead(world, "Ship")).toBe(true);
});

test("a dead ship stays in the world and cannot be hit", () => {
  const { world, heard } = play({ Ship: fighter(), Round: killShotAt([0, 0, 0]) });
  simulate(world, 30, 1);
  world.createEntity("Late", shot());
  simulate(world, 1);
  expect([world.getEntity("Ship").active, heard("bullet.hit").length]).toEqual([true, 1]);
});

test("a pooled ship that died is whole in its next life", () => {
  const world = createWorld({ Wing: fighter({ Pool: { size: 1 } }) });
  destroyShip(world, world.acquire("Wing"));
  world.removeEntity("Wing-0");
  const next = world.acquire("Wing");
  expect([next.hasTag("dead"), next.get("Parts").totalHp(), next.get("Health").hp]).toEqual([false, 18, 18]);
});
