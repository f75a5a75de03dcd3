import { createWorld } from "gunnery";
import { describe, expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { normalOf, pointOf, position, record, recordAll, view } from "../support/running.ts";
import { block, body, fighter, partDef, shot, shotPool, sphere } from "../support/scenes.ts";
import { quaternionOf } from "../support/vectors.ts";
import { worldWith } from "./support.ts";

const AHEAD = { position: [0, 0, 0], velocity: [0, 0, 100] };
const hpOf = (world, part) => view(world, "T", "Parts").hp(part);

/** The plane z = 10, as a level. */
function wall(from, to, radius) {
  const z = 10 - radius;
  return from.z <= z && to.z > z ? { fraction: (z - from.z) / (to.z - from.z), normal: [0, 0, -1], id: "wall" } : null;
}

describe("fire", () => {
  test("launches a round that spares its owner and does the damage given", () => {
    const world = createWorld({ Shots: shotPool({}), Me: block(), T: block({ at: [0, 0, 21] }) });
    const [fired, hits] = ["weapon.fired", "bullet.hit"].map((name) => record(world, name));
    const { id } = world.fire("Shots", { ...AHEAD, ownerId: "Me", damage: 7 });
    expect(fired).toMatchObject([{ ownerId: "Me", bulletId: id }]);
    world.update(1);
    expect(hits).toMatchObject([{ shooterId: "Me", targetId: "T", damage: 7, time: expect.closeTo(0.2, 6) }]);
  });

  test("lays components over one life only", () => {
    const world = createWorld({ Shots: shotPool({ size: 1 }) });
    for (const [components, drop] of [
      [{ Ballistic: { gravity: [0, -10, 0] } }, -5],
      [undefined, 0],
    ]) {
      const { id } = world.fire("Shots", { ...AHEAD, components });
      world.update(1);
      expectNear(position(world, id), [0, drop, 100], 1e-3);
    }
  });

  test("gives null for a pool that will not give, and throws at a wrong value without taking a slot", () => {
    const world = createWorld({ Shots: shotPool({ size: 1, whenFull: "skip" }) });
    expect(() => world.fire("Shots", { ...AHEAD, velocity: [0, Number.NaN, 0] })).toThrow(/velocity/);
    expect(() => world.fire("Shots", { position: [0, 0, 0] })).toThrow(/velocity/);
    expect(world.fire("Shots", AHEAD).active).toBe(true);
    expect(world.fire("Shots", AHEAD)).toBeNull();
  });
});

describe("raycast", () => {
  test("measures along a direction of any length, and passes what it ignores and what is dead", () => {
    const world = createWorld({ Near: sphere({ at: [0, 0, 5] }), Far: block({ at: [0, 0, 20], facing: { yaw: 90 } }) });
    const cast = (options) => world.raycast([0.6, 0, 0], [0, 0, 9], 50, options);
    expectNear([cast().distance, pointOf(cast()), normalOf(cast())], [4.2, 0.6, 0, 4.2, 0.6, 0, -0.8]);
    expect(cast({ ignore: "Near" })).toMatchObject({ entityId: "Far", part: "block", distance: expect.closeTo(19) });
    world.emit("health.damage", { entityId: "Near", damage: 1e6 });
    expect(cast({ ignore: [world.getEntity("Far")] })).toBeNull();
  });

  test("sees the game's level, and a pose written since the last step", () => {
    const world = createWorld({ T: block({ at: [0, 0, 20], Kinematic: {} }) }, { raycast: wall });
    expect(world.raycast([0, 0, 0], [0, 0, 1], 50)).toMatchObject({ entityId: "wall", distance: 10 });
    view(world, "T", "Transform6DOF").z = 5;
    expect(world.raycast([0, 0, 0], [0, 0, 1], 50)).toMatchObject({ entityId: "T", distance: expect.closeTo(4) });
  });
});

describe("the game's level", () => {
  test("meets a lob where the parabola does, in one long step", () => {
    const round = shot({ velocity: [0, 10, 10], radius: 0.5, Ballistic: { gravity: [0, -10, 0] } });
    const world = createWorld({ R: round }, { raycast: wall });
    const blocks = record(world, "bullet.blocked");
    world.update(2);
    expectNear(blocks.map(pointOf), [0, 9.5 - 5 * 0.95 ** 2, 9.5], 1e-3);
  });

  test("cannot be shot through by leaning on it", () => {
    const gunner = body({ at: [0, 0, 9], MachineGun: { isFiring: true } });
    const world = createWorld({ Gun: gunner, T: block({ at: [0, 0, 20] }) }, { raycast: wall });
    const [blocks, hits] = ["bullet.blocked", "bullet.hit"].map((name) => record(world, name));
    world.update(0.1);
    expect([blocks.length, hits.length]).toEqual([1, 0]);
  });

  test("that throws, or answers nonsense, lets the step end and then says so", () => {
    for (const raycast of [() => JSON.parse("{"), () => ({ fraction: Number.NaN, normal: [0, 1, 0] })]) {
      const world = createWorld({ R: shot({ velocity: [0, 0, 10] }) }, { raycast });
      expect(() => world.update(1)).toThrow(/JSON|fraction/);
      expectNear([world.time, position(world, "R")], [1, 0, 0, 10]);
    }
  });
});

describe("the game's own damage", () => {
  const harm = (world, damage, part) => world.emit("health.damage", { entityId: "T", damage, part, shooterId: "lava" });

  test("sheds a part and kills once, as rounds do", () => {
    const world = createWorld({ T: fighter() });
    const log = recordAll(world);
    const heard = (name) => log.filter(({ event }) => event === name);
    harm(world, 3, "lwing");
    expect(heard("wingman.part.destroyed")).toMatchObject([{ part: "lwing", shooterId: "lava" }]);
    expect(world.getEntitiesByTag("debris")).toHaveLength(1);
    harm(world, 99);
    harm(world, 99);
    expect(heard("health.died")).toMatchObject([{ entityId: "T", killerId: "lava" }]);
  });

  test("is healed no further than full, and a lost part stays lost", () => {
    const world = createWorld({ T: fighter() });
    harm(world, 3, "lwing");
    harm(world, 4, "body");
    world.emit("health.heal", { entityId: "T", part: "body", amount: 1 });
    expect(hpOf(world, "body")).toBe(3);
    world.emit("health.heal", { entityId: "T", amount: 99 });
    expect([hpOf(world, "body"), hpOf(world, "lwing"), view(world, "T", "Health").hp]).toEqual([6, 0, 15]);
  });

  test("refuses a wrong amount or part", () => {
    const world = createWorld({ T: fighter() });
    expect(() => harm(world, -1)).toThrow(/damage/);
    expect(() => harm(world, 1, "lwng")).toThrow(/did you mean "lwing"/);
    expect(view(world, "T", "Health").hp).toBe(18);
  });

  test.each([
    ["hull", fighter({ at: [0, 0, 20] })],
    ["sphere", sphere({ at: [0, 0, 20] })],
  ])("is undone by revive, after which a %s can be hit and die again", (_, T) => {
    const world = createWorld({ T, Shots: shotPool({}) });
    const deaths = record(world, "health.died");
    harm(world, 1e6);
    for (const debris of world.getEntitiesByTag("debris")) world.removeEntity(debris);
    world.revive("T");
    world.fire("Shots", { ...AHEAD, damage: 1e6 });
    world.fire("Shots", { ...AHEAD, damage: 1e6 });
    world.update(1);
    expect(deaths).toHaveLength(2);
  });
});

test("setPose moves and turns a part, which keeps its HP and is hit there", () => {
  const { world, entity } = worldWith([partDef("arm", { half: [3, 0.1, 0.1], maxHp: 5 })]);
  world.emit("health.damage", { entityId: "T", damage: 2 });
  entity.get("Parts").setPose("arm", { x: 0, y: 0, z: 30, q: quaternionOf([0, Math.PI / 2, 0]) });
  const hits = record(world, "bullet.hit");
  world.fire("Shots", AHEAD);
  world.update(1);
  expect(hits).toMatchObject([{ partHp: 2, z: expect.closeTo(27, 6) }]);
});
