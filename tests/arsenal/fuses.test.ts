import { describe, expect, test } from "vitest";
import { createWorld } from "../../src/index.ts";
import { expectNear } from "../support/assertions.ts";
import { record, simulate } from "../support/running.ts";
import { block, body, shooter } from "../support/scenes.ts";
import { ball, FLOOR, fire, lost, range, timed, wall } from "./proving-ground.ts";

function endOf(world, hz, seconds = 3) {
  const ended = timed(world, "bullet.ended");
  simulate(world, seconds, hz);
  expect(ended).toHaveLength(1);
  return ended[0];
}

describe.each([1, 7, 60])("at %i Hz", (hz) => {
  test.each([true, false])("a timed fuse goes off at its instant, with the kernel %s", (kernel) => {
    const entities = { T: ball([-2.3, 0, 21.5], { velocity: [10, 0, 0] }) };
    const world = range({ Fuse: { seconds: 0.43 }, Splash: { radius: 4, damage: 8 } }, entities, { kernel });
    fire(world);
    const { reason, at, z } = endOf(world, hz);
    expect(reason).toBe("fused");
    expectNear([at, z, ...lost(world, "T")], [0.43, 21.5, 6]);
  });

  test("a blast kills a target before a later round can hit it", () => {
    const world = range({ Splash: { radius: 4, damage: 8 } }, { T: ball([0, 0, 22], { hp: 1 }) });
    const hits = record(world, "bullet.hit");
    fire(world);
    fire(world, { position: [2, 0, 22], velocity: [0, 0, 0], components: { Fuse: { seconds: 0.419 } } });
    simulate(world, 1, hz);
    expect([hits, lost(world, "T")]).toEqual([[], [1]]);
  });

  test("the sooner of a Lifetime and a fuse ends the round, and a Bullet's default does not count", () => {
    const cases = [
      [{ Lifetime: { remaining: 1.5 } }, "expired", 1.5],
      [{ Lifetime: { remaining: 2.25 } }, "fused", 2.25],
      [{ Bullet: { lifetime: 0.5 } }, "expired", 0.5],
      [{}, "fused", 2.25],
    ];
    for (const [more, reason, at] of cases) {
      const end = endOf(createWorld({ B: body({ Fuse: { seconds: 2.25 }, Bullet: {}, ...more }) }), hz);
      expect(end).toMatchObject({ reason, at: expect.closeTo(at, 9) });
    }
  });

  test("a proximity fuse measures to a box's corner, and passes its own side", () => {
    const entities = { Me: ball([0, 2, 5]), T: block({ at: [4, 0, 21], half: [1, 1, 1] }) };
    const world = range({ Fuse: { proximity: 5 } }, entities);
    fire(world, { ownerId: "Me" });
    expect(endOf(world, hz)).toMatchObject({ reason: "fused", z: expect.closeTo(16, 6) });
  });

  test("a mine goes off as a hull comes near", () => {
    const world = range(
      { Fuse: { proximity: 2 } },
      { T: ball([-20, 0, 0], { velocity: [10, 0, 0] }), Wall: wall([0, 0, 1]) },
    );
    fire(world, { velocity: [0, 0, 0] });
    expect(endOf(world, hz)).toMatchObject({ reason: "fused", at: expect.closeTo(1.7, 6) });
  });

  test("a grenade outlasts its bounces, and goes off where it came to rest", () => {
    const grenade = { Ballistic: { gravity: [0, -10, 0] }, Ricochet: { bounces: 1, restitution: 0.5, friction: 0.5 } };
    const world = range({ ...grenade, Fuse: { seconds: 5.5 } }, { Floor: FLOOR });
    fire(world, { position: [0, 5, 0], velocity: [2, 0, 0] });
    const { reason, at, x, y } = endOf(world, hz, 6);
    expect(reason).toBe("fused");
    expectNear([at, x, y], [5.5, 2, 0], 0.01);
  });
});

test("a homing round's proximity fuse is live from its launch to its end", () => {
  const missile = { Homing: { targetId: "Far", fuseRadius: 1 }, Fuse: { proximity: 3 } };
  const world = range(missile, { Far: ball([0, 0, 90]), T: ball([2.4, 0, 40]) });
  fire(world);
  expect(endOf(world, 60)).toMatchObject({ reason: "fused", z: expect.closeTo(36.8, 6) });
});

test("a fuse that is written in flight counts from then, and one that is taken off leaves the Lifetime", () => {
  const changes = [
    [(round) => Object.assign(round.get("Fuse"), { seconds: 0 }), "fused", 0.5],
    [(round) => Object.assign(round.get("Fuse"), { seconds: 5 }), "expired", 2],
    [(round) => round.remove("Fuse"), "expired", 2],
  ];
  for (const [change, reason, at] of changes) {
    const world = range({ life: 2, Fuse: { seconds: 1 } });
    const round = fire(world);
    simulate(world, 0.5);
    change(round);
    expect(endOf(world, 60)).toMatchObject({ reason, at: expect.closeTo(at, 9) });
  }
});

test("a gun's rounds each count from their own launch", () => {
  const world = range({ Fuse: { seconds: 0.15 } }, { Gun: shooter({ gun: { pool: "R", fireRate: 5 } }) });
  const ended = timed(world, "bullet.ended");
  world.update(0.7);
  expectNear(
    ended.map(({ at }) => at),
    [0.15, 0.35, 0.55],
  );
});
