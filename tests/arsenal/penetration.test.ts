import RAPIER from "@dimforge/rapier3d-compat";
import { createWorld, predictPath, tileRaycast } from "gunnery";
import * as THREE from "three";
import { describe, expect, test } from "vitest";
import { rapierRaycast } from "../../src/hosts/rapier.ts";
import { threeRaycast } from "../../src/hosts/three.ts";
import { expectNear } from "../support/assertions.ts";
import { expectKept } from "../support/keeping.ts";
import { play } from "../support/running.ts";
import { block, body, shot } from "../support/scenes.ts";
import { atEveryRate, LAUNCHERS, rounds, timesOf } from "./range.ts";

await RAPIER.init();

const materials = { wood: { hardness: 1 }, steel: { hardness: 4 }, fog: { hardness: 0 } };
const wall = (near, far, material = "wood", options = {}) =>
  body({
    at: [0, 0, (near + far) / 2],
    Obstacle: { halfWidth: 99, halfDepth: (far - near) / 2, material },
    ...options,
  });
const round = (options = {}) => shot({ velocity: [0, 0, 100], damage: 10, Penetration: { power: 10 }, ...options });
const T = block({ at: [0, 0, 41], half: [99, 99, 1] });
const exitsOf = (heard) => heard("bullet.penetrated").map(({ thickness, z }) => [thickness, z]);
const damageOf = (heard) => heard("bullet.hit").map(({ damage }) => damage);
const stopsOf = (heard) => heard("bullet.blocked").map(({ z }) => z);

atEveryRate((runScene) => {
  const run = (entities, seconds = 1) => runScene({ materials, entities: { T, ...entities } }, seconds).heard;

  test("each wall costs its thickness times its hardness", () => {
    const heard = run({ R: round(), A: wall(10, 12), B: wall(20, 21, "steel"), C: wall(30, 35, "fog") });
    expectNear([exitsOf(heard), damageOf(heard)], [2, 12, 1, 21, 5, 35, 4], 1e-6);
    expectNear(timesOf(heard("bullet.penetrated")), [0.12, 0.21, 0.35], 1e-6);
  });

  test("it is blocked where its power runs out, and at the face of what has no material", () => {
    const heard = run({ R: round(), A: wall(10, 12), B: wall(20, 30, "steel") });
    expect(heard("bullet.blocked")).toMatchObject([{ obstacleId: "B", material: "steel" }]);
    expectNear([stopsOf(heard), stopsOf(run({ R: round(), A: wall(10, 12, "") }))], [22, 10], 1e-6);
  });

  test.each([0, 0.4])("a slanting path is longer, and a radius of %f adds nothing to it", (radius) => {
    const heard = run({ R: round({ velocity: [60, 0, 80], radius }), A: wall(10, 12) });
    expectNear([exitsOf(heard), damageOf(heard)], [2.5, 12 + radius, 7.5], 1e-5);
  });

  test("a wall that moves is as thick as one that stands", () => {
    expectNear(exitsOf(run({ R: round(), A: wall(10, 12, "wood", { velocity: [0, 0, 50] }) })), [2, 24], 1e-6);
  });

  test("a plate within a wall is paid for too", () => {
    const heard = run({ R: round(), A: wall(10, 14), B: wall(11, 12, "steel") });
    expectNear([exitsOf(heard), damageOf(heard)], [1, 12, 4, 14, 2], 1e-6);
  });

  test("a round that slows comes out at the far face", () => {
    const R = round({ Thrust: { acceleration: -100 } });
    const [exit] = run({ R, A: wall(30, 32) })("bullet.penetrated");
    expectNear([exit.z, exit.at], [32, 0.4], 1e-4);
  });

  test("one that turns back inside a wall is stuck there", () => {
    const R = round({ velocity: [0, 0, 10], Thrust: { acceleration: -25 } });
    expectNear(stopsOf(run({ R, A: wall(1, 5) })), [2], 1e-3);
  });

  test("one that rides inside a wall is blocked", () => {
    expect(run({ R: round(), A: wall(-1, 1, "wood", { velocity: [0, 0, 100] }) })("bullet.ended")).toMatchObject([
      { reason: "blocked", z: 0 },
    ]);
  });

  test("with Ricochet it glances off, or else goes through", () => {
    const Ricochet = { maxAngle: 30 };
    const heard = run({
      Steep: round({ Ricochet }),
      Flat: round({ Ricochet, velocity: [96, 0, 28] }),
      A: wall(10, 12),
    });
    expect([...heard("bullet.penetrated"), ...heard("bullet.ricochet")]).toMatchObject([
      { bulletId: "Steep" },
      { bulletId: "Flat" },
    ]);
  });

  test("each Hitscan round of one slot has its whole power, and pierces too", () => {
    const Pierce = { count: 1, damageKept: 0.5 };
    const Rounds = rounds({ Pool: { size: 1 }, Hitscan: {}, Pierce, Penetration: { power: 10 }, damage: 10 });
    const Gun = body(LAUNCHERS.Cannon({ rate: 2 }));
    expectNear(damageOf(run({ Gun, Rounds, Near: block({ at: [0, 0, 5] }), A: wall(10, 12) })), [10, 4, 10, 4], 1e-6);
  });
});

