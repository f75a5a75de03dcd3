import fc from "fast-check";
import { createWorld } from "gunnery";
import { expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { hitsIn, play, pointOf, position, simulate, velocity } from "../support/running.ts";
import { block, body, hull, partDef, shot, sphere } from "../support/scenes.ts";
import { degreesBetween, distance, length } from "../support/vectors.ts";
import { atEveryRate, beam, hp } from "./range.ts";

const missile = (props = {}, options = {}) =>
  shot({ velocity: [0, 0, 100], Homing: { targetId: "T", ...props }, ...options });

atEveryRate((run) => {
  test("turns at its rate on a circle, at constant speed", () => {
    const { world } = run({ M: missile({ turnRate: 60 }), T: sphere({ at: [1e5, 0, 0] }) }, 1);
    const [radius, angle] = [100 / (Math.PI / 3), Math.PI / 3];
    expectNear(position(world, "M"), [radius * (1 - Math.cos(angle)), 0, radius * Math.sin(angle)], 0.01);
    expectNear(velocity(world, "M"), [100 * Math.sin(angle), 0, 100 * Math.cos(angle)], 1e-6);
  });

  test("leads a crossing target, where a chase would take half as long again", () => {
    const T = sphere({ at: [0, 0, 160], velocity: [60, 0, 0], radius: 0.1 });
    expectNear(
      run({ M: missile({ turnRate: 3600 }), T }, 3)
        .heard("bullet.hit")
        .map(({ time }) => time),
      [2],
      0.01,
    );
  });

  test("goes off at its fuse's distance from the surface, even at great speed", () => {
    const M = missile({ fuseRadius: 3 }, { velocity: [0, 0, 5000], Splash: { radius: 6, damage: 10 } });
    const { world, heard } = run({ M, T: block({ at: [0, 0, 300], half: [9, 9, 9] }) }, 1);
    expect(heard("bullet.ended")).toMatchObject([{ reason: "fused" }]);
    expectNear([pointOf(heard("bullet.ended")[0]), hp(world, "T")], [0, 0, 288, 995], 1e-3);
  });

  test("goes off as it passes a target that it cannot turn to, and not for a bystander", () => {
    const scene = {
      M: missile({ turnRate: 0, fuseRadius: 4 }),
      T: sphere({ at: [3, 0, 50] }),
      Other: sphere({ at: [2, 0, 20] }),
    };
    expectNear(run(scene, 1).heard("bullet.ended").map(pointOf), [0, 0, 46], 1e-3);
  });

  test("flies straight on from the moment that its target is gone", () => {
    const { world } = run(
      { M: missile({ turnRate: 60 }), T: sphere({ at: [1e5, 0, 0], Lifetime: { remaining: 0.5 } }) },
      2,
    );
    expectNear([degreesBetween(velocity(world, "M"), [0, 0, 1]), length(velocity(world, "M"))], [30, 100], 1.3);
  });
});

test("a chase takes the same path at 20 Hz and at 240 Hz, within 0.1% of its length", () => {
  const scene = { M: missile({ turnRate: 70 }), T: sphere({ at: [300, 100, -50], velocity: [0, 20, 30] }) };
  const [slow, fast] = [20, 240].map((hz) => position(play(scene, { seconds: 3, hz }).world, "M"));
  expect(distance(slow, fast)).toBeLessThan(0.3);
});

test("reaches any slower target, wherever it starts and however it turns", () => {
  const triple = (most) => fc.tuple(...Array(3).fill(fc.integer({ min: -most, max: most })));
  const reaches = fc.property(
    triple(90),
    triple(35),
    fc.integer({ min: 45, max: 720 }),
    fc.constantFrom(7, 60, 144),
    (at, drift, turnRate, hz) => {
      const world = createWorld({ M: missile({ turnRate }), T: sphere({ at, velocity: drift, radius: 0.5 }) });
      while (world.getEntity("M") && world.time < 40) simulate(world, 1, hz);
      expect(hp(world, "T")).toBe(999);
    },
  );
  fc.assert(reaches, { seed: 6, numRuns: 150 });
});

test("turns round for a target dead astern, and stays on its plane", () => {
  expect(hitsIn({ M: missile(), T: sphere({ at: [0, 0, -200] }) }, { seconds: 8 })).toMatchObject([{ y: 0 }]);
});

test("reaches a hull that has nothing at its origin", () => {
  const T = hull([partDef("left", { center: [6, 0, 0] }), partDef("right", { center: [-7, 0, 0] })], {
    at: [0, 0, 100],
  });
  expect(hitsIn({ M: missile(), T }, { seconds: 2 })).toMatchObject([{ part: "left" }]);
});

test("does not follow a slot into its next life", () => {
  const world = createWorld({ Drones: sphere({ Pool: { size: 1 }, tags: ["drone"] }) });
  const first = world.acquire("Drones", { z: 500 });
  world.createEntity("ById", missile({ targetId: first.id }));
  world.createEntity("ByTag", missile({ targetId: "", targetTag: "drone" }));
  simulate(world, 0.1);
  world.removeEntity(first);
  world.acquire("Drones", { x: 500 });
  simulate(world, 1);
  expectNear([velocity(world, "ById"), velocity(world, "ByTag")], [0, 0, 100, 0, 0, 100]);
});

test("by tag, passes over its owner, its team and the dead for the nearest of the rest", () => {
  const ship = (x, name, tags = []) => sphere({ at: [x, 0, 150], Team: { name }, tags: ["ship", ...tags] });
  const M = missile({ targetId: "", targetTag: "ship" }, { owner: "Owner" });
  const ships = { Owner: ship(5, "red"), Friend: ship(10, "red"), Wreck: ship(15, "blue", ["dead"]) };
  const hits = hitsIn({ M, ...ships, Far: ship(-60, "blue"), Near: ship(40, "blue") }, { seconds: 3 });
  expect(hits).toMatchObject([{ targetId: "Near" }]);
});

test("holds its own against gravity", () => {
  expect(hitsIn({ M: missile({}, { Ballistic: {} }), T: sphere({ at: [50, 20, 400] }) }, { seconds: 6 })).toHaveLength(
    1,
  );
});

test("flies on, and does not circle, once it has pierced its target", () => {
  const { world } = play({ M: missile({}, { Pierce: { count: 1 } }), T: sphere({ at: [0, 0, 50] }) }, { seconds: 5 });
  expectNear([position(world, "M"), hp(world, "T")], [0, 0, 500, 999], 1e-6);
});

test.each([
  ["a round", shot({ at: [30, 0, 30], velocity: [-100, 0, 0] })],
  ["a beam", beam({ damagePerSecond: 1000 }, { at: [30, 0, 30], facing: { yaw: -90 } })],
])("a missile with Health that is shot down by %s hits nothing", (_, Defence) => {
  const { world, heard } = play({
    M: missile({}, { Health: { hp: 1, radius: 1 } }),
    T: sphere({ at: [0, 0, 80] }),
    Defence,
  });
  expect(heard("health.died")).toMatchObject([{ entityId: "M" }]);
  expect(heard("bullet.ended").filter(({ bulletId }) => bulletId === "M")).toHaveLength(1);
  expect(hp(world, "T")).toBe(1000);
});

test("steers a plain body too", () => {
  const { world } = play({
    M: body({ velocity: [0, 0, 10], Homing: { targetId: "T" } }),
    T: body({ at: [1e6, 0, 0] }),
  });
  expectNear(velocity(world, "M"), [10, 0, 0], 1e-3);
});
