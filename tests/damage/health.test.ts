import { createWorld } from "gunnery";
import { expect, test } from "vitest";
import { hitsIn, isActive, play, record, simulate, view } from "../support/running.ts";
import { body, shot, sphere } from "../support/scenes.ts";

const from = (z, options) => shot({ at: [0, 0, z], velocity: [0, 0, 40], ...options });

test.each([
  [{ hp: 7 }, 7, 7],
  [{ maxHp: 9 }, 9, 9],
  [{ hp: 2, maxHp: 9 }, 2, 9],
])("Health %j has %i of %i", (Health, hp, maxHp) => {
  expect(view(createWorld({ A: body({ Health }) }), "A", "Health").serialize()).toEqual({ hp, maxHp, radius: 0 });
});

test("SpaceShooterHealth is the same component", () => {
  const world = createWorld({ A: body({ SpaceShooterHealth: { hp: 5 } }) }, { strict: true });
  view(world, "A", "Health").hp = 3;
  expect(view(world, "A", "SpaceShooterHealth").hp).toBe(3);
});

test("without a radius it cannot be shot, even by a wide round", () => {
  expect(hitsIn({ A: body({ Health: { hp: 5 } }), Round: from(-9, { radius: 3 }) })).toEqual([]);
});

test("a sphere takes hits on its body, dies once, and then lets rounds by", () => {
  const rounds = { First: from(-5, { damage: 2 }), Second: from(-10, { damage: 2, owner: "Ace" }), Third: from(-15) };
  const { world, heard } = play({ Mine: sphere({ hp: 3 }), ...rounds });
  expect(heard("bullet.hit")).toMatchObject([
    { part: "body", partHp: 1 },
    { part: "body", partHp: 0 },
  ]);
  expect(heard("health.died")).toMatchObject([{ entityId: "Mine", killerId: "Ace" }]);
  expect([isActive(world, "Mine"), world.getEntity("Mine").hasTag("dead"), isActive(world, "Third")]).toEqual([
    true,
    true,
    true,
  ]);
  expect(view(world, "Mine", "Health").hp).toBe(0);
});

test("a pooled sphere is parked at 0 HP, and comes back whole", () => {
  const world = createWorld({ Mines: sphere({ hp: 3, Pool: { size: 1 } }), Round: from(-5, { damage: 3 }) });
  const deaths = record(world, "health.died");
  const mine = world.acquire("Mines");
  simulate(world, 1);
  expect([mine.active, deaths]).toMatchObject([false, [{ entityId: "Mines-0" }]]);
  const next = world.acquire("Mines");
  expect([next.get("Health").hp, next.hasTag("dead")]).toEqual([3, false]);
});
