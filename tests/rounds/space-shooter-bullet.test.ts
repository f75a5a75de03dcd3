import { createWorld } from "gunnery";
import { describe, expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { hitsIn, isActive, play, pointOf, position, record, simulate, view } from "../support/running.ts";
import { block, shot, shotPool } from "../support/scenes.ts";

const north = (options) => shot({ at: [0, 0, -11], velocity: [0, 0, 40], ...options });

test("defaults to no owner, one damage and a point, and brings a pose and a velocity", () => {
  const round = createWorld({ Round: { components: { SpaceShooterBullet: {} } } }).getEntity("Round");
  expect(round.get("SpaceShooterBullet").serialize()).toEqual({
    ownerEntityId: "",
    damage: 1,
    radius: 0,
    cullBehindPlayer: true,
  });
  expect([round.has("Transform6DOF"), round.has("Velocity6DOF")]).toEqual([true, true]);
});

test.each([1, 60])("flies its velocity once a step, for ever without a Lifetime, at %i Hz", (hz) => {
  const { world } = play({ Round: shot({ at: [1, 2, 3], velocity: [4, -5, 6] }) }, { seconds: 20, hz });
  expectNear(position(world, "Round"), [81, -98, 123]);
});

test("a hit tells who, what, where and when, in world seconds", () => {
  const world = createWorld({ Wall: block({ maxHp: 10 }) });
  const hits = record(world, "bullet.hit");
  world.update(5);
  world.createEntity("Round", north({ owner: "Ace", damage: 2.5 }));
  world.update(1);
  const names = { shooterId: "Ace", targetId: "Wall", bulletId: "Round", part: "block", weaponId: "", pool: "" };
  const numbers = { partHp: 7.5, damage: 2.5, time: 5.25, x: 0, y: 0, z: -1, nx: 0, ny: 0, nz: -1 };
  const close = Object.entries(numbers).map(([key, value]) => [key, expect.closeTo(value, 9)]);
  expect(hits).toEqual([{ ...names, ...Object.fromEntries(close) }]);
});

test("a harmless round still hits", () => {
  expect(hitsIn({ Wall: block(), Round: north({ damage: 0 }) })).toMatchObject([{ partHp: 1000 }]);
});

test("passes through its owner and hits what lies beyond", () => {
  const scene = { Owner: block(), Other: block({ at: [0, 0, 9] }), Round: north({ owner: "Owner" }) };
  expect(hitsIn(scene)).toMatchObject([{ shooterId: "Owner", targetId: "Other" }]);
});

test("writes in flight change its course, owner and damage", () => {
  const { world, heard } = play({ Owner: block(), Round: north({ owner: "Owner" }) });
  view(world, "Round", "Velocity6DOF").vz = -40;
  Object.assign(view(world, "Round", "SpaceShooterBullet"), { ownerEntityId: "Thief", damage: 7 });
  simulate(world, 1);
  expect(heard("bullet.hit")).toMatchObject([{ shooterId: "Thief", targetId: "Owner", damage: 7 }]);
});

test("when spent, one placed by hand is deleted and a pooled one is parked", () => {
  const world = createWorld({ Wall: block(), Placed: north(), Ammo: north({ Pool: { size: 1 } }) });
  world.acquire("Ammo");
  simulate(world, 1);
  expect(world.getEntity("Placed")).toBeUndefined();
  expect(world.getEntity("Ammo-0").active).toBe(false);
  expect(view(world, "Wall", "Parts").totalHp()).toBe(998);
});

test.each([
  [0.249, 0],
  [0.251, 1],
])("with %f s to live and 0.25 s to fly, it hits %i times inside a step", (life, count) => {
  expect(hitsIn({ Wall: block(), Round: north({ life }) }, { hz: 1 })).toHaveLength(count);
});

describe("bullet.ended", () => {
  const removeTwice = (world) => [world.removeEntity("Ammo-0"), world.removeEntity("Ammo-0")];
  test.each([
    ["hit", (world) => world.createEntity("Wall", block()), -1],
    ["expired", () => {}, 17],
    ["removed", removeTwice, -7],
    ["recycled", (world) => world.acquire("Ammo", { components: { Lifetime: { remaining: 99 } } }), -7],
  ])("comes once, with the place, for a round that is %s", (reason, act, z) => {
    const world = createWorld({ Ammo: north({ Pool: { size: 1 }, life: 0.7 }) });
    const ended = record(world, "bullet.ended");
    world.acquire("Ammo");
    world.update(0.1);
    act(world);
    simulate(world, 2, 2);
    expect(ended).toMatchObject([{ bulletId: "Ammo-0", reason }]);
    expectNear(pointOf(ended[0]), [0, 0, z]);
  });

  test("comes once when the hit's listener removes the round as well", () => {
    const world = createWorld({ Wall: block(), Round: north({ life: 0.5 }) });
    const ended = record(world, "bullet.ended");
    world.on("bullet.hit", ({ bulletId }) => world.removeEntity(bulletId));
    world.update(1);
    expect(ended).toMatchObject([{ reason: "hit" }]);
  });

  test("is only for rounds", () => {
    expect(play({ Crate: block({ Lifetime: { remaining: 0.1 } }) }).heard("bullet.ended")).toEqual([]);
  });
});

test("ending some rounds leaves the others on their own courses", () => {
  const world = createWorld({ Ammo: shotPool({ size: 30 }) });
  const launch = (vx) =>
    world.acquire("Ammo", { components: { Velocity6DOF: { vx }, Lifetime: { remaining: vx % 3 ? 9 : 0.3 } } });
  const rounds = Array.from({ length: 30 }, (_, vx) => launch(vx));
  simulate(world, 1);
  rounds.forEach((round, vx) => {
    expect(isActive(world, round.id)).toBe(vx % 3 !== 0);
    if (round.active) expectNear(round.get("Transform6DOF").x, vx);
  });
});
