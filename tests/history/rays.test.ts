import fc from "fast-check";
import { createWorld, LIMITS } from "gunnery";
import { describe, expect, test } from "vitest";
import { between, forAll, pointWithin, several } from "../support/arbitraries.ts";
import { expectNear } from "../support/assertions.ts";
import { normalOf, pointOf, simulate, view } from "../support/running.ts";
import { block, body, hull, partDef, shot, sphere } from "../support/scenes.ts";
import { add, scale, turn } from "../support/vectors.ts";

const AHEAD = [0, 0, 1];
const rayAt = (world, at, x = 0, more = {}) => world.raycast([x, 0, 0], AHEAD, 100, { at, ...more });

/** A plate in front of a core, both on the Z axis. */
const plated = (options = {}) =>
  hull(
    [
      partDef("plate", { center: [0, 0, -3], maxHp: 1 }),
      partDef("core", { center: [0, 0, 3], maxHp: 1, critical: true }),
    ],
    { at: [0, 0, 20], ...options },
  );

test("a ray meets a moving, spinning box where it stood, at any instant and whatever the steps", () => {
  const trial = fc.tuple(pointWithin(50), pointWithin(4), several(8, between(0.001, 0.25)), between(0, 1));
  forAll(trial, 150, ([velocity, spin, steps, share]) => {
    const world = createWorld({ Box: block({ half: [1, 2, 3], velocity, spin }) }, { history: 2 });
    for (const dt of steps) world.update(dt);
    const at = share * world.time;
    const toWorld = (local) => add(scale(velocity, at), turn(local, scale(spin, at)));
    const normal = turn([1, 0, 0], scale(spin, at));
    const hit = world.raycast(toWorld([10, 1.9, -2.9]), scale(normal, -1), 100, { at });
    expectNear([hit.distance, pointOf(hit), normalOf(hit)], [9, toWorld([1, 1.9, -2.9]), normal], 1e-6);
    expect(world.raycast(toWorld([10, 2.001, 0]), scale(normal, -1), 100, { at })).toBeNull();
  });
});

describe.each([1, 7, 60, 240])("at %i Hz", (hz) => {
  test("a part stands until the instant that it is shot off, and a ship until it dies", () => {
    // They reach the plate's face at 0.16 s and the core's at 0.44 s.
    const rounds = { First: shot({ velocity: [0, 0, 100] }), Second: shot({ at: [0, 0, -22], velocity: [0, 0, 100] }) };
    const world = createWorld({ Ship: plated(), ...rounds }, { history: 1 });
    world.on("wingman.explosion", () => {
      for (const debris of world.getEntitiesByTag("debris")) world.removeEntity(debris);
    });
    simulate(world, 1, hz);
    const seen = [0, 0.159, 0.161, 0.439, 0.441, 1].map((at) => rayAt(world, at));
    expect(seen.map((hit) => hit && [hit.part, hit.distance])).toEqual([
      ...Array(2).fill(["plate", expect.closeTo(16)]),
      ...Array(2).fill(["core", expect.closeTo(22)]),
      ...[null, null],
    ]);
  });

  test("a falling body is on its parabola", () => {
    const world = createWorld({ Ball: sphere({ velocity: [0, 0, 8], Ballistic: {} }) }, { history: 1 });
    simulate(world, 1, hz);
    const { y } = world.raycast([0, 9, 8 * 0.37], [0, -1, 0], 100, { at: 0.37 });
    expectNear(y, 1 - (9.81 * 0.37 ** 2) / 2, 1e-3);
  });

  test("the oldest instant in the history is still exact", () => {
    const world = createWorld({ Box: block({ at: [0, 0, 10], velocity: [0, 0, 10] }) }, { history: 0.3 });
    simulate(world, 3, hz);
    expectNear(rayAt(world, world.time - 0.3).distance, 9 + 27);
  });
});

test("what the game does between steps counts from that instant on", () => {
  const world = createWorld({ Ship: plated(), Gone: sphere({ at: [10, 0, 20] }) }, { history: 2 });
  simulate(world, 0.5);
  world.removeEntity("Gone");
  world.createEntity("New", sphere({ at: [-10, 0, 20] }));
  view(world, "Ship", "Parts").setPose("plate", { z: -5 });
  simulate(world, 0.5);
  world.teleport("Ship", { x: 50 });
  simulate(world, 0.5);
  const across = (at) =>
    [-10, 0, 10, 25, 50].map((x) => rayAt(world, at, x)).map((hit) => hit && Math.round(hit.distance));
  const none = null;
  expect(across(0.499)).toEqual([none, 16, 19, none, none]);
  expect(across(0.5)).toEqual([19, 14, none, none, none]);
  expect(across(0.999)).toEqual([19, 14, none, none, none]);
  expect(across(1)).toEqual([19, none, none, none, 14]);
  expect(rayAt(world, 0.2, 10)).toMatchObject({ entityId: "Gone", part: "body" });
});

test("a Kinematic hull is between the poses that the game wrote", () => {
  const world = createWorld({ Box: block({ at: [0, 0, 10], Kinematic: {} }) }, { history: 1 });
  for (const z of [20, 60]) {
    view(world, "Box", "Transform6DOF").z = z;
    world.update(0.1);
  }
  expectNear([rayAt(world, 0.05).distance, rayAt(world, 0.15).distance], [14, 39]);
});

test("walls block a ray into the past, and `ignore` holds", () => {
  const scene = { Box: block({ at: [0, 0, 20], velocity: [50, 0, 0] }), Wall: body({ at: [0, 0, 9], Obstacle: {} }) };
  const world = createWorld(scene, { history: 1 });
  simulate(world, 0.5);
  const names = [[], ["Wall"], ["Wall", "Box"]].map((ignore) => rayAt(world, 0, 0, { ignore })?.entityId);
  expect(names).toEqual(["Wall", "Box", undefined]);
});

test("a time beyond the history is refused, and so is a history beyond the limit", () => {
  const [short, none] = [{ history: 0.5 }, {}].map((options) => createWorld({ Ship: plated() }, options));
  for (const world of [short, none]) simulate(world, 1);
  for (const at of [0.49, 1.01, Number.NaN]) expect(() => rayAt(short, at)).toThrow(/raycast\.at/);
  expect(() => rayAt(none, 0.9)).toThrow(/history/);
  expect(rayAt(none, none.time).part).toBe("plate");
  for (const history of [-1, LIMITS.history + 1]) expect(() => createWorld({}, { history })).toThrow(/history/);
});
