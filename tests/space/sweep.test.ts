import { createWorld } from "gunnery";
import { describe, expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { hitsIn, normalOf, pointOf, record, view } from "../support/running.ts";
import { block, body, fighter, hull, partDef, shot, sphere } from "../support/scenes.ts";
import { scale } from "../support/vectors.ts";

const north = (x = 0, y = 0, options = {}) => shot({ at: [x, y, -21], velocity: [0, 0, 50], ...options });

describe.each([1, 7, 240])("at %i Hz", (hz) => {
  const hitsOf = (Target, Round) => hitsIn({ Target, Round }, { hz });

  test.each([[[1, 0, 0]], [[-1, 0, 0]], [[0, 1, 0]], [[0, -1, 0]], [[0, 0, 1]], [[0, 0, -1]]])(
    "the face toward %j gives its own normal",
    (normal) => {
      const [hit] = hitsOf(block(), shot({ at: scale(normal, 10), velocity: scale(normal, -20) }));
      expectNear([hit.time, pointOf(hit), normalOf(hit)], [0.45, normal, normal]);
    },
  );

  const ROOT_HALF = Math.SQRT1_2;
  test.each([
    ["an oncoming box", block({ velocity: [0, 0, -30] }), north(), 0.25, [0, 0, -8.5], [0, 0, -1]],
    [
      "a box that runs down a still round",
      block({ velocity: [0, 8, 0] }),
      shot({ at: [0, 4, 0] }),
      0.375,
      [0, 4, 0],
      [0, 1, 0],
    ],
    [
      "a turned box",
      block({ facing: { yaw: 45 } }),
      north(Math.SQRT2 - 1),
      0.4,
      [Math.SQRT2 - 1, 0, -1],
      [ROOT_HALF, 0, -ROOT_HALF],
    ],
    ["a box, a radius short of it", block(), north(0, 0, { radius: 2 }), 0.36, [0, 0, -3], [0, 0, -1]],
    ["a sphere", sphere({ radius: 5 }), north(3), 0.34, [3, 0, -4], [0.6, 0, -0.8]],
    ["a sphere, the radii added", sphere({ radius: 2 }), north(0, 4, { radius: 3 }), 0.36, [0, 4, -3], [0, 0.8, -0.6]],
  ])("instant, centre and normal on %s", (_, target, round, time, point, normal) => {
    const hits = hitsOf(target, round).map((hit) => [hit.time, pointOf(hit), normalOf(hit)]);
    expectNear(hits, [time, point, normal], 1e-6);
  });

  test.each([
    ["0.0011 u inside a face", block(), north(0.9989), 1],
    ["0.0011 u outside a face", block(), north(1.0011), 0],
    ["the square corner that a radius adds", block(), north(1.99, 1.99, { radius: 1 }), 1],
    ["just past that corner", block(), north(2.002, 1.99, { radius: 1 }), 0],
    ["where a sphere would have a corner", sphere(), north(0.8, 0.8), 0],
    ["a box that has left by then", block({ velocity: [5, 0, 0] }), north(), 0],
    ["a box that arrives too late", block({ at: [-9, 0, 0], velocity: [10, 0, 0] }), north(), 0],
    ["a box that flees as fast", block({ velocity: [0, 0, 50] }), north(), 0],
    ["a box behind the round", block({ at: [0, 0, -22.01] }), north(), 0],
    ["a box just beyond the last step", block({ at: [0, 0, 30.01] }), north(), 0],
    ["a foil at 1e8 u/s", block({ half: [1, 1, 0.002] }), north(0, 0, { velocity: [0, 0, 1e8] }), 1],
    ["a hull with no Velocity6DOF", { components: { Parts: { defs: [partDef("hut")] } } }, north(), 1],
    ["a body with no hull", body(), north(), 0],
    ["another round", shot({ radius: 2 }), north(0, 0, { radius: 2 }), 0],
    ["a hull's blueprint", block({ Pool: { size: 2 } }), north(), 0],
  ])("%s", (_, target, round, count) => {
    expect(hitsOf(target, round)).toHaveLength(count);
  });

  test.each([
    ["box", block()],
    ["spinning box", block({ spin: [3, 4, 5] })],
    ["sphere", sphere()],
  ])("a round that starts inside a %s hits at once, even on its way out", (_, target) => {
    const [hit] = hitsOf(target, shot({ at: [0.5, 0, 0], velocity: [900, 0, 0] }));
    expectNear([hit.time, pointOf(hit), Math.hypot(...normalOf(hit))], [0, [0.5, 0, 0], 1]);
  });

  test.each([2, 2 * Math.PI, 1000])("a cube's corner at %f rad/s clips only what it reaches", (rate) => {
    const waitingAt = (reach) => hitsOf(block({ spin: [0, rate, 0] }), shot({ at: [reach, 0, 0] }));
    expect(waitingAt(Math.SQRT2 + 0.0015)).toEqual([]);
    expectNear(
      waitingAt(Math.SQRT2 - 0.0015).map(({ time }) => time * rate),
      [Math.PI / 4],
      0.003,
    );
  });
});

test("a round in the hub of a rotor at the spin limit is never hit, through a step of a minute", () => {
  const Rotor = hull([partDef("blade", { center: [3, 0, 0], half: [2, 0.1, 0.1] })], { spin: [0, 1000, 0] });
  expect(hitsIn({ Rotor, Round: shot({ at: [0.9, 0, 0] }) }, { seconds: 60, hz: 1 / 60 })).toEqual([]);
});

test.each([
  ["two parts of a hull", { Wall: hull([1, -1].map((x) => partDef(`at ${x}`, { center: [x, 0, 0] }))) }],
  ["two hulls", { Left: block({ at: [1, 0, 0] }), Right: block({ at: [-1, 0, 0] }) }],
])("no round slips down the seam where %s meet", (_, wall) => {
  expect(hitsIn({ ...wall, Round: north() })).toHaveLength(1);
});

test("no phase of the step lets a round through a thin wing", () => {
  const rounds = Array.from({ length: 80 }, (_, index) => [
    `R${index}`,
    shot({ at: [-2, 20 + index / 10, 0], velocity: [0, -480, 0], damage: 0.01 }),
  ]);
  const hits = hitsIn({ Ship: fighter(), ...Object.fromEntries(rounds) });
  expect(hits.map(({ part }) => part)).toEqual(Array(80).fill("rwing"));
});

describe("the sweep follows changes between steps", () => {
  test.each([
    [
      "moved into the path",
      block({ at: [500, 0, 0] }),
      (world) => {
        view(world, "Target", "Transform6DOF").x = 0;
      },
      1,
    ],
    [
      "moved across the path, which sweeps nothing",
      block({ at: [5, 0, -16] }),
      (world) => {
        view(world, "Target", "Transform6DOF").x = -5;
      },
      0,
    ],
    [
      "grown",
      sphere({ at: [40, 0, 0] }),
      (world) => {
        view(world, "Target", "Health").radius = 41;
      },
      1,
    ],
    ["given a hull", body(), (world) => world.getEntity("Target").add("Parts", { defs: [partDef("new")] }), 1],
    ["stripped of its sphere", sphere(), (world) => world.getEntity("Target").remove("Health"), 0],
    ["removed", block(), (world) => world.removeEntity("Target"), 0],
    ["tagged dead", block(), (world) => world.getEntity("Target").addTag("dead"), 0],
  ])("a target that is %s", (_, Target, change, count) => {
    const world = createWorld({ Target, Round: north() });
    const hits = record(world, "bullet.hit");
    world.update(0.1);
    change(world);
    world.update(1);
    expect(hits).toHaveLength(count);
  });
});
