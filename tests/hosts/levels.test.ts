// The same level in each library must stop and turn rounds alike.
import "@babylonjs/core/Meshes/instancedMesh.js";
import "@babylonjs/core/Meshes/thinInstanceMesh.js";
import { Matrix, Quaternion } from "@babylonjs/core/Maths/math.vector.js";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import RAPIER from "@dimforge/rapier3d-compat";
import fc from "fast-check";
import { createWorld } from "gunnery";
import * as THREE from "three";
import { MeshBVH } from "three-mesh-bvh";
import { describe, expect, test } from "vitest";
import { attachBabylon, babylonRaycast } from "../../src/hosts/babylon.ts";
import { rapierRaycast } from "../../src/hosts/rapier.ts";
import { attachThree, threeRaycast } from "../../src/hosts/three.ts";
import { between, forAll, pointWithin, vectorOfLength } from "../support/arbitraries.ts";
import { expectNear } from "../support/assertions.ts";
import { motionOf, pointOf, position, record, simulate } from "../support/running.ts";
import { body, shot } from "../support/scenes.ts";
import { add, length, quaternionOf, scale, subtract, turn, unit } from "../support/vectors.ts";
import { babylonScene, point } from "./support.ts";

await RAPIER.init();

const box = (name, at, half, rotation = [0, 0, 0]) => ({ name, at, half, rotation });

function inThree(boxes, hasTree) {
  const meshes = boxes.map(({ name, at, half, rotation }) => {
    const mesh = Object.assign(new THREE.Mesh(new THREE.BoxGeometry(2, 2, 2, 3, 3, 3)), { name });
    if (hasTree) mesh.geometry.boundsTree = new MeshBVH(mesh.geometry);
    mesh.position.fromArray(at);
    mesh.scale.fromArray(half);
    mesh.quaternion.copy(quaternionOf(rotation));
    return mesh;
  });
  return threeRaycast(new THREE.Group().add(...meshes));
}

function inBabylon(boxes, sign) {
  const scene = babylonScene(sign);
  for (const { name, at, half, rotation } of boxes) {
    const mesh = CreateBox(name, { size: 2 }, scene);
    const { x, y, z, w } = quaternionOf(rotation);
    mesh.position.set(sign * at[0], at[1], at[2]);
    mesh.scaling.fromArray(half);
    mesh.rotationQuaternion = new Quaternion(x, sign * y, sign * z, w);
  }
  return babylonRaycast(scene);
}

function inRapier(boxes) {
  const physics = new RAPIER.World({ x: 0, y: 0, z: 0 });
  for (const { name, at, half, rotation } of boxes) {
    const shape = RAPIER.ColliderDesc.cuboid(...half).setTranslation(...at);
    physics.createCollider(shape.setRotation(quaternionOf(rotation))).name = name;
  }
  physics.createCollider(RAPIER.ColliderDesc.ball(500).setSensor(true));
  physics.step();
  return rapierRaycast(RAPIER, physics, { id: ({ name }) => name });
}

/** From a box to a point, and zero inside. */
function offsetFrom({ at, half, rotation }, where) {
  const local = turn(subtract(where, at), scale(rotation, -1));
  const outside = local.map((value, axis) => Math.sign(value) * Math.max(0, Math.abs(value) - half[axis]));
  return turn(outside, rotation);
}

const ROOM = [0, 1, 2].flatMap((axis) =>
  [-6, 6].map((side) => {
    const along = (own, other) => [0, 1, 2].map((each) => (each === axis ? own : other));
    return box(`wall${axis}`, along(side, 0), along(1, 8));
  }),
);

describe.each([
  ["three.js", (boxes) => inThree(boxes, false), 1e-6],
  ["three-mesh-bvh", (boxes) => inThree(boxes, true), 1e-6],
  ["left-handed Babylon", (boxes) => inBabylon(boxes, -1), 1e-5],
  ["right-handed Babylon", (boxes) => inBabylon(boxes, 1), 1e-5],
  ["Rapier", inRapier, 3e-3],
])("a level in %s", (_, levelOf, tolerance) => {
  test("is first touched where tiny steps say, on faces, edges and corners", () => {
    const block = box("block", [3, 1, -2], [0.5, 2, 1], [0.3, 0.9, -0.4]);
    const raycast = levelOf([block]);
    const radii = fc.oneof(fc.constant(0), between(0.01, 1));
    let hits = 0;
    forAll(fc.tuple(vectorOfLength(between(4, 9)), pointWithin(2.5), radii), 300, ([start, end, radius]) => {
      const [from, travel] = [add(block.at, start), subtract(end, start)];
      const offsetAt = (fraction) => offsetFrom(block, add(from, scale(travel, fraction)));
      const hit = raycast(point(from), point(add(from, travel)), radius);
      const before = Array.from({ length: 200 }, (_, at) => length(offsetAt(((hit?.fraction ?? 1) * at) / 200)));
      expect(Math.min(...before)).toBeGreaterThan(Math.max(0, radius - tolerance));
      if (!hit) return;
      hits++;
      expect(hit.id).toBe("block");
      expectNear(length(offsetAt(hit.fraction)), radius, tolerance);
      if (radius > 0.1) expectNear(pointOf(hit.normal), unit(offsetAt(hit.fraction)), 30 * tolerance);
    });
    expect(hits).toBeGreaterThan(80);
  });

  test("stops a round at the nearer wall, and turns one like a mirror", () => {
    const raycast = levelOf([box("far", [21, 0, 0], [1, 50, 50]), box("near", [11, 0, 0], [1, 50, 50])]);
    const round = { velocity: [400, 0, 300], radius: 0.5 };
    const world = createWorld({ A: shot(round), B: shot({ ...round, Ricochet: {} }) }, { raycast });
    const [blocks, bounces] = ["bullet.blocked", "bullet.ricochet"].map((name) => record(world, name));
    world.update(0.1);
    expect(blocks).toMatchObject([{ bulletId: "A", obstacleId: "near" }]);
    expectNear(pointOf(blocks[0]), [9.5, 0, 7.125], tolerance);
    expectNear(bounces.map(motionOf), [-400, 0, 300], 500 * tolerance);
    expectNear(position(world, "B"), [-21, 0, 30], 0.001 + 50 * tolerance);
  });

  test("is met by an endless ray of the world's", () => {
    const hit = createWorld({}, { raycast: levelOf(ROOM) }).raycast([1, 2, 3], [0, -1, 0]);
    expect(hit.entityId).toBe("wall1");
    expectNear([hit.distance, hit.ny], [7, 1], tolerance);
  });

  test.each([0, 0.2])("lets no bouncing round of radius %d out of a room, straight or falling", (radius) => {
    const raycast = levelOf(ROOM);
    forAll(fc.tuple(vectorOfLength(between(1, 200)), fc.boolean()), 16, ([velocity, falls]) => {
      const Ricochet = { bounces: 1e4, restitution: falls ? 0.5 : 1 };
      const world = createWorld(
        { R: shot({ velocity, radius, Ricochet, ...(falls && { Ballistic: {} }) }) },
        { raycast },
      );
      const ends = record(world, "bullet.ended");
      simulate(world, 5, 20);
      expect(ends).toEqual([]);
      expect(Math.max(...position(world, "R").map(Math.abs))).toBeLessThan(5.01 - radius);
    });
  });
});

