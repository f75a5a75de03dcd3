// A level that is asked ahead of time must give the very hits of one that is asked at every step.
import "@babylonjs/core/Meshes/thinInstanceMesh.js";
import { Matrix } from "@babylonjs/core/Maths/math.vector.js";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import fc from "fast-check";
import { createWorld, openReplay, startRecording, tileRaycast } from "gunnery";
import * as THREE from "three";
import { describe, expect, test } from "vitest";
import { babylonRaycast } from "../../src/hosts/babylon.ts";
import { threeRaycast } from "../../src/hosts/three.ts";
import { Level } from "../../src/space/level.ts";
import { forAll } from "../support/arbitraries.ts";
import { expectNear } from "../support/assertions.ts";
import { record, simulate } from "../support/running.ts";
import { babylonScene } from "./support.ts";

/** A function of the game's own has no survey, so it is asked about every step. */
const plainly = (raycast) => (from, to, radius) => raycast(from, to, radius);

const pool = (more = {}, size = 600) => ({
  components: { Pool: { size }, SpaceShooterBullet: {}, Lifetime: { remaining: 1.5 }, ...more },
});
const gun = (name, x, more = {}) => ({
  components: {
    Transform6DOF: { x, y: 2, pitch: 3 },
    Velocity6DOF: { wy: 3 },
    MachineGun: { pool: name, isFiring: true, fireRate: 130, bulletSpeed: 18, spread: 0.3, muzzle: [0, 0, 1], ...more },
  },
});
const FLIGHTS = {
  Plain: {},
  Fat: { SpaceShooterBullet: { radius: 0.3 }, Ricochet: { bounces: 4 } },
  Lobbed: { Ballistic: { drag: 0.4, wind: [3, 0, 0] }, Ricochet: { restitution: 0.4, friction: 0.5, bounces: 9 } },
  Rifle: { Ballistic: { model: "G7", bc: 0.01 } },
};
const BATTLE = {
  ...Object.fromEntries(
    Object.entries(FLIGHTS).flatMap(([name, flight], at) => [
      // The first pool is large, so that the kernel is worth starting at once.
      [name, pool(flight, at === 0 ? 5000 : 150)],
      [`${name}Gun`, gun(name, at - 2)],
    ]),
  ),
  Hull: { components: { Transform6DOF: { z: 6, y: 2 }, Health: { hp: 1e9, radius: 1 } } },
};

function randomFrom(seed) {
  let state = seed;
  return (size = 1) => {
    state = (state * 48271) % 2147483647;
    return size * ((2 * state) / 2147483647 - 1);
  };
}

function yard(random) {
  const floor = new THREE.Mesh(new THREE.BoxGeometry(60, 1, 60, 4, 1, 4)).translateY(-0.5);
  const things = Array.from({ length: 12 }, (_, at) => {
    const mesh = new THREE.Mesh(at % 2 ? new THREE.BoxGeometry() : new THREE.IcosahedronGeometry(0.7));
    mesh.position.set(random(14), 2 + random(2), random(14));
    mesh.rotation.set(random(3), random(3), random(3));
    mesh.scale.set(4 + random(3), 4 + random(3), 0.5);
    return mesh;
  });
  for (const [at, mesh] of [floor, ...things].entries()) mesh.name = `piece${at}`;
  return new THREE.Group().add(floor, ...things);
}

function storyOf(world) {
  const story = [];
  for (const name of ["bullet.blocked", "bullet.ricochet", "bullet.hit"]) world.on(name, (event) => story.push(event));
  return story;
}

/** Steps worlds side by side, with the same meddling, and compares each with the first. */
function expectAlike(worlds, { random, hz, change }) {
  const stories = worlds.map(storyOf);
  let kept = [];
  for (let step = 0; step < 1.2 * hz; step++) {
    change(step);
    const [slot, vx, z] = [Math.floor(Math.abs(random(30))), random(20), random(9)];
    if (step === 10) kept = worlds.map((world) => world.snapshot());
    for (const [at, world] of worlds.entries()) {
      if (step === 20) world.restore(kept[at]);
      const round = world.getEntity(`${step % 2 ? "Plain" : "Fat"}-${slot}`);
      if (step % 3 === 0) round.get("Velocity6DOF").vx = vx;
      else if (step % 3 === 1) round.get("Transform6DOF").z = z;
      else round.get("SpaceShooterBullet").radius = 1;
      world.update(1 / hz);
    }
  }
  expect(stories[0].length).toBeGreaterThan(50);
  for (const [at, world] of worlds.entries()) {
    expect(JSON.stringify(stories[at]) === JSON.stringify(stories[0])).toBe(true);
    expect(world.hash()).toBe(worlds[0].hash());
  }
}

