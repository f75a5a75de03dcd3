import { registerEffect } from "gunnery";
import { describe, expect, test } from "vitest";
import { hp, rounds, timesOf } from "../arsenal/range.ts";
import { expectNear } from "../support/assertions.ts";
import { idsOf, simulate } from "../support/running.ts";
import { body, shooter, shot, sphere } from "../support/scenes.ts";
import { modifying, stage } from "./support.ts";

const burn = { seconds: 0.3, tickSeconds: 0.1, damagePerTick: 2, type: "fire", maxStacks: 2, tags: ["burning"] };
const arrivingAt = (time, more) => shot({ at: [0, 0, -1 - 100 * time], velocity: [0, 0, 100], ...more });
const torch = (time, owner) => arrivingAt(time, { owner, damage: 0, Damage: { effects: ["burn"] } });

describe.each([0.5, 7, 60, 144])("at %d Hz", (hz) => {
  test("the tick at the very end counts, with no round in the world", () => {
    const { world, heard, apply } = stage({ burn }, { T: sphere() });
    apply("T", "burn", "Me");
    simulate(world, 2, hz);
    expectNear(timesOf(heard("health.damaged")), [0.1, 0.2, 0.3]);
    expect(heard("health.damaged")[0]).toMatchObject({ source: "effect", type: "fire", shooterId: "Me", damage: 2 });
    expectNear(timesOf(heard("effect.ended")), [0.3]);
  });

  test("hits add stacks up to the most, keep the beat, and take the credit", () => {
    const entities = { T: sphere(), a: torch(0.05, "A"), b: torch(0.17, "B"), c: torch(0.28, "C") };
    const { world, heard } = stage({ burn }, entities);
    simulate(world, 2, hz);
    const ticks = heard("health.damaged").filter(({ source }) => source === "effect");
    expectNear(timesOf(ticks), [0.15, 0.25, 0.35, 0.45, 0.55], 1e-6);
    expect(ticks.map(({ shooterId, damage }) => shooterId + damage).join(" ")).toBe("A2 B4 C4 C4 C4");
    expectNear(timesOf([...heard("effect.started"), ...heard("effect.ended")]), [0.05, 0.58], 1e-6);
  });

  test("a tick kills before a later round, and death ends only what has seconds", () => {
    const { world, heard, apply } = stage({ burn, mark: {} }, { T: sphere({ hp: 4 }), late: arrivingAt(0.201) });
    apply("T", "mark");
    apply("T", "burn", "Me");
    simulate(world, 2, hz);
    expect(heard("health.died")).toMatchObject([{ killerId: "Me", type: "fire" }]);
    expectNear(timesOf(heard("effect.ended")), [0.2]);
    expect(heard("bullet.hit")).toEqual([]);
    apply("T", "burn");
    expect(world.effectsOf("T")).toEqual([{ effect: "mark", stacks: 1, remaining: Number.POSITIVE_INFINITY }]);
  });

  test.each([0.51, 0.5])("a stun of %d s banks no shots, and ends at its instant", (seconds) => {
    const effects = modifying("MachineGun.fireRate", { multiply: 0 }, { seconds });
    const { world, heard, apply } = stage(effects, { bullet: rounds(), G: shooter({ gun: { fireRate: 2.5 } }) });
    apply("G", "e");
    simulate(world, 2, hz);
    expectNear(
      timesOf(heard("weapon.fired")),
      [0, 0.4, 0.8, 1.2].map((time) => time + seconds),
    );
  });

  test("a crawling rate leaves no long wait behind", () => {
    const effects = modifying("MachineGun.fireRate", { multiply: 1e-6 }, { seconds: 0.75 });
    const { world, heard, apply } = stage(effects, { bullet: rounds(), G: shooter({ gun: { fireRate: 2 } }) });
    apply("G", "e");
    simulate(world, 2, hz);
    expectNear(timesOf(heard("weapon.fired")), [0, 1.25, 1.75]);
  });

  test("a resistance needs no Defense, and ends between two hits", () => {
    const effects = modifying("Defense.resist.kinetic", { add: 0.75 }, { seconds: 0.105 });
    const { world, apply } = stage(effects, { T: sphere(), a: arrivingAt(0.104), b: arrivingAt(0.106) });
    apply("T", "e");
    expect([world.statOf("T", "Defense.resist.kinetic"), world.getEntity("T").has("Defense")]).toEqual([0.75, false]);
    simulate(world, 2, hz);
    expect(hp(world, "T")).toBe(1000 - 0.25 - 1);
  });
});

test("a slow ends inside one long step", () => {
  const effects = modifying("Steering.speed", { percent: -50 }, { seconds: 0.313 });
  const { world, apply } = stage(effects, { Car: body({ Steering: { speed: 10 } }) });
  apply("Car", "e");
  world.update(1);
  expectNear(world.getEntity("Car").get("Transform6DOF").z, 5 * 0.313 + 10 * 0.687);
});

test("a tag stays while any effect gives it, and for good if it is the entity's own", () => {
  const { world, apply, remove } = stage(
    { a: { tags: ["x", "own", "later"] }, b: { tags: ["x"] } },
    { T: { tags: ["own"] } },
  );
  apply("T", "a");
  apply("T", "b");
  world.getEntity("T").addTag("later");
  remove("T", "a");
  expect(idsOf(world.getEntitiesByTag("x"))).toEqual(["T"]);
  remove("T", "b");
  expect(world.getEntity("T").tags).toEqual(["own", "later"]);
});

test("a slot's effects end with its life, and its next life starts clean", () => {
  const effects = { burn, ...modifying("Health.radius", { add: 1 }) };
  const { world, heard, apply } = stage(effects, { Mob: sphere({ hp: 2, Pool: { size: 1 } }) });
  world.acquire("Mob");
  apply("Mob-0", "burn");
  apply("Mob-0", "e");
  simulate(world, 0.15);
  expect(heard("effect.ended").map(({ effect }) => effect)).toEqual(["burn", "e"]);
  const next = world.acquire("Mob");
  simulate(world, 1);
  expect([next.active, next.tags, world.effectsOf(next), world.statOf(next, "Health.radius")]).toEqual([
    true,
    [],
    [],
    1,
  ]);
});

test("an effect that is registered again goes on under its new terms", () => {
  const { world, apply } = stage({}, { T: sphere() });
  registerEffect(world, "e", { seconds: 1, tags: ["old"], modifiers: { "Health.radius": { add: 1 } } });
  apply("T", "e");
  world.update(0.25);
  registerEffect(world, "e", { seconds: 9, tags: ["new"], damagePerTick: 1, tickSeconds: 0.5 });
  expect([world.getEntity("T").tags, world.statOf("T", "Health.radius")]).toEqual([["new"], 1]);
  world.update(5);
  expect([hp(world, "T"), world.effectsOf("T")]).toEqual([999, []]);
});
