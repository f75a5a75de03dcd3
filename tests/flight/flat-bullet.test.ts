import { createWorld } from "gunnery";
import { describe, expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { hitsIn, play, pointOf, position, simulate, view } from "../support/running.ts";
import { block, body, shooter, shot, sphere } from "../support/scenes.ts";
import { finalState, obstacle, RATES, wallAtX } from "./scenery.ts";

const bullet = (props = {}, options = {}) => body({ Bullet: props, ...options });

describe("a flat Bullet", () => {
  test("has the documented defaults", () => {
    const props = view(createWorld({ R: bullet() }), "R", "Bullet").serialize();
    expect(props).toMatchObject({ direction: [1, 0, 0], speed: 18, lifetime: 1.2, damage: 1, radius: 0.3 });
  });

  test.each([
    ["with no other component", { components: { Bullet: {} } }, [18, 0, 0]],
    ["at direction × speed", bullet({ direction: [0.6, 0, -0.8], speed: 5 }), [3, 0, -4]],
    ["at the scene's velocity, if it gives one", bullet({ speed: 5 }, { velocity: [0, 0, 2] }), [0, 0, 2]],
  ])("placed by hand flies %s", (_, R, expected) => expectNear(finalState({ R }).at, expected));

  test("acquired from a pool flies at direction × speed", () => {
    const world = createWorld({ Shots: bullet({ speed: 4 }, { Pool: {} }) });
    const { id } = world.acquire("Shots", { x: 1, y: 0, z: 0, components: { Bullet: { direction: [0, 0, 1] } } });
    simulate(world, 1);
    expectNear(position(world, id), [1, 0, 4]);
  });

  test.each([
    ["after 1.2 s", bullet(), "expired", 1.2],
    ["after its own lifetime", bullet({ lifetime: 0.33 }), "expired", 0.33],
    ["with its Lifetime instead", bullet({}, { Lifetime: { remaining: 2.5 } }), "expired", 2.5],
    ["with its Range instead", bullet({}, { Range: { radius: 45 } }), "range", 2.5],
  ])("ends %s, and is deleted", (_, R, reason, seconds) => {
    const { world, heard } = play({ R }, { seconds: 3, hz: 7 });
    expect(heard("bullet.ended")).toMatchObject([{ bulletId: "R", reason, x: expect.closeTo(18 * seconds, 3) }]);
    expect(world.getEntity("R")).toBeUndefined();
  });

  test.each([
    [22.8, 1],
    [23, 0],
  ])("in one long step reaches a biter at %f %i times before it expires", (x, count) => {
    expect(hitsIn({ R: bullet(), T: sphere({ at: [x, 0, 0] }) }, { seconds: 5, hz: 0.2 })).toHaveLength(count);
  });

  test("passes through its owner, and hurts a hull by its damage at its radius", () => {
    const R = bullet({ damage: 7, radius: 0.5, ownerEntityId: "Me" });
    expect(hitsIn({ R, Me: sphere({ at: [4, 0, 0] }), T: block({ at: [10, 0, 1.4] }) })).toMatchObject([
      { shooterId: "Me", targetId: "T", damage: 7, partHp: 993, x: expect.closeTo(8.5) },
    ]);
  });
});

describe.each(RATES)("an Obstacle at %i Hz", (hz) => {
  const box = (options) => obstacle({ at: [50, 0, 0], width: 1, depth: 2, ...options });

  test.each([
    ["of the default size", body({ at: [50, 0, 0.9], Obstacle: {} }), 49],
    ["thinner than a hair", wallAtX(50, 1e-6), 50],
    ["endlessly tall", box({ at: [50, -1e5, 0] }), 49],
    ["just tall enough", box({ at: [50, -3, 0], height: 3.002 }), 49],
    ["turned side on", box({ facing: { yaw: 90 } }), 48],
    ["turned by 30°", box({ facing: { yaw: 30 } }), 50 - 2 / Math.sqrt(3)],
    ["coming to meet the round", box({ velocity: [-100, 0, 0] }), 24.5],
    ["around the round from the start", box({ at: [0.5, 0, 0] }), 0],
    ["just too low", box({ at: [50, -3, 0], height: 2.998 })],
    ["just to the side", box({ at: [50, 0, 2.002] })],
    ["gone before the round arrives", box({ velocity: [0, 0, 10] })],
    ["that does not block bullets", body({ at: [50, 0, 0], Obstacle: { blocksBullets: false } })],
    ["that is a blueprint", box({ Pool: {} })],
  ])("%s", (_, Wall, x) => {
    const { heard } = play({ Wall, R: shot({ velocity: [100, 0, 0] }) }, { hz });
    const stops = x === undefined ? [] : [{ bulletId: "R", x: expect.closeTo(x, 3), y: 0, z: 0 }];
    expect(heard("bullet.blocked")).toMatchObject(stops.map((stop) => ({ ...stop, obstacleId: "Wall" })));
    expect(heard("bullet.ended")).toMatchObject(stops.map((stop) => ({ ...stop, reason: "blocked" })));
  });

  test("stops a round a radius short of its face", () => {
    const { heard } = play({ Wall: wallAtX(10), R: bullet({ radius: 2 }) }, { hz });
    expectNear(heard("bullet.blocked").map(pointOf), [8, 0, 0], 1e-3);
  });

  test.each([
    [48.99, "hit"],
    [49.01, "blocked"],
  ])("at 49, with a hull's face at %f, leaves the round %s", (face, reason) => {
    const { heard } = play(
      { Wall: box(), T: block({ at: [face + 1, 0, 0] }), R: shot({ velocity: [480, 0, 0] }) },
      { hz },
    );
    expect(heard("bullet.ended")).toMatchObject([{ reason }]);
    expect(heard("bullet.hit").length + heard("bullet.blocked").length).toBe(1);
  });

  test("cannot be shot through by leaning on it", () => {
    const Gun = shooter({ facing: { yaw: 90 }, gun: { fireRate: 3 } });
    const { heard } = play({ Gun, Wall: wallAtX(1), T: block({ at: [9, 0, 0] }) }, { hz });
    expect([heard("bullet.blocked").length, heard("bullet.hit").length]).toEqual([3, 0]);
  });
});

test("an Obstacle that the game moves or opens acts so from the next step", () => {
  const Gun = shooter({ facing: { yaw: 90 }, gun: { fireRate: 1 } });
  const { world, heard } = play({ Gun, Wall: wallAtX(10, 2) });
  view(world, "Wall", "Transform6DOF").x = 31;
  simulate(world, 1);
  view(world, "Wall", "Obstacle").blocksBullets = false;
  simulate(world, 1);
  expectNear(heard("bullet.blocked").map(pointOf), [10, 0, 0, 30, 0, 0], 1e-3);
});
