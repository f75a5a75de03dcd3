import { Bone } from "@babylonjs/core/Bones/bone.js";
import { Skeleton } from "@babylonjs/core/Bones/skeleton.js";
import { LoadAssetContainerAsync } from "@babylonjs/core/Loading/sceneLoader.js";
import { Matrix, Quaternion, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { createWorld, follow } from "gunnery";
import * as THREE from "three";
import { describe, expect, test } from "vitest";
import { babylonHull } from "../../src/hosts/babylon.ts";
import { threeHull } from "../../src/hosts/three.ts";
import { folderWith, gunnery } from "../cli/support.ts";
import { expectNear } from "../support/assertions.ts";
import { pointOf } from "../support/running.ts";
import { figure, LIMBS } from "./figure.ts";
import { glbOf } from "./model.ts";
import { babylonScene, HANDS, loadInThree } from "./support.ts";

const GLB = await glbOf(figure());
const QUARTER = Math.PI / 2;

function character(Parts) {
  const world = createWorld({ T: { components: { Health: { hp: 100 }, Parts } } }, { strict: true });
  return { world, entity: world.getEntity("T") };
}

function expectHit(world, from, direction, part, at) {
  const hit = world.raycast(from, direction, 20);
  expect(hit?.part).toBe(part);
  expectNear(pointOf(hit), at, 0.015);
}

function expectStanding(world) {
  expectHit(world, [0, 9, 0], [0, -1, 0], "head", [0, 1.8, 0]);
  expectHit(world, [0.7, 9, 0], [0, -1, 0], "arm.l", [0.7, 1.48, 0]);
  expectHit(world, [0.1, 0.3, 9], [0, 0, -1], "leg", [0.1, 0.3, 0.08]);
  expectHit(world, [-9, 1.2, 0.1], [1, 0, 0], "hips", [-0.25, 1.2, 0.1]);
}

/** A quarter turn about the shoulder, at (0.25, 1.4, 0), with the whole figure 30 along Z. */
function expectArmRaised(world) {
  expectHit(world, [9, 1.9, 30], [-1, 0, 0], "arm.l", [0.33, 1.9, 30]);
  expectHit(world, [0, 9, 30], [0, -1, 0], "head", [0, 1.8, 30]);
  expect(world.raycast([0.7, 9, 30], [0, -1, 0], 20)).toBeNull();
}

async function inThree() {
  const model = await loadInThree(GLB);
  const arm = model.getObjectByName("arml");
  function raiseArm() {
    const axis = new THREE.Vector3(0, 0, 1).applyQuaternion(arm.getWorldQuaternion(new THREE.Quaternion()).invert());
    arm.rotateOnAxis(axis, QUARTER);
    model.position.z = 30;
  }
  return { model, raiseArm, hull: () => threeHull(model, { bones: true }) };
}

async function inBabylon(sign) {
  const scene = babylonScene(sign);
  const container = await LoadAssetContainerAsync(GLB, scene, { pluginExtension: ".glb" });
  // A copy, as a game makes for each enemy. Its nodes are renamed, and its bones are not.
  const [model] = container.instantiateModelsToScene().rootNodes;
  const arm = model.getDescendants().find(({ name }) => name === "Clone of arm.l") as TransformNode;
  function raiseArm() {
    const axis = Vector3.TransformNormal(new Vector3(0, 0, 1), Matrix.Invert(arm.computeWorldMatrix(true)));
    arm.rotationQuaternion.multiplyInPlace(Quaternion.RotationAxis(axis.normalize(), QUARTER));
    model.position.z = 30;
  }
  return { model, raiseArm, hull: () => babylonHull(model, { bones: true }) };
}

const printed = () => JSON.parse(gunnery(["hull", "m.glb", "--bones"], folderWith({ "m.glb": GLB })).stdout);

describe.each([
  ["three.js", inThree],
  ...HANDS.map(([hand, sign]) => [`${hand}-handed Babylon`, () => inBabylon(sign)]),
])("a character in %s", (_, load) => {
  test("gets a shared part for each big bone, small to big, and none for its sword", async () => {
    const hull = (await load()).hull();
    expect(hull.shared).toBe(true);
    expect(hull.defs.map(({ name, bone, maxHp }) => [name, bone, maxHp])).toEqual(
      ["arm.l", "head", "leg", "hips"].map((name) => [name, name, undefined]),
    );
    expectStanding(character(hull).world);
  });

  test("moves its parts with its bones, before anything is rendered", async () => {
    const { model, raiseArm, hull } = await load();
    const { world, entity } = character(hull());
    follow(entity, model);
    expectStanding(world);
    raiseArm();
    world.update(0.1);
    expectArmRaised(world);
  });

  test("may be followed in another pose than it was fitted in, and again after a save", async () => {
    const [standing, raised] = [await load(), await load()];
    raised.raiseArm();
    const { world, entity } = character(standing.hull());
    follow(entity, raised.model);
    expectArmRaised(world);
    const saved = createWorld(world.serialize());
    follow(saved.getEntity("T"), standing.model);
    expectStanding(saved);
  });

  test("takes the hull that the command line prints", async () => {
    const { model, raiseArm } = await load();
    const { world, entity } = character(printed());
    expectStanding(world);
    raiseArm();
    follow(entity, model);
    expectArmRaised(world);
  });
});

test("a scaled character that faces backward is hit where it is drawn", async () => {
  const { model } = await inThree();
  model.scale.setScalar(2);
  const { world, entity } = character(threeHull(model, { bones: true, forward: "-z" }));
  follow(entity, model, { forward: "-z" });
  expect(world.raycast([1.4, 9, 0], [0, -1, 0], 20)).toMatchObject({ part: "arm.l", y: expect.closeTo(2.96, 1) });
});

test.each(HANDS)("bones with no nodes, in %s-handed Babylon, lie in the axes of their mesh", (_, sign) => {
  const scene = babylonScene(sign);
  const mesh = CreateBox("arm", { width: 2, height: 0.5, depth: 0.1 }, scene);
  mesh.setVerticesData("matricesIndices", Array(96).fill(0));
  mesh.setVerticesData("matricesWeights", Array(24).fill([1, 0, 0, 0]).flat());
  mesh.skeleton = new Skeleton("s", "s", scene);
  const bone = new Bone("shoulder", mesh.skeleton, null, Matrix.Translation(-sign, 0, 0));
  mesh.parent = new TransformNode("model", scene);
  mesh.position.y = 5;
  const { world, entity } = character(babylonHull(mesh.parent, { bones: true }));
  follow(entity, mesh.parent);
  bone.rotationQuaternion = Quaternion.RotationAxis(new Vector3(0, 0, 1), sign * QUARTER);
  world.update(0.1);
  expectHit(world, [-1, 9, 0], [0, -1, 0], "shoulder", [-1, 7, 0]);
});

/** One geometry along Y, whose weight passes evenly from a bone at its foot to one at its top. */
function skinnedAlongY(geometry, height) {
  const { position } = geometry.attributes;
  const shares = Array.from({ length: position.count }, (_, at) => position.getY(at) / height + 0.5);
  const attribute = (valuesOf) => new THREE.Float32BufferAttribute(shares.flatMap(valuesOf), 4);
  geometry.setAttribute(
    "skinIndex",
    attribute(() => [0, 1, 0, 0]),
  );
  geometry.setAttribute(
    "skinWeight",
    attribute((share) => [1 - share, share, 0, 0]),
  );
  const bones = ["lower", "upper"].map((name) => Object.assign(new THREE.Bone(), { name }));
  const mesh = new THREE.SkinnedMesh(geometry).add(bones[0].add(bones[1]));
  mesh.bind(new THREE.Skeleton(bones));
  return mesh;
}

test("a tube with no rings between its ends becomes two capsules, with no gap between them", () => {
  const hull = threeHull(skinnedAlongY(new THREE.CylinderGeometry(0.1, 0.1, 2, 24, 1, true), 2), { bones: true });
  expect(hull.defs).toMatchObject(Array(2).fill({ shape: "capsule", radius: expect.closeTo(0.1, 2) }));
  const { world } = character(hull);
  const partAt = (y) => world.raycast([0.08, y, 5], [0, 0, -1], 9)?.part;
  expect([-1.2, -0.9, 0.9, 1.2].map(partAt)).toEqual([undefined, "lower", "upper", undefined]);
  for (let y = -0.3; y < 0.3; y += 0.01) expect(partAt(y)).toBeDefined();
});

test("a ball becomes a round part of its own size", () => {
  const [def, ...others] = threeHull(skinnedAlongY(new THREE.SphereGeometry(0.5).translate(0, 4, 0), 10), {
    bones: true,
  }).defs;
  expect(others).toEqual([]);
  expectNear([def.center, def.radius, def.halfHeight ?? 0], [0, 4, 0, 0.5, 0], 0.01);
});

const beads = (count, nameOf, parentOf) =>
  Array.from({ length: count }, (_, at) => {
    const center = [at % 6, Math.floor(at / 6), 0];
    return { name: nameOf(at), parent: parentOf(at), joint: center, center, half: [0.4, 0.4, 0.3 + at / 1000] };
  });

test.each([
  ["a chain", (at) => `b${at - 1}`],
  ["bones with no parents", () => undefined],
])("%s of 30 gets 24 parts, which still cover every bone's skin", async (_, parentOf) => {
  const limbs = beads(30, (at) => `b${at}`, parentOf);
  const hull = threeHull(await loadInThree(await glbOf(figure(limbs))), { bones: true });
  expect(hull.defs).toHaveLength(24);
  const { world } = character(hull);
  for (const { center } of limbs) expect(world.raycast([center[0], center[1], 5], [0, 0, -1], 9)).not.toBeNull();
});

test("a part written by hand rides on the node that it names, from where it is", () => {
  const neck = Object.assign(new THREE.Group().translateY(1), { name: "neck" });
  const { world, entity } = character({
    defs: [{ name: "head", bone: "neck", shape: "sphere", radius: 0.1, center: [0, 2, 0] }],
  });
  follow(entity, new THREE.Group().add(neck));
  neck.rotateZ(-QUARTER);
  world.update(0.1);
  expectHit(world, [1, 9, 0], [0, -1, 0], "head", [1, 1.1, 0]);
});

test("an object with no bones carries a character as it stands", async () => {
  const { world, entity } = character((await inThree()).hull());
  follow(entity, new THREE.PerspectiveCamera());
  world.update(0.1);
  expectStanding(world);
});

test("a bone that the model lacks is named, and nothing changes", async () => {
  const { model, hull } = await inThree();
  const { world, entity } = character({ defs: [{ ...hull().defs[1], bone: "haed" }] });
  const before = world.serialize();
  expect(() => follow(entity, model.translateX(3))).toThrow(/bone "haed".*did you mean "head"/);
  expect(world.serialize()).toEqual(before);
});

test.each([
  ["a bone with no name", () => figure([{ ...LIMBS[0], name: "" }]), /no name/],
  [
    "two bones of one name",
    () =>
      figure(
        beads(
          2,
          () => "twin",
          () => undefined,
        ),
      ),
    /several bones named "twin"/,
  ],
])("a model with %s is refused", async (_, build, message) => {
  const model = await loadInThree(await glbOf(build()));
  expect(() => threeHull(model, { bones: true })).toThrow(message);
});

test("bones need a skin, and take no maxHp", async () => {
  expect(() => threeHull(new THREE.Mesh(new THREE.BoxGeometry()), { bones: true })).toThrow(/no skinned mesh/);
  const { model } = await inThree();
  expect(() => threeHull(model, { bones: true, maxHp: 5 })).toThrow(/Health/);
});
