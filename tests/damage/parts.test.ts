import { createWorld } from "gunnery";
import { describe, expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { hitsIn, motionOf, play, pointOf, view } from "../support/running.ts";
import { fighter, hull, partDef, shot } from "../support/scenes.ts";

const ontoLeftWing = (damage) => shot({ at: [2, 5, 0], velocity: [0, -50, 0], damage, owner: "Ace" });

test("a hit costs one part of one ship, and Health mirrors the total", () => {
  const { world, heard } = play({ Ship: fighter(), Twin: fighter({ at: [50, 0, 0] }), Round: ontoLeftWing(1.5) });
  const parts = view(world, "Ship", "Parts");
  expect([parts.hp("lwing"), parts.hp("rwing"), parts.totalHp(), parts.totalMaxHp()]).toEqual([1.5, 3, 16.5, 18]);
  expect(view(world, "Ship", "Health").serialize()).toMatchObject({ hp: 16.5, maxHp: 18 });
  expect(view(world, "Twin", "Parts").totalHp()).toBe(18);
  expect(heard("wingman.part.destroyed")).toEqual([]);
});

test("a def's vectors may be objects, and it may start damaged", () => {
  const def = { name: "hut", center: { x: 0, y: 9, z: 0 }, halfExtents: { x: 1, y: 1, z: 1 }, maxHp: 10, hp: 4 };
  expect(hitsIn({ Target: hull([def]), Round: shot({ at: [0, 9, 0] }) })).toMatchObject([{ part: "hut", partHp: 3 }]);
});

test("with Parts, Health takes their numbers and its radius is no target", () => {
  const Target = hull([partDef("hut", { maxHp: 10 })], { Health: { hp: 1, radius: 50 } });
  const { world, log } = play({ Target, Round: shot({ at: [5, 0, 0] }) });
  expect(view(world, "Target", "Health").serialize()).toMatchObject({ hp: 10, maxHp: 10 });
  expect(log).toEqual([]);
});

test("a hull keeps its own copy of the scene's defs", () => {
  const defs = [partDef("hut")];
  const world = createWorld({ Target: hull(defs) });
  defs[0].halfExtents[0] = 99;
  expect([...view(world, "Target", "Parts").defs[0].halfExtents]).toEqual([1, 1, 1]);
});

describe("losing a part that is not critical", () => {
  const wingShotOff = () => play({ Ship: fighter({ velocity: [0, 0, 4] }), Round: ontoLeftWing(500) }, { hz: 1 });

  test("spills no damage over, and the ship flies on", () => {
    const { world, heard } = wingShotOff();
    expect(heard("bullet.hit")).toMatchObject([{ partHp: 0 }]);
    expect([view(world, "Ship", "Health").hp, world.getEntity("Ship").hasTag("dead")]).toEqual([15, false]);
    expect([...heard("health.died"), ...heard("wingman.ship.destroyed")]).toEqual([]);
  });

  test("is told as a hit, then the loss, then a small burst", () => {
    const story = wingShotOff().log.filter(({ event }) => event !== "bullet.ended");
    expect(story).toMatchObject([
      { event: "bullet.hit" },
      { event: "health.damaged", part: "lwing", killed: false },
      {
        event: "wingman.part.destroyed",
        entityId: "Ship",
        shooterId: "Ace",
        part: "lwing",
        meshSuffixes: ["-lwing"],
        debrisId: "debris-0",
      },
      { event: "wingman.explosion", entityId: "Ship", size: "small" },
    ]);
    const instant = 4.92 / 50;
    const wingCentre = [1.8, 0, 0.2 + 4 * instant];
    expectNear(
      story.map(({ at }) => at),
      Array(4).fill(instant),
    );
    expectNear([pointOf(story[2]), pointOf(story[3]), motionOf(story[3])], [wingCentre, wingCentre, [0, 0, 4]]);
  });
});
