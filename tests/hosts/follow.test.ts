import { Bone } from "@babylonjs/core/Bones/bone.js";
import { Skeleton } from "@babylonjs/core/Bones/skeleton.js";
import { FreeCamera } from "@babylonjs/core/Cameras/freeCamera.js";
import { Matrix, Quaternion, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import RAPIER from "@dimforge/rapier3d-compat";
import fc from "fast-check";
import { createWorld, follow, poseOf } from "gunnery";
import * as THREE from "three";
import { describe, expect, test } from "vitest";
import { between, forAll, pointWithin, vectorOfLength } from "../support/arbitraries.ts";
import { expectNear } from "../support/assertions.ts";
import { pointOf, position, record, view } from "../support/running.ts";
import { blueprint, partDef } from "../support/scenes.ts";
import { leftWingOf, noseOf, quaternionOf, rotate, turn } from "../support/vectors.ts";
import { babylonScene, HANDS, worldWith } from "./support.ts";

await RAPIER.init();

const BLOCK = [partDef("block")];
const ARM = [partDef("arm", { center: [2, 0, 0], half: [1, 0.1, 0.1] })];
const QUARTER = Math.PI / 2;
const poseIn = (world) => view(world, "T", "Transform6DOF");

/** The arm lies along +X from a shoulder at x = 1. Raised about the shoulder, its top is at (1, 2, 0). */
function expectArmRaised(world, x = 0) {
  world.update(0.1);
  expectNear(pointOf(world.raycast([x + 1, 9, 0], [0, -1, 0], 20)), [x + 1, 2, 0], 1e-5);
  expect(world.raycast([x + 2.5, 9, 0], [0, -1, 0], 20)).toBeNull();
}

describe("a three.js object", () => {
  test("gives its place and turn through parents with scale", () => {
    const rotation = vectorOfLength(between(0, Math.PI));
    forAll(fc.tuple(rotation, rotation, pointWithin(9), between(0.1, 5)), 100, ([outer, inner, offset, scale]) => {
      const [parent, child] = [new THREE.Group(), new THREE.Group()];
      parent.add(child).quaternion.copy(quaternionOf(outer));
      parent.scale.setScalar(scale);
      child.quaternion.copy(quaternionOf(inner));
      child.position.fromArray(offset).divideScalar(scale);
      const pose = poseOf(child);
      expectNear(pointOf(pose), turn(offset, outer));
      expectNear(rotate([1, 2, 3], pose.q), turn(turn([1, 2, 3], inner), outer));
    });
  });

  test("is joined with no sweep, and swept from then on, until that is stopped", () => {
    const { world, entity } = worldWith(BLOCK);
    const hits = record(world, "bullet.hit");
    const object = new THREE.Object3D().translateX(20);
    world.fire("Shots", { position: [10, 0, 0], velocity: [0, 0, 0.001] });
    const stop = follow(entity, object);
    world.update(0.1);
    expect(hits).toHaveLength(0);
    object.position.x = 0;
    world.update(0.1);
    expect(hits).toHaveLength(1);
    stop();
    object.position.x = 7;
    world.update(0.1);
    expectNear(position(world, "T"), [0, 0, 0]);
  });

  test.each([["-z"], ["-Z"], [[0, 0, -1]], [{ x: 0, y: 0, z: -2 }]])("aims as a camera looks, given %j", (forward) => {
    const camera = new THREE.PerspectiveCamera();
    camera.lookAt(3, 0, 4);
    const pose = poseOf(camera, { forward });
    expectNear([noseOf(pose), rotate([0, 1, 0], pose.q)], [0.6, 0, 0.8, 0, 1, 0]);
  });

  test("carries a part on a bone, from where the part was", () => {
    const { world, entity } = worldWith(ARM);
    const shoulder = new THREE.Bone().translateX(1).rotateX(0.7);
    const model = new THREE.Group().add(shoulder);
    follow(entity, model, { parts: { arm: shoulder } });
    shoulder.rotateOnWorldAxis(new THREE.Vector3(0, 0, 1), QUARTER);
    model.position.x = 30;
    expectArmRaised(world, 30);
  });
});

describe.each(HANDS)("a node of a %s-handed Babylon scene", (_, sign) => {
  const toWorld = ({ x, y, z }) => [sign * x, y, z];

  test("is where the renderer would draw the entity", () => {
    const { world, entity } = worldWith(BLOCK);
    const node = new TransformNode("ship", babylonScene(sign));
    follow(entity, node);
    node.position.set(1, 2, 3);
    node.rotation.set(0.3, 1, -0.6);
    world.update(0.1);
    expectNear(position(world, "T"), [sign, 2, 3], 1e-6);
    expectNear(noseOf(poseIn(world)), toWorld(node.getDirection(new Vector3(0, 0, 1))), 1e-6);
    expectNear(leftWingOf(poseIn(world)), toWorld(node.getDirection(new Vector3(sign, 0, 0))), 1e-6);
    node.dispose();
    node.position.y = 9;
    world.update(0.1);
    expectNear(position(world, "T"), [sign, 2, 3], 1e-6);
  });

  test("aims as a camera looks", () => {
    const camera = new FreeCamera("eye", new Vector3(1, 0, 0), babylonScene(sign));
    const forward = sign > 0 ? "-z" : "+z";
    poseOf(camera);
    camera.setTarget(new Vector3(4, 0, 4));
    expectNear([pointOf(poseOf(camera)), noseOf(poseOf(camera, { forward }))], [sign, 0, 0, sign * 0.6, 0, 0.8], 1e-3);
  });

  test("carries a part on a bone that has no node", () => {
    const { world, entity } = worldWith(ARM);
    const scene = babylonScene(sign);
    const mesh = new TransformNode("model", scene);
    const shoulder = new Bone("shoulder", new Skeleton("s", "s", scene), null, Matrix.Translation(sign, 0, 0));
    follow(entity, mesh, { parts: { arm: shoulder } });
    shoulder.rotationQuaternion = Quaternion.RotationAxis(new Vector3(0, 0, 1), sign * QUARTER);
    mesh.position.x = sign * 30;
    expectArmRaised(world, 30);
  });
});

test("a Rapier body is followed until it is removed", () => {
  const { world, entity } = worldWith(BLOCK);
  const physics = new RAPIER.World({ x: 0, y: 0, z: 0 });
  const body = physics.createRigidBody(RAPIER.RigidBodyDesc.kinematicPositionBased());
  follow(entity, body);
  body.setNextKinematicTranslation({ x: 1, y: 2, z: 3 });
  body.setNextKinematicRotation(quaternionOf([0, QUARTER, 0]));
  physics.step();
  world.update(0.1);
  physics.removeRigidBody(body);
  world.update(0.1);
  expectNear([position(world, "T"), noseOf(poseIn(world))], [1, 2, 3, 1, 0, 0], 1e-5);
});

test("following ends with the entity's life, and does not reach its slot's next", () => {
  const world = createWorld({ Mobs: blueprint({ size: 1 }) });
  const first = world.acquire("Mobs");
  follow(first, new THREE.Object3D().translateX(5));
  world.removeEntity(first);
  const second = world.acquire("Mobs", { x: 1 });
  world.update(0.1);
  expect([second.get("Transform6DOF").x, second.has("Kinematic")]).toEqual([1, false]);
});

test("a wrong call says why, and changes nothing", () => {
  const { world, entity } = worldWith(ARM);
  const object = new THREE.Object3D().translateX(5);
  const before = world.serialize();
  expect(() => follow(entity, { position: [0, 0, 0] })).toThrow(/three.js object/);
  expect(() => follow(entity, object, { forward: "back" })).toThrow(/forward/);
  expect(() => follow(entity, object, { parts: { arn: object } })).toThrow(/did you mean "arm"/);
  expect(() => follow(entity, object, { parts: { arm: undefined } })).toThrow(/"arm"/);
  expect(() => follow(world.getEntity("Shots"), object)).toThrow(/in play/);
  expect(() => follow(entity, new THREE.Object3D().translateX(Number.NaN))).toThrow(/finite/);
  expect(world.serialize()).toEqual(before);
});
