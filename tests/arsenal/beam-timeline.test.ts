// Beams among other beams, rounds, triggers and a game's own rules.
import { createWorld } from "gunnery";
import { expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { expectKept } from "../support/keeping.ts";
import { record, recordAll, simulate, view } from "../support/running.ts";
import { block, body, hull, partDef, shot, sphere } from "../support/scenes.ts";
import { atEveryRate, beam, hp, timesOf } from "./range.ts";

const AHEAD = [0, 0, 20];
const BACK = { at: AHEAD, facing: { yaw: 180 } };

atEveryRate((run) => {
  test("a shield meets the sum of two beams, though it would outgrow either", () => {
    const T = sphere({ at: AHEAD, hp: 5, Shield: { hp: 4, regenPerSecond: 12 } });
    const { heard } = run({ A: beam({ damagePerSecond: 11 }), B: beam({ damagePerSecond: 9 }), T }, 2);
    expectNear([timesOf(heard("shield.down")), timesOf(heard("health.died"))], [4 / 8, 9 / 8], 1e-6);
  });

  test.each([
    [2, 0.405, "Beam"],
    [2.01, 0.4041, "Gun"],
  ])("a round of %f that lands while it burns leaves the kill at %f", (damage, time, killerId) => {
    // The round lands at 0.4041 s, when the beam has left 2.009 HP.
    const Round = shot({ at: [41.41, 0, 20], velocity: [-100, 0, 0], damage, owner: "Gun" });
    const deaths = run({ Beam: beam(), Round, T: sphere({ at: AHEAD, hp: 6.05 }) }, 1).heard("health.died");
    expect(deaths).toMatchObject([{ killerId }]);
    expectNear(deaths[0].at, time, 1e-6);
  });

  test("a round passes through what a beam has just killed", () => {
    const Round = shot({ at: [41.6, 0, 20], velocity: [-100, 0, 0] });
    expect(run({ Round, Beam: beam(), T: sphere({ at: AHEAD, hp: 4.05 }) }, 1).heard("bullet.hit")).toEqual([]);
  });

  test("in a duel, the loser's beam ends at the instant of its death", () => {
    const A = sphere({ hp: 4.06, ...beam().components });
    const { world } = run({ A, B: sphere({ hp: 4.05, ...beam().components, ...BACK }) }, 1);
    expectNear([hp(world, "A"), hp(world, "B")], [0.01, 0], 1e-6);
  });

  test("goes out at the instant that a round takes the part that it rides", () => {
    const Ship = hull([partDef("pod", { maxHp: 1 }), partDef("keel", { center: [0, -5, 0] })]);
    const Round = shot({ at: [41.5, 0, 0], velocity: [-100, 0, 0] });
    const Beam = beam({}, { Mount: { parent: "Ship", part: "pod", offset: [0, 0, 5] } });
    expectNear(hp(run({ Ship, Round, Beam, T: block({ at: AHEAD }) }, 1).world, "T"), 1000 - 4.05, 1e-6);
  });

  test("burns from where a ship on a curve then is", () => {
    // It falls 500 t², and so points at the block from 9 to 11 below.
    const Ship = sphere({ ...beam().components, Ballistic: { gravity: [0, -1000, 0] } });
    const { world } = run({ Ship, T: block({ at: [0, -10, 20] }) }, 1);
    expectNear(1000 - hp(world, "T"), 10 * (Math.sqrt(11 / 500) - Math.sqrt(9 / 500)), 1e-4);
  });

  test("has a type, a part's multiplier and ignoreTags, but no critical hits or knockback", () => {
    const Damage = { type: "fire", critChance: 1, knockback: 9, ignoreTags: ["air"] };
    const defs = [{ name: "head", shape: "sphere", radius: 1, multiplier: 3 }];
    const T = hull(defs, { at: AHEAD, Health: { hp: 100 }, Defense: { resist: { fire: 0.5 }, graceSeconds: 9 } });
    const { world, heard } = run({ Beam: beam({}, { Damage }), Bird: sphere({ at: [0, 0, 9], tags: ["air"] }), T }, 1);
    expectNear([hp(world, "T"), hp(world, "Bird")], [85, 1000]);
    expect(heard("health.damaged")[0]).toMatchObject({ source: "beam", weaponId: "Beam", isCritical: false, iz: 0 });
  });

  test.each([0, 1e-10, 0.033])("each of two beams rolls its effects once in each shot, %f s out of step", (lag) => {
    const Damage = { effects: ["chill"] };
    const entities = {
      A: beam({ shotSeconds: 0.13 }, { Damage }),
      B: beam({ shotSeconds: 0.13 + lag }, { Damage }),
      T: block({ at: AHEAD }),
    };
    const { world } = run({ effects: { chill: { maxStacks: 99 } }, entities }, 1);
    expect(world.effectsOf("T")[0].stacks).toBe(7 + Math.floor(1 / (0.13 + lag)));
  });

  test("a weakness counts for just as long as its effect lasts", () => {
    const effects = { oiled: { seconds: 0.205, modifiers: { "Defense.resist.kinetic": { add: -1 } } } };
    const Round = shot({ at: [41.5, 0, 20], velocity: [-100, 0, 0], damage: 0, Damage: { effects: ["oiled"] } });
    const { world } = run({ effects, entities: { Beam: beam(), Round, T: block({ at: AHEAD, Defense: {} }) } }, 1);
    expectNear(hp(world, "T"), 1000 - 10 - 2.05, 1e-6);
  });

  test("so does a boost to the beam itself", () => {
    const effects = { surge: { seconds: 0.205, modifiers: { "Beam.damagePerSecond": { multiply: 2 } } } };
    const Round = shot({ at: [41.5, 0, 0], velocity: [-100, 0, 0], Damage: { effects: ["surge"] } });
    const { world } = run(
      { effects, entities: { Ship: sphere(beam().components), Round, T: block({ at: AHEAD }) } },
      1,
    );
    expectNear(hp(world, "T"), 1000 - 10 - 2.05, 1e-6);
  });

  test("a semi-automatic beam burns one shot for a held pull", () => {
    const Beam = beam({ shotSeconds: 0.23 }, { Trigger: { mode: "semi" } });
    expectNear(hp(run({ Beam, T: block({ at: AHEAD }) }, 1).world, "T"), 997.7);
  });

  test("recoil lifts it off its target after each shot", () => {
    // The block spans 3.01° above the line: shots leave at 0°, 1.2°, 2.4° and 3.6°.
    const Beam = beam({}, { Recoil: { pattern: [[1.2, 0]] } });
    expectNear(hp(run({ Beam, T: block({ at: AHEAD }) }, 1).world, "T"), 997, 1e-6);
  });
});

test.each([7, 60, 144])("at %i Hz, latency burns a runner where it stood", (hz) => {
  const scene = { Beam: beam({ latency: 0.2 }), T: block({ at: [-5, 0, 20], velocity: [10, 0, 0] }) };
  const world = createWorld(scene, { history: 0.5 });
  const log = recordAll(world);
  simulate(world, 1, hz);
  expectNear([log.findLast(({ event }) => event === "beam.hit").at, hp(world, "T")], [0.8, 998], 1e-4);
});

test.each([7, 60, 144])("at %i Hz, a hook that halves a beam doubles the time to kill", (hz) => {
  const world = createWorld({ Beam: beam(), T: sphere({ at: AHEAD, hp: 3.03 }) });
  const log = recordAll(world);
  world.onDamage((damage) => {
    damage.amount /= 2;
  });
  simulate(world, 1, hz);
  expectNear(timesOf(log.filter(({ event }) => event === "health.died")), [0.606], 1e-5);
});

test("a hook that spares a nearly dead hull does not stall the step", () => {
  const world = createWorld({ Beam: beam(), T: sphere({ at: AHEAD, hp: 1e-6 }) });
  const hits = record(world, "beam.hit");
  world.onDamage((damage) => {
    damage.amount = 0;
  });
  world.update(1 / 60);
  expect([hp(world, "T"), hits.length < 100]).toEqual([1e-6, true]);
});

test.each([
  ["weapon.fire", 0, (world) => world.emit("weapon.fire", { launcherId: "Beam" })],
  [
    "a tap between two steps",
    0,
    (world, trigger) => {
      trigger.isFiring = true;
      world.advance(0.001);
      trigger.isFiring = false;
    },
  ],
  [
    "weapon.fire just after a held trigger is let go",
    0.5,
    (world, trigger) => {
      trigger.isFiring = true;
      world.update(0.5);
      trigger.isFiring = false;
      world.emit("weapon.fire", { launcherId: "Beam" });
    },
  ],
])("%s burns one shotSeconds", (_, held, pull) => {
  const world = createWorld({ Beam: beam({ isFiring: false, shotSeconds: 0.13 }), T: block({ at: AHEAD }) });
  pull(world, view(world, "Beam", "Beam"));
  simulate(world, 1);
  expectNear(1000 - hp(world, "T"), 10 * (held + 0.13));
});

test("a half charge burns one shot at half the damage", () => {
  const world = createWorld({ Beam: beam({}, { Trigger: { mode: "charge" } }), T: block({ at: AHEAD }) });
  simulate(world, 0.5);
  view(world, "Beam", "Beam").isFiring = false;
  simulate(world, 0.5);
  expectNear(hp(world, "T"), 999.5);
});

test("a beam on a mount points as the game last wrote, and burns nothing on the way", () => {
  const Beam = beam({}, { Mount: { parent: "Player" } });
  const Player = body({ Kinematic: {}, facing: { yaw: -90 } });
  const world = createWorld({ Player, Beam, Between: block({ at: AHEAD }), T: block({ at: [20, 0, 0] }) });
  view(world, "Player", "Transform6DOF").yaw = 89;
  world.update(0.1);
  expectNear([hp(world, "Between"), hp(world, "T")], [1000, 999]);
});

test("saves, snapshots and replays go on alike", () => {
  const heard = expectKept(
    {
      A: beam({ latency: 0.1 }, { Magazine: { size: 2, reloadSeconds: 0.17 }, Recoil: { pattern: [[0.1, 0.1]] } }),
      B: beam({ isFiring: false, shotSeconds: 0.3 }, { Heat: { perShot: 0.4 } }),
      T: sphere({ at: AHEAD, hp: 4, velocity: [0.3, 0, 0], Shield: { hp: 2, regenPerSecond: 3 } }),
      Far: block({ at: [0, 0, 30] }),
    },
    {
      options: { history: 0.3 },
      prepare: (world) =>
        world.onDamage((damage) => {
          damage.amount *= 0.9;
        }),
      play: (world, step) => step % 20 === 5 && world.emit("weapon.fire", { launcherId: "B" }),
    },
  );
  expect(heard("health.died")).toHaveLength(1);
});