const depthAt = (raycast, x) => {
  const hit = raycast({ x, y: 0, z: 0 }, { x, y: 0, z: 100 }, 0);
  return hit && Number((100 * hit.fraction).toFixed(4));
};
const withDrawnBox = () => createWorld({ Box: body({ at: [0, 0, 3], MeshPrimitive: { primitive: "box" } }) });

test("three.js: instances, moved meshes and filters count, and Gunnery's own drawing does not", () => {
  const instances = new THREE.InstancedMesh(new THREE.BoxGeometry(2, 2, 2), undefined, 2).translateZ(10);
  instances.setMatrixAt(1, new THREE.Matrix4().makeTranslation(5, 0, 10));
  const glass = new THREE.Group().add(new THREE.Mesh(new THREE.PlaneGeometry(99, 99))).translateZ(1);
  const scene = new THREE.Scene().add(instances, glass);
  attachThree(withDrawnBox(), scene).draw();
  const raycast = threeRaycast(scene, { filter: (object) => object !== glass });
  expect([0, 5, -5].map((x) => depthAt(raycast, x))).toEqual([9, 19, null]);
  instances.translateX(-5).updateMatrixWorld();
  expect([0, 5, -5].map((x) => depthAt(raycast, x))).toEqual([19, null, 9]);
});

test("Babylon: instances, thin instances and moved meshes count, and disabled ones and our drawing do not", () => {
  const scene = babylonScene(-1);
  const mesh = CreateBox("box", { size: 2 }, scene);
  mesh.position.z = 10;
  mesh.createInstance("copy").position.set(-5, 0, 20);
  const matrices = [Matrix.Translation(5, 0, 30), Matrix.Translation(0, 0, 40)].flatMap(({ m }) => [...m]);
  CreateBox("thin", { size: 2 }, scene).thinInstanceSetBuffer("matrix", Float32Array.from(matrices));
  attachBabylon(withDrawnBox(), scene).draw();
  const raycast = babylonRaycast(scene);
  expect([0, 5, -5].map((x) => depthAt(raycast, x))).toEqual([9, 19, 29]);
  mesh.position.z = 12;
  mesh.computeWorldMatrix(true);
  expect(depthAt(raycast, 0)).toBe(11);
  mesh.setEnabled(false);
  expect(depthAt(raycast, 0)).toBe(39);
});

test("Rapier: an id leads back to its collider", () => {
  const physics = new RAPIER.World({ x: 0, y: 0, z: 0 });
  const colliders = [9, 5, 7].map((z) => physics.createCollider(RAPIER.ColliderDesc.ball(0.5).setTranslation(0, 0, z)));
  physics.step();
  const raycast = rapierRaycast(RAPIER, physics, { filter: (collider) => collider !== colliders[1] });
  expect(physics.getCollider(Number(raycast(point([0, 0, 0]), point([0, 0, 20]), 0).id))).toBe(colliders[2]);
});

test("Rapier: a filter's answer counts as it does for meshes", () => {
  const physics = new RAPIER.World({ x: 0, y: 0, z: 0 });
  physics.createCollider(RAPIER.ColliderDesc.ball(1).setTranslation(0, 0, 10));
  physics.step();
  const isSolidFor = (answer) => depthAt(rapierRaycast(RAPIER, physics, { filter: () => answer }), 0) !== null;
  expect([true, "wall", false, undefined, null, 0].map(isSolidFor)).toEqual([true, true, false, false, false, false]);
});

test("Rapier: a version whose casts go wrong is refused", () => {
  const physics = new RAPIER.World({ x: 0, y: 0, z: 0 });
  const castIn = (version) => () => rapierRaycast({ ...RAPIER, version: () => version }, physics);
  for (const old of ["0.9.0", "0.13.1"]) expect(castIn(old)).toThrow(`Rapier 0.14 or later, not ${old}`);
  for (const recent of ["0.14.0", "1.0.0"]) expect(castIn(recent)).not.toThrow();
});
