// A three.js game that owns its level, its dummies and its camera. Gunnery adds the gun, the hits and the damage.
import { createWorld, follow } from "gunnery";
import { threeRaycast } from "gunnery/three";
import * as THREE from "three";
import { MeshBVH } from "three-mesh-bvh";

const DUMMY = [
  { name: "head", shape: "sphere", center: [0, 1.7, 0], radius: 0.18, maxHp: 1, critical: true },
  { name: "trunk", shape: "capsule", center: [0, 0.78, 0], radius: 0.28, halfHeight: 0.48, maxHp: 4, critical: true },
];

function addMesh(parent, name, geometry, color, position) {
  const mesh = new THREE.Mesh(geometry, new THREE.MeshStandardMaterial({ color }));
  Object.assign(mesh, { name, castShadow: true, receiveShadow: true }).position.set(...position);
  parent.add(mesh);
  return mesh;
}

function buildLevel() {
  const level = new THREE.Group();
  addMesh(level, "floor", new THREE.BoxGeometry(40, 1, 60), "#b9a77e", [0, -0.5, -10]);
  addMesh(level, "backstop", new THREE.BoxGeometry(40, 5, 1), "#7d8591", [0, 2.5, -22]);
  addMesh(level, "cover", new THREE.BoxGeometry(4, 1.4, 0.4), "#8a5a3c", [0, 0.7, -9]);
  for (const x of [-4, 4]) addMesh(level, "pillar", new THREE.CylinderGeometry(0.4, 0.4, 4), "#d8d4c8", [x, 2, -8]);
  for (const { geometry } of level.children) geometry.boundsTree = new MeshBVH(geometry);
  return level;
}

function addDummy(world, scene, id, x, z) {
  const dummy = new THREE.Group();
  scene.add(dummy);
  dummy.position.set(x, 0, z);
  addMesh(dummy, "trunk", new THREE.CapsuleGeometry(0.28, 0.96, 6, 16), "#2f6fd0", [0, 0.78, 0]);
  const head = addMesh(dummy, "head", new THREE.SphereGeometry(0.18), "#ff5a3c", [0, 1.7, 0]);
  const entity = world.createEntity(id, { components: { Parts: { defs: DUMMY } } });
  follow(entity, dummy, { parts: { head } });
  return { entity, dummy, head, x, downUntil: 0 };
}

export function createRange() {
  const level = buildLevel();
  const scene = new THREE.Scene().add(level);
  const camera = new THREE.PerspectiveCamera(50);
  camera.position.set(0, 1.7, 0);

  const gun = { fireRate: 8, bulletSpeed: 300, spread: 0, muzzle: [0, 0, 0.5] };
  const world = createWorld({ Player: { components: { MachineGun: gun } } }, { raycast: threeRaycast(level) });
  follow(world.getEntity("Player"), camera, { forward: "-z" });
  const dummies = [-5, 0, 5].map((x, at) => addDummy(world, scene, `dummy${at}`, x, x === 0 ? -10 : -13));

  const score = { kills: 0, headshots: 0 };
  world.on("wingman.ship.destroyed", ({ entityId, part }) => {
    score.kills++;
    if (part === "head") score.headshots++;
    dummies.find(({ entity }) => entity.id === entityId).downUntil = world.time + 2;
  });

  function frame(seconds) {
    for (const { entity, dummy, head, x, downUntil } of dummies) {
      if (entity.hasTag("dead") && world.time > downUntil) world.revive(entity.id);
      dummy.visible = !entity.hasTag("dead");
      dummy.position.x = x + 1.5 * Math.sin(0.8 * world.time);
      head.position.x = 0.1 * Math.sin(3 * world.time);
    }
    world.advance(seconds);
  }

  return { world, scene, camera, dummies, score, frame, trigger: world.getEntity("Player").get("MachineGun") };
}
