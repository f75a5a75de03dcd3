import { createWorld, predictPath, SceneLoader } from "gunnery";
import { describe, expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { play, pointOf, position, recordAll, simulate } from "../support/running.ts";
import { block, body, fighter, hull, partDef, shot, sphere } from "../support/scenes.ts";
import { atEveryRate, beam, hp, LAUNCHERS, rounds, timesOf } from "./range.ts";

const MISSILE = { Homing: { targetTag: "raider", turnRate: 120, fuseRadius: 2 }, Splash: { radius: 8, damage: 4 } };

/** A freighter car with a missile turret, a raider with a wingman, and a shell that sheds the car at 2.5 s. */
function convoy(kind) {
  const raider = (x) => sphere({ at: [x, 20, 60], velocity: [-10, 0, 0], tags: ["raider"], Team: { name: "raiders" } });
  return {
    Rounds: rounds(MISSILE),
    Car: fighter({ loadout: "freighter-car", velocity: [0, 0, 4], Team: { name: "convoy" } }),
    Turret: body({
      ...LAUNCHERS[kind]({ rate: 4, speed: 80 }),
      Mount: { parent: "Car", part: "cargo", offset: [0, 3, 0] },
      Turret: { turnRate: 36_000 },
      Magazine: { size: 2, reloadSeconds: 0.8 },
    }),
    Leader: raider(0),
    Wingman: raider(3),
    Shell: shot({ at: [0, -252.4, 10], velocity: [0, 100, 0], damage: 25 }),
  };
}

describe.each(Object.keys(LAUNCHERS))("a %s turret on a freighter car", (kind) => {
  atEveryRate((run, due) => {
    test("fires homing, splashing missiles from a magazine, and falls silent when the car is shed", () => {
      const { world, heard } = run(convoy(kind), 6);
      const shots = due(kind, [0, 0.25, 1.05, 1.3, 2.1, 2.35]);
      expectNear(timesOf(heard("weapon.fired")), shots);
      expect(heard("health.died")).toMatchObject([{ entityId: "Car" }]);
      expect(heard("bullet.ended").filter(({ reason }) => reason === "fused")).toHaveLength(shots.length);
      const blasts = heard("splash.hit").filter(({ part }) => part !== "debris");
      expect(blasts.map(({ shooterId }) => shooterId)).toEqual(Array(2 * shots.length).fill("Car"));
      expect(Math.max(hp(world, "Leader"), hp(world, "Wingman"))).toBeLessThan(1000 - shots.length);
    });
  });
});

describe.each(Object.keys(LAUNCHERS))("predictPath for a mounted %s", (kind) => {
  test.each([
    ["homes and splashes", MISSILE],
    ["pierces", { Pierce: { count: 1 } }],
    ["has a drag table", { Ballistic: { model: "G7", bc: 0.05 } }],
  ])("is the path of a round that %s, and changes nothing", (_, round) => {
    const world = createWorld({
      Rounds: rounds(round),
      Ship: fighter({ velocity: [1, 0, 0], spin: [0, 0, 1] }),
      Gun: body({
        ...LAUNCHERS[kind]({ rate: 0.1 }),
        Mount: { parent: "Ship", offset: [0, 0, -3] },
        Magazine: { size: 1 },
      }),
      Plate: hull([partDef("plate", { half: [4, 4, 1] })], { at: [0, 0, 90], Shield: { hp: 1 } }),
      Raider: sphere({ at: [30, 5, 70], velocity: [0, 8, 0], tags: ["raider"], hp: 1 }),
    });
    const before = world.serialize();
    const points = predictPath(world, "Gun", 1.5).slice(1);
    expect(world.serialize()).toEqual(before);
    const flown = points.map(() => {
      world.update(1 / 60);
      return position(world, "Rounds-0");
    });
    expect(points.length).toBeGreaterThan(40);
    expectNear(points.map(pointOf), flown, 1e-6);
  });
});

describe("a save", () => {
  const Target = block({ at: [0, 0, 30], half: [5, 5, 20], Shield: { hp: 2, regenPerSecond: 3, regenDelay: 0.3 } });
  const RATIONS = {
    Magazine: { size: 4, reserve: 9, reloadSeconds: 0.45 },
    Heat: { perShot: 0.4, coolPerSecond: 0.9, resumeAt: 0.3 },
  };
  const BATTLES = {
    ...Object.fromEntries(
      Object.entries(LAUNCHERS).flatMap(([kind, launcher]) => [
        [`a ${kind} turret's missiles`, convoy(kind)],
        [
          `a ${kind}'s bursts, reloads and heat, with rounds inside a shielded hull`,
          {
            Rounds: rounds({ Pierce: { count: 1, damageKept: 0.5 }, Ballistic: { model: "G1", bc: 0.1 } }),
            Gun: body({ ...launcher({ rate: 9, burst: 3, burstDelay: 0.4, pellets: 2, spread: 0.02 }), ...RATIONS }),
            Target,
          },
        ],
      ]),
    ),
    "a rationed beam on a turret": {
      Gun: beam({}, { ...RATIONS, Turret: { targetTag: "foe", turnRate: 40 } }),
      T: sphere({ at: [9, 0, 30], velocity: [-5, 2, 0], tags: ["foe"], Shield: Target.components.Shield }),
    },
  };

  test.each(Object.keys(BATTLES))("in the middle of %s goes on exactly", (name) => {
    for (const seconds of [0.15, 0.55, 1.2]) {
      const { world } = play(BATTLES[name], { seconds });
      const copy = createWorld(JSON.stringify(world.serialize()), { strict: true });
      const logs = [world, copy].map(recordAll);
      for (const each of [world, copy]) simulate(each, 2);
      expect(logs[0].length).toBeGreaterThan(3);
      expect(logs[1]).toEqual(logs[0]);
      expect(copy.hash()).toBe(world.hash());
    }
  });

  test("added to a running world keeps what a round has pierced and what it follows", () => {
    const R = shot({ velocity: [0, 0, 50], Pierce: { count: 1 }, Homing: { targetTag: "foe" } });
    const saved = play(
      { Slab: block({ at: [0, 0, 30], half: [9, 9, 20] }), R, T: sphere({ at: [5, 0, 90], tags: ["foe"] }) },
      { seconds: 0.5 },
    );
    const { world } = play({ Other: sphere({ at: [-9, 0, 40], tags: ["foe"] }) });
    SceneLoader.load(world, saved.world.serialize());
    simulate(world, 2);
    expect([hp(world, "Slab"), hp(world, "T")]).toEqual([999, 999]);
  });
});
