// What a wall's surface does to a round: seams, friction and materials, in every kind of level.
import RAPIER from "@dimforge/rapier3d-compat";
import { createWorld, defineComponent, tileRaycast } from "gunnery";
import * as THREE from "three";
import { describe, expect, test } from "vitest";
import { EndlessBounces } from "../../src/features/ricochet.ts";
import { rapierRaycast } from "../../src/hosts/rapier.ts";
import { threeRaycast } from "../../src/hosts/three.ts";
import { expectNear } from "../support/assertions.ts";
import { motionOf, position, record, simulate, velocity } from "../support/running.ts";
import { shot } from "../support/scenes.ts";

await RAPIER.init();

/** Each makes the scene and the options for some boxes of stone. */
const KINDS = {
  Obstacles: (boxes) => [
    Object.fromEntries(
      boxes.map(({ at: [x, y, z], half: [halfWidth, halfHeight, halfDepth] }, at) => [
        `Box${at}`,
        {
          components: { Transform6DOF: { x, y, z }, Obstacle: { halfWidth, halfHeight, halfDepth, material: "stone" } },
        },
      ]),
    ),
  ],
  meshes(boxes) {
    const meshes = boxes.map(
      ({ at, half }) => new THREE.Mesh(new THREE.BoxGeometry(2, 2, 2).scale(...half).translate(...at)),
    );
    return [{}, { raycast: threeRaycast(meshes, { material: () => "stone" }) }];
  },
  Rapier(boxes) {
    const physics = new RAPIER.World({ x: 0, y: 0, z: 0 });
    for (const { at, half } of boxes) physics.createCollider(RAPIER.ColliderDesc.cuboid(...half).setTranslation(...at));
    physics.step();
    return [{}, { raycast: rapierRaycast(RAPIER, physics, { material: () => "stone" }) }];
  },
};

const TILES = { columns: 12, rows: 1, tileSize: 2, origin: [-12, 6], isSolid: () => true, material: () => "stone" };
const WALL = Array.from({ length: 12 }, (_, at) => ({ at: [2 * at - 11, 0, 7], half: [1, 1, 1] }));
const WALLS = [
  ...Object.entries(KINDS).map(([kind, make]) => [kind, make(WALL)]),
  ["tiles", [{}, { raycast: tileRaycast(TILES) }]],
];

describe.each(WALLS)("a wall of many %s", (kind, [scene, options]) => {
  test.each([0, 0.25])("mirrors a round of radius %d at every seam, from either side", (radius) => {
    for (const vx of [-30, -15, 15, 30]) {
      const places = Array.from({ length: 33 }, (_, at) => at / 8 - 2);
      const rounds = places.map((x, at) => [
        `R${at}`,
        shot({ at: [x, 0, 0], velocity: [vx, 0, 30], radius, Ricochet: {} }),
      ]);
      const world = createWorld({ ...scene, ...Object.fromEntries(rounds) }, options);
      const bounces = record(world, "bullet.ricochet");
      simulate(world, 0.3, 60);
      expect(bounces).toHaveLength(places.length);
      for (const bounce of bounces) expectNear(motionOf(bounce), [vx, 0, -30], kind === "Rapier" ? 1 : 1e-4);
    }
  });

  test("gives its material to blocks, bounces and rays", () => {
    const rounds = { A: shot({ velocity: [1, 0, 30] }), B: shot({ velocity: [1, 0, 30], Ricochet: {} }) };
    const world = createWorld({ ...scene, ...rounds }, options);
    const heard = ["bullet.blocked", "bullet.ricochet"].map((name) => record(world, name));
    simulate(world, 0.3, 60);
    const hits = [...heard.flat(), world.raycast([0.5, 0, 0], [0, 0, 1], 9)];
    expect(hits.map(({ material }) => material)).toEqual(["stone", "stone", "stone"]);
  });
});

test("a surface with no material reports none", () => {
  const world = createWorld({ Wall: { components: { Transform6DOF: { z: 5 }, Obstacle: {} } } });
  expect(world.raycast([0, 0, 0], [0, 0, 1])).not.toHaveProperty("material");
});

const FLOOR = [{ at: [0, -1, 0], half: [50, 1, 50] }];
const onFloor = (kind, round, options) => {
  const [scene, level] = KINDS[kind](FLOOR);
  return createWorld({ ...scene, R: shot(round) }, { ...level, ...options });
};

test.each([
  [0.2, 10 - 0.2 * 1.5 * 10],
  [0.9, 0],
])("a bounce with a friction of %d leaves a sliding speed of %d", (friction, left) => {
  const world = onFloor("Obstacles", {
    at: [0, 1, 0],
    velocity: [10, -10, 0],
    Ricochet: { restitution: 0.5, friction },
  });
  world.update(0.2);
  expectNear(velocity(world, "R"), [left, 5, 0], 1e-9);
});

describe.each(["Obstacles", "meshes"])("on a floor of %s", (kind) => {
  /** Leaning gravity makes a slope of the floor. */
  const slider = (downhill, more) => ({
    at: [0, 1e-4, 0],
    velocity: [5, 0, 0],
    Ballistic: { gravity: [downhill, -10, 0] },
    Ricochet: { restitution: 0.5, friction: 0.5, bounces: 99, maxAngle: 20 },
    ...more,
  });

  test.each([10, 60, 240])("a slide at %i Hz stops after v² / 2a, and stays there on a slope", (hz) => {
    for (const downhill of [0, 3, -4]) {
      const world = onFloor(kind, slider(downhill));
      simulate(world, 3, hz);
      const rest = position(world, "R");
      expectNear(rest, [25 / (2 * (5 - downhill)), 0, 0], 0.1);
      simulate(world, 5, hz);
      expectNear(position(world, "R"), rest, 5e-4);
    }
  });

  test("a slope too steep for the friction sends a round back down", () => {
    const world = onFloor(kind, slider(-7.5));
    simulate(world, 2.4, 60);
    expectNear(position(world, "R")[0], 1 - (2.5 * 2 * 2) / 2, 0.1);
  });
});

test("a round at rest rides a moving floor, and falls when that goes", () => {
  const [{ Box0 }] = KINDS.Obstacles(FLOOR);
  Box0.components.Velocity6DOF = { vx: 2 };
  const world = createWorld({
    Box0,
    R: shot({
      at: [0, 1e-4, 0],
      velocity: [0, 0, 0],
      Ballistic: { gravity: [0, -10, 0] },
      Ricochet: { friction: 0.5, restitution: 0 },
    }),
  });
  simulate(world, 2, 60);
  expectNear(position(world, "R"), [4 - 0.4, 0, 0], 0.02);
  world.removeEntity("Box0");
  simulate(world, 1, 60);
  expectNear(position(world, "R"), [5.6, -5, 0], 0.02);
});

test("a component can give a round endless bounces", () => {
  const Timer = { ...defineComponent("Timer", {}), extensions: [EndlessBounces.add(() => true)] };
  const round = {
    at: [0, 5, 0],
    velocity: [0, 0, 0],
    Ballistic: {},
    Ricochet: { bounces: 1, restitution: 0.5 },
    Timer: {},
  };
  const world = onFloor("Obstacles", round, { plugins: [Timer] });
  const [bounces, ends] = ["bullet.ricochet", "bullet.ended"].map((name) => record(world, name));
  simulate(world, 5, 60);
  expect(bounces.length).toBeGreaterThan(5);
  expect(ends).toEqual([]);
  expectNear([position(world, "R"), velocity(world, "R")], [0, 0, 0, 0, 0, 0], 1e-6);
});
