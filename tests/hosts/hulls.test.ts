import { ImportMeshAsync } from "@babylonjs/core/Loading/sceneLoader.js";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { follow } from "gunnery";
import { Group } from "three";
import { expect, test } from "vitest";
import { babylonHull } from "../../src/hosts/babylon.ts";
import { threeHull } from "../../src/hosts/three.ts";
import { expectNear } from "../support/assertions.ts";
import { glbOf, numbersOf, ROBOT_BOXES, robot } from "./model.ts";
import { babylonScene, HANDS, loadInThree, worldWith } from "./support.ts";

const GLB = await glbOf(robot());
const inThree = () => loadInThree(GLB);

function expectRobot({ defs }) {
  expect(defs.map(({ name }) => name)).toEqual(ROBOT_BOXES.map(({ name }) => name));
  expectNear(defs.map(numbersOf), ROBOT_BOXES.map(numbersOf), 1e-5);
}

test("a model loaded in three.js gets its boxes, wherever it stands", async () => {
  const model = await inThree();
  expectRobot(threeHull(model));
  new Group().add(model.rotateY(1).translateX(40)).rotateX(2);
  expectRobot(threeHull(model));
});

test.each(HANDS)("a model loaded in %s-handed Babylon gets the same", async (_, sign) => {
  const scene = babylonScene(sign);
  const loaded = await ImportMeshAsync(GLB, scene, { pluginExtension: ".glb" });
  expectRobot(babylonHull(loaded));
  const [root] = loaded.meshes;
  expectRobot(babylonHull(root));
  root.parent = new TransformNode("holder", scene);
  root.parent.position.set(3, 2, 1);
  root.parent.rotation.y = 1;
  expectRobot(babylonHull(root.parent));
});

test("the hull lies on a scaled model that faces backward, when followed the same way", async () => {
  const model = await inThree();
  model.scale.setScalar(2);
  model.position.y = 100;
  const { world, entity } = worldWith(threeHull(model, { forward: "-z", maxHp: 3 }).defs);
  follow(entity, model, { forward: "-z" });
  expect(world.raycast([30, 100, 0], [-1, 0, 0], 50)).toMatchObject({ part: "gun.001", distance: expect.closeTo(12) });
  expect(entity.get("Parts").totalHp()).toBe(12);
});

test("what is no model is refused", () => {
  expect(() => threeHull(new Group())).toThrow(/no meshes/);
  expect(() => threeHull({ scene: new Group() })).toThrow(/gltf.scene/);
  expect(() => babylonHull({})).toThrow(/Babylon.js node/);
});
