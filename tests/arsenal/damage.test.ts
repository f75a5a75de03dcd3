import { createWorld } from "gunnery";
import { describe, expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { play, simulate, view } from "../support/running.ts";
import { block, body, fighter, hull, partDef, shot, sphere } from "../support/scenes.ts";
import { atEveryRate, hp, LAUNCHERS, rounds, timesOf } from "./range.ts";

const north = (options = {}) => shot({ velocity: [0, 0, 100], ...options });
/** Meets `Wall`, or a block in its place, at (0, 0, 43) after 0.43 s. */
const shell = (options = {}) => north({ Splash: { radius: 10, damage: 10 }, ...options });
const Wall = body({ at: [0, 0, 44], Obstacle: {} });
const harmOf = (hits) => hits.map(({ targetId, part, damage }) => [targetId, part, Math.round(damage * 1e4) / 1e4]);

atEveryRate((run) => {
  describe("Splash", () => {
    test("falls off to the nearest surface of each hull, as it stands at that instant", () => {
      const { heard } = run(
        {
          Wall,
          R: shell(),
          Corner: block({ at: [4, 5, 43] }),
          Runner: sphere({ at: [-3, -43, 43], velocity: [0, 100, 0] }),
          Rotor: hull([partDef("tip", { center: [0, 0, 9] })], { at: [14, 0, 43], spin: [0, -Math.PI / 2 / 0.43, 0] }),
          Beyond: sphere({ at: [0, 11.01, 43] }),
        },
        1,
      );
      expect(harmOf(heard("splash.hit"))).toEqual([
        ["Runner", "body", 8],
        ["Rotor", "tip", 6],
        ["Corner", "block", 5],
      ]);
      expectNear(timesOf(heard("splash.burst")), [0.43]);
    });

    test("gives the hull that was hit the blast, less the hit", () => {
      const { world, heard } = run(
        { R: shell(), T: hull([partDef("a"), partDef("b", { center: [3, 0, 0] })], { at: [0, 0, 44] }) },
        1,
      );
      expect([hp(world, "T"), harmOf(heard("splash.hit"))]).toEqual([1990, [["T", "a", 9]]]);
    });

    test("takes off parts and kills, once, in its owner's name", () => {
      const big = { Splash: { radius: 10, damage: 1000 }, owner: "Me" };
      const { heard } = run({ Wall, A: shell(big), B: shell(big), C: shell(big), T: fighter({ at: [6, 0, 43] }) }, 1);
      expect(heard("wingman.part.destroyed")[0]).toMatchObject({ part: "rwing", shooterId: "Me" });
      expect(heard("wingman.part.destroyed").filter(({ part }) => part === "rwing")).toHaveLength(1);
      expect(heard("health.died")).toMatchObject([{ entityId: "T", killerId: "Me" }]);
    });
  });

  describe("Pierce", () => {
    const plates = Object.fromEntries(
      [3, 1, 4, 2].map((n) => [`P${n}`, block({ at: [0, 0, 10 * n], half: [1, 1, 4] })]),
    );

    test("weakens at each part, and stops at the one after its count", () => {
      const { heard } = run({ ...plates, R: north({ damage: 8, Pierce: { count: 2, damageKept: 0.5 } }) }, 1);
      expect(harmOf(heard("bullet.hit"))).toEqual([
        ["P1", "block", 8],
        ["P2", "block", 4],
        ["P3", "block", 2],
      ]);
      expect(heard("bullet.ended")).toMatchObject([{ reason: "hit", z: 26 }]);
    });

    test("hits each part of a hull once, though they overlap or one lies within another", () => {
      const defs = [partDef("core"), partDef("case", { half: [3, 3, 3] }), partDef("tail", { center: [0, 0, 3.5] })];
      const { heard } = run({ T: hull(defs, { at: [0, 0, 20] }), R: north({ Pierce: { count: 9 } }) }, 1);
      expect(
        heard("bullet.hit")
          .map(({ part }) => part)
          .sort(),
      ).toEqual(["case", "core", "tail"]);
    });

    test("does not pass a wall", () => {
      expect(run({ Wall, R: north({ Pierce: { count: 9 } }) }, 1).heard("bullet.ended")).toMatchObject([
        { reason: "blocked" },
      ]);
    });
  });

  describe("Shield", () => {
    test("regenerates from its delay after the instant of the hit, up to its maximum", () => {
      const Shield = { hp: 10, regenPerSecond: 2, regenDelay: 0.8 };
      const scene = { R: north({ damage: 6 }), T: block({ at: [0, 0, 44], Shield }) };
      expectNear(
        [2, 6].map((seconds) => view(run(scene, seconds).world, "T", "Shield").hp),
        [4 + 2 * (2 - 1.23), 10],
      );
    });

    test("meets a later hit with what it has regained by then", () => {
      const T = block({ at: [0, 0, 44], Shield: { hp: 2, regenPerSecond: 4, regenDelay: 0.1 } });
      const { world, heard } = run({ A: north({ damage: 3 }), B: north({ at: [0, 0, -35], damage: 3 }), T }, 1);
      expectNear([heard("shield.hit").map(({ damage }) => damage), hp(world, "T")], [2, 1, 997]);
      expectNear(timesOf(heard("shield.down")), [0.43, 0.78]);
    });
  });
});

test.each([
  [false, ["Foe"]],
  [true, ["Friend", "Foe"]],
])("Splash with friendlyFire %s reaches %s, and never its owner", (friendlyFire, reached) => {
  const ship = (x, name) => sphere({ at: [x, 0, 43], Team: { name, friendlyFire } });
  const { heard } = play({
    Wall,
    R: shell({ owner: "Me" }),
    Me: ship(3, "red"),
    Friend: ship(-3, "red"),
    Foe: ship(6, "blue"),
  });
  expect(heard("splash.hit").map(({ targetId }) => targetId)).toEqual(reached);
});

test("Splash tells of a hit that does no damage, and does not go off when a round merely expires", () => {
  const T = sphere({ at: [3, 0, 43] });
  expect(play({ Wall, T, R: shell({ Splash: { radius: 5 } }) }).heard("splash.hit")).toMatchObject([
    { bulletId: "R", damage: 0 },
  ]);
  expect(play({ T, R: shell({ life: 0.43 }) }).heard("splash.hit")).toEqual([]);
});

test("Splash goes off on a planet", () => {
  const Planet = body({ at: [0, 0, 48], GravityMass: { mass: 0, radius: 5 } });
  const { heard } = play({ Planet, T: sphere({ at: [3, 0, 43] }), R: shell({ GravityBody: { radius: 0 } }) });
  expect(harmOf(heard("splash.hit"))).toEqual([["T", "body", 8]]);
});

test.each([10, 60, 4800])("Pierce at %i u/s spends nothing on the debris of what it destroys", (speed) => {
  const plate = (z, critical) => block({ at: [0, 0, z], half: [1, 1, 2], maxHp: 1, critical });
  const R = shot({ velocity: [0, 0, speed], Pierce: { count: 2 } });
  const { heard } = play({ P: plate(10, false), Q: plate(20, true), S: plate(30), U: plate(40), R }, { seconds: 5 });
  expect(heard("bullet.hit").map(({ targetId }) => targetId)).toEqual(["P", "Q", "S"]);
});

test("Pierce starts afresh in each life of a round's slot", () => {
  const Rounds = rounds({ Pool: { size: 1 }, Pierce: { count: 1, damageKept: 0.5 } });
  const plates = { Front: block({ at: [0, 0, 10] }), Back: block({ at: [0, 0, 20] }) };
  const { world } = play({ ...plates, Rounds, Gun: body(LAUNCHERS.Cannon({ rate: 2 })) });
  expect([hp(world, "Front"), hp(world, "Back")]).toEqual([998, 999]);
});

test("Pierce hits the next life of a slot that it has passed through", () => {
  const world = createWorld({ Drones: sphere({ Pool: { size: 1 }, hp: 1 }), R: north({ Pierce: { count: 5 } }) });
  const killed = [20, 70].map((z) => {
    const drone = world.acquire("Drones", { z });
    simulate(world, 0.5);
    return !drone.active;
  });
  expect(killed).toEqual([true, true]);
});

test.each([
  ["a hit", { R: north({ at: [6, 0, 0], damage: 8 }) }],
  ["splash", { Wall, R: shell({ Splash: { radius: 10, damage: 16 } }) }],
  ["health.damage", {}],
])("%s goes through the shield, then the armour, to the part", (name, scene) => {
  const T = hull([partDef("plate", { armor: 2 })], { at: [6, 0, 43], Shield: { hp: 3 } });
  const { world, heard } = play({ ...scene, T });
  if (name === "health.damage") world.emit(name, { entityId: "T", damage: 8 });
  expectNear(hp(world, "T"), 997);
  expect(heard("shield.hit")).toMatchObject([{ entityId: "T", damage: 3, hp: 0 }]);
});

test("armour that is thicker than a hit stops it, and heals nothing", () => {
  const { world, heard } = play({ R: north(), T: hull([partDef("plate", { armor: 5, hp: 500 })], { at: [0, 0, 44] }) });
  expect([hp(world, "T"), heard("bullet.hit")[0].damage]).toEqual([500, 0]);
});

test("a dead ship's shield stays down until it is revived", () => {
  const world = createWorld({ T: sphere({ hp: 1, Shield: { hp: 3, regenPerSecond: 1 } }) });
  world.emit("health.damage", { entityId: "T", damage: 9 });
  simulate(world, 1);
  expect(view(world, "T", "Shield").hp).toBe(0);
  world.revive("T");
  expect(view(world, "T", "Shield").hp).toBe(3);
});