const trials = fc.tuple(fc.integer({ min: 1, max: 1e9 }), fc.constantFrom(25, 60, 144));

test("meshes, one of them moving, give the same bits as when they are asked at every step", () => {
  forAll(trials, 4, ([seed, hz]) => {
    const random = randomFrom(seed);
    const level = yard(random);
    const raycast = threeRaycast(level);
    const worlds = [{ raycast: plainly(raycast) }, { raycast }, { raycast, kernel: false }].map((options) =>
      createWorld(BATTLE, { seed, ...options }),
    );
    const change = (step) =>
      step % 40 > 15 && level.children[1 + (step >> 4)].translateZ(random(3)).updateMatrixWorld();
    expectAlike(worlds, { random, hz, change });
  });
}, 60_000);

test("a static level gives the same bits, if it says when it changes", () => {
  forAll(trials, 3, ([seed, hz]) => {
    const random = randomFrom(seed);
    let shift = 0;
    const isSolid = (column, row) => (7 * column + 3 * row + shift) % 11 === 0;
    const raycast = tileRaycast({ columns: 20, rows: 20, tileSize: 2, origin: [-21, -21], isSolid });
    const worlds = [{}, { staticLevel: true }, { staticLevel: true, kernel: false }].map((options) =>
      createWorld(BATTLE, { seed, raycast, ...options }),
    );
    function change(step) {
      if (step % 14 !== 13) return;
      shift++;
      for (const world of worlds) world.levelChanged();
    }
    expectAlike(worlds, { random, hz, change });
  });
}, 60_000);

test.each([
  ["straight", {}, 15],
  ["falling", { Ballistic: { gravity: [0, -1, 0] } }, 5],
])("%s rounds ask a level of meshes seldom, though a door swings elsewhere", (_, flight, saving) => {
  const door = new THREE.Mesh(new THREE.BoxGeometry()).translateY(50);
  const floor = new THREE.Mesh(new THREE.BoxGeometry(99, 1, 99)).translateY(-9);
  const world = createWorld({ R: pool(flight), Gun: gun("R", 0) }, { raycast: threeRaycast([floor, door]) });
  const { survey } = world.simulation.use(Level);
  let [asked, flown] = [0, 0];
  for (const name of ["cast", "clearShare"]) {
    const method = survey[name].bind(survey);
    survey[name] = (...question) => ++asked && method(...question);
  }
  for (let step = 0; step < 180; step++) {
    door.rotateY(0.1).updateMatrixWorld();
    world.update(1 / 60);
    flown += world.pools[0].inPlay;
  }
  expect(asked).toBeGreaterThan(300);
  expect(asked * saving).toBeLessThan(flown);
});

test("a replay that is begun in mid-battle, and sought in, needs neither the level nor what was known of it", () => {
  const world = createWorld(BATTLE, { raycast: threeRaycast(yard(randomFrom(5))) });
  simulate(world, 0.5, 60);
  const recording = startRecording(world);
  const story = storyOf(world);
  simulate(world, 0.5, 60);
  const replay = openReplay(recording.toBytes());
  const retold = storyOf(replay.world);
  while (replay.next());
  expect(retold).toEqual(story);
  replay.seek(7);
  replay.seek(replay.steps);
  expect([replay.mismatch, replay.world.hash()]).toEqual([undefined, world.hash()]);
});

/** Fires along Z, makes a change with the round at 10, and gives the depth at which it is blocked. */
function depthAfter(raycast, change) {
  const world = createWorld({ R: pool() }, { raycast });
  const blocked = record(world, "bullet.blocked");
  world.fire("R", { position: [0, 0, 0], velocity: [0, 0, 50] });
  simulate(world, 0.2, 60);
  change(world);
  simulate(world, 1, 60);
  return blocked[0]?.z;
}

