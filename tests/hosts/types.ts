// Never run: `npm run lint` checks that each library's own types fit the calls that take them.
import type { AssetContainer } from "@babylonjs/core/assetContainer.js";
import type { Bone } from "@babylonjs/core/Bones/bone.js";
import type { Camera } from "@babylonjs/core/Cameras/camera.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { Scene } from "@babylonjs/core/scene.js";
import RAPIER from "@dimforge/rapier3d-compat";
import type * as THREE from "three";
import { babylonHull, babylonRaycast } from "../../src/hosts/babylon.ts";
import { rapierRaycast } from "../../src/hosts/rapier.ts";
import { threeHull, threeRaycast } from "../../src/hosts/three.ts";
import { createWorld, type Entity, follow, poseOf } from "../../src/index.ts";

export function inThree(model: THREE.Group, head: THREE.Bone, camera: THREE.PerspectiveCamera): void {
  const world = createWorld({}, { raycast: threeRaycast([model], { filter: (object) => object.visible }) });
  follow(world.createEntity("A", { components: { Parts: threeHull(model) } }), model, { parts: { head } });
  world.teleport("A", poseOf(camera, { forward: "-z" }));
}

export function inBabylon(scene: Scene, model: AssetContainer, mesh: Mesh, head: Bone, camera: Camera): void {
  const world = createWorld({}, { raycast: babylonRaycast(scene, { filter: (node) => node !== mesh }) });
  follow(world.createEntity("A", { components: { Parts: babylonHull(model) } }), mesh, { parts: { head } });
  world.teleport("A", poseOf(camera));
}

export function inRapier(entity: Entity, physics: RAPIER.World, body: RAPIER.RigidBody): void {
  createWorld(
    {},
    { raycast: rapierRaycast(RAPIER, physics, { filter: (collider) => !collider.parent()?.isDynamic() }) },
  );
  follow(entity, body, { parts: { hand: body.collider(0) } });
}