// Each level is made of slabs across Z, given as [near, far, material].
function byHand(slabs) {
  return (from, to, radius) => {
    const sign = Math.sign(to.z - from.z);
    const hits = slabs.map(([near, far, material]) => ({
      fraction: ((sign > 0 ? near - radius : far + radius) - from.z) / (to.z - from.z),
      normal: [0, 0, -sign],
      material,
    }));
    return hits.filter(({ fraction }) => fraction >= 0 && fraction <= 1).sort((a, b) => a.fraction - b.fraction)[0];
  };
}

function ofMeshes(slabs) {
  const meshes = slabs.map(([near, far, name]) =>
    Object.assign(new THREE.Mesh(new THREE.BoxGeometry(200, 200, far - near).translate(0, 0, (near + far) / 2)), {
      name,
    }),
  );
  return threeRaycast(meshes, { material: ({ name }) => name });
}

function ofTiles(slabs) {
  const materialAt = (row) => slabs.find(([near, far]) => row / 2 >= near && row / 2 < far)?.[2];
  const map = { columns: 400, rows: 80, tileSize: 0.5, origin: [-100.1, 0] };
  return tileRaycast({ ...map, isSolid: (_, row) => !!materialAt(row), material: (_, row) => materialAt(row) });
}

function inRapier(slabs) {
  const physics = new RAPIER.World({ x: 0, y: 0, z: 0 });
  for (const [near, far, name] of slabs) {
    const shape = RAPIER.ColliderDesc.cuboid(100, 100, (far - near) / 2).setTranslation(0, 0, (near + far) / 2);
    physics.createCollider(shape).name = name;
  }
  physics.step();
  return rapierRaycast(RAPIER, physics, { material: ({ name }) => name });
}

describe.each([byHand, ofMeshes, ofTiles, inRapier].map((make) => [make.name, make]))("a level %s", (_, make) => {
  const run = (slabs, options = {}, hz = 60) =>
    play({ materials, entities: { R: round(options), T } }, { raycast: make(slabs), hz }).heard;

  test.each([
    [1, {}],
    [60, {}],
    [60, { radius: 0.1 }],
    [60, { Hitscan: {} }],
  ])("at %i Hz, %j passes two walls that stand close together", (hz, options) => {
    const slabs = [
      [10, 11.5, "wood"],
      [12, 14, "wood"],
      [20, 20.5, "steel"],
    ];
    const heard = run(slabs, options, hz);
    const radius = options.radius ?? 0;
    expectNear([exitsOf(heard), damageOf(heard)], [1.5, 11.5 + radius, 2, 14 + radius, 0.5, 20.5 + radius, 4.5], 5e-3);
  });

  test("it is blocked inside a thick one", () => {
    expectNear(stopsOf(run([[10, 20, "steel"]])), [12.5], 5e-3);
  });

  // Of two triangles in one place, a mesh level reports only one.
  if (make === ofMeshes) return;
  test("it pays for each of two that touch", () => {
    expectNear(
      damageOf(
        run([
          [10, 11, "wood"],
          [11, 12, "steel"],
        ]),
      ),
      [5],
      5e-3,
    );
  });
});

test("a level with no far side stops a round in the end, though it costs nothing", () => {
  const raycast = (from, to) =>
    from.z < 10 && to.z >= 10
      ? { fraction: (10 - from.z) / (to.z - from.z), normal: [0, 0, -1], material: "fog" }
      : null;
  const { heard } = play({ materials, entities: { R: round({ velocity: [0, 0, 2000] }) } }, { raycast });
  expectNear(stopsOf(heard), [1010], 1e-6);
});

const GALLERY = {
  materials,
  entities: {
    Gun: body(LAUNCHERS.MachineGun({ rate: 20, speed: 50 })),
    Rounds: rounds({ Penetration: { power: 10 }, Ballistic: {} }),
    A: wall(5, 9),
    B: wall(20, 30, "steel"),
  },
};

test("saves, snapshots and replays go on alike from inside a wall", () => {
  const heard = expectKept(GALLERY, { options: { raycast: byHand([[12, 14, "wood"]]) } });
  expectNear(stopsOf(heard)[0], 21, 0.05);
});

test("an unknown material is named, with the nearest right one", () => {
  const scene = { materials, entities: { R: round(), A: wall(1, 2, "wod") } };
  expect(() => createWorld(scene, { strict: true })).toThrow(/"wod".*"wood"/);
});

test("predictPath goes through walls, and ends where the round would", () => {
  const world = createWorld(GALLERY);
  expectNear(predictPath(world, "Gun", 1).at(-1).z, 21.5, 0.05);
});