describe("a round in flight meets a three.js mesh that", () => {
  const cube = (x = 0) => new THREE.BoxGeometry(2, 2, 2).translate(x, 0, 0);
  const cases = {
    moves: (mesh) => () => mesh.translateX(-5),
    grows: (mesh) => () => mesh.translateX(-50).scale.setX(10),
    "is added": (mesh) => () => mesh.add(new THREE.Mesh(cube())),
    "gets another geometry": (mesh) => () => Object.assign(mesh, { geometry: cube() }),
    "has its vertices moved": (mesh) => () => mesh.geometry.translate(-5, 0, 0),
    "has them moved unannounced, once the world is told": (mesh) => (world) => {
      mesh.geometry.attributes.position.array.set(cube().attributes.position.array);
      world.levelChanged();
    },
    "draws more of its triangles"(mesh) {
      mesh.translateX(-5).geometry.setDrawRange(0, 6);
      return () => mesh.geometry.setDrawRange(0, Infinity);
    },
    "the filter lets in"(mesh) {
      mesh.translateX(-5).userData.isOpen = true;
      return () => Object.assign(mesh.userData, { isOpen: false });
    },
    "gains an instance"(mesh) {
      const copies = new THREE.InstancedMesh(cube(5), undefined, 2);
      copies.setMatrixAt(1, new THREE.Matrix4().makeTranslation(-5, 0, 0));
      mesh.add(Object.assign(copies, { count: 1 }));
      return () => Object.assign(copies, { count: 2 });
    },
    "was hidden behind one that goes"(mesh) {
      const nearer = new THREE.Mesh(cube(5)).translateZ(-9);
      mesh.translateX(-5).add(nearer);
      return () => nearer.removeFromParent();
    },
  };
  test.each(Object.entries(cases))("%s", (_, prepare) => {
    const mesh = new THREE.Mesh(cube(5)).translateZ(31);
    const change = prepare(mesh);
    const raycast = threeRaycast(mesh, { filter: ({ userData }) => !userData.isOpen });
    const depth = depthAfter(raycast, (world) => [change(world), mesh.updateMatrixWorld()]);
    expectNear(depth, 30, 1e-5);
  });
});

describe("a round in flight meets a Babylon mesh that", () => {
  const shifted = (mesh) => mesh.getVerticesData("position").map((value, at) => (at % 3 ? value : value - 5));
  const cases = {
    moves: (mesh) => () => mesh.position.setAll(0),
    "is added": (mesh) => () => Object.assign(CreateBox("new", { size: 2 }), { parent: mesh.parent }),
    "is enabled"(mesh) {
      mesh.position.x = 0;
      mesh.setEnabled(false);
      return () => mesh.setEnabled(true);
    },
    "has its vertices updated": (mesh) => () => mesh.updateVerticesData("position", shifted(mesh)),
    "has them updated, with a listener of the game's": (mesh) => () => {
      mesh.geometry.onGeometryUpdated = () => {};
      mesh.setVerticesData("position", shifted(mesh));
    },
    "gains a thin instance": (mesh) => () =>
      mesh.thinInstanceSetBuffer("matrix", Float32Array.from(Matrix.Translation(-5, 0, 0).m)),
  };
  test.each(Object.entries(cases))("%s", (_, prepare) => {
    const root = new TransformNode("root", babylonScene(1));
    root.position.z = 31;
    const mesh = Object.assign(CreateBox("box", { size: 2, updatable: true }), { parent: root });
    mesh.position.x = 5;
    const change = prepare(mesh);
    const depth = depthAfter(babylonRaycast(root), () => {
      change();
      for (const child of root.getChildMeshes()) child.computeWorldMatrix(true);
    });
    expectNear(depth, 30, 1e-5);
  });
});

test("an error of a static level comes out when a round gets there, and no sooner", () => {
  const raycast = (_, to) => (to.z > 30 ? { fraction: Number.NaN, normal: [0, 0, 1] } : null);
  const world = createWorld({ R: pool() }, { raycast, staticLevel: true });
  world.fire("R", { position: [0, 0, 0], velocity: [0, 0, 50] });
  simulate(world, 0.5, 60);
  expect(() => simulate(world, 0.5, 60)).toThrow("fraction");
});
