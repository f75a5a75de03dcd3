// The arena: slow rounds in a level of meshes. A hundred guns turn, and each fires once a step.
import { threeRaycast } from "gunnery/three";
import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { MeshBVH } from "three-mesh-bvh";
import { gunnery, timeInTurns } from "./timing.mjs";
import { STEP } from "./workload.mjs";

const [GUNS, SPEED, SECONDS] = [100, 20, 2];
const SLOTS = 128 * GUNS;
const [WEST, NORTH, WIDTH, DEPTH] = [-60, -36, 107, 88];

function randomFrom(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** A walled yard with partitions and crates, of about 2,250 triangles. */
export function buildYard() {
  const random = randomFrom(7);
  const [x, z] = [WEST + WIDTH / 2, NORTH + DEPTH / 2];
  const boxes = [
    new THREE.BoxGeometry(WIDTH, 1, DEPTH, 16, 1, 16).translate(x, -0.5, z),
    ...[-1, 1].map((side) => new THREE.BoxGeometry(1, 6, DEPTH).translate(x + (side * WIDTH) / 2, 3, z)),
    ...[-1, 1].map((side) => new THREE.BoxGeometry(WIDTH, 6, 1).translate(x, 3, z + (side * DEPTH) / 2)),
  ];
  for (let at = 0; at < 87; at++) {
    const height = at % 2 ? 5 : 1;
    const box = new THREE.BoxGeometry(2 + 8 * random(), height, 1).rotateY(Math.PI * random());
    boxes.push(box.translate(WEST + WIDTH * random(), height / 2, NORTH + DEPTH * random()));
  }
  return new THREE.Mesh(mergeGeometries(boxes));
}

/** Only the shapes are wanted, and Node could not decode the pictures. */
async function loadLevel(bytes) {
  const loader = new GLTFLoader().register(() => ({ name: "no_textures", loadTexture: async () => null }));
  return (await loader.parseAsync(Uint8Array.from(bytes).buffer, "")).scene;
}

function treeOf(level) {
  const geometries = [];
  level.updateMatrixWorld(true);
  level.traverse(({ isMesh, geometry, matrixWorld }) => {
    if (isMesh) geometries.push(geometry.clone().applyMatrix4(matrixWorld));
  });
  return new MeshBVH(mergeGeometries(geometries));
}

function placeGuns(tree) {
  const random = randomFrom(1);
  const down = new THREE.Ray(undefined, new THREE.Vector3(0, -1, 0));
  const guns = [];
  for (let tries = 0; guns.length < GUNS; tries++) {
    if (tries > 1e5) throw new Error("The level has no floor for the guns.");
    const { x, z } = down.origin.set(WEST + WIDTH * random(), 1000, NORTH + DEPTH * random());
    const floor = tree.raycastFirst(down, THREE.DoubleSide)?.point.y;
    if (floor < 3) guns.push({ x, y: floor + 1.5, z, spin: 5 + 5 * random() });
  }
  return guns;
}

function sceneOf(guns) {
  const MachineGun = {
    isFiring: true,
    fireRate: 1 / STEP,
    bulletSpeed: SPEED,
    spread: 0,
    muzzle: [0, 0, 0],
    pool: "Rounds",
  };
  const scene = {
    Rounds: { components: { Pool: { size: SLOTS }, SpaceShooterBullet: {}, Lifetime: { remaining: SECONDS } } },
  };
  for (const [at, { spin, ...Transform6DOF }] of guns.entries()) {
    scene[`Gun${at}`] = { components: { Transform6DOF, Velocity6DOF: { wy: spin }, MachineGun } };
  }
  return scene;
}

/** Rounds packed in a typed array, each with one ray a step that goes no farther than the round does. */
function withRays(tree, guns) {
  const STRIDE = 6;
  const rounds = new Float64Array(STRIDE * SLOTS);
  const ray = new THREE.Ray();
  let [end, steps, blocked] = [0, 0, 0];
  function step() {
    for (const { x, y, z, spin } of guns) {
      const yaw = spin * steps * STEP;
      rounds.set([x, y, z, Math.sin(yaw), Math.cos(yaw), Math.round(SECONDS / STEP)], end);
      end += STRIDE;
    }
    steps++;
    for (let at = end - STRIDE; at >= 0; at -= STRIDE) {
      ray.origin.fromArray(rounds, at);
      ray.direction.set(rounds[at + 3], 0, rounds[at + 4]);
      const hit = tree.raycastFirst(ray, THREE.DoubleSide, 0, SPEED * STEP);
      rounds[at] += ray.direction.x * SPEED * STEP;
      rounds[at + 2] += ray.direction.z * SPEED * STEP;
      if (hit) blocked++;
      if (!hit && --rounds[at + 5] > 0) continue;
      rounds.copyWithin(at, end - STRIDE, end);
      end -= STRIDE;
    }
  }
  return { step, count: () => blocked, inFlight: () => end / STRIDE };
}

/** `glb` holds the bytes of a level to use in place of the yard. */
export async function timeArena(glb) {
  const level = glb ? await loadLevel(glb) : buildYard();
  const tree = treeOf(level);
  const guns = placeGuns(tree);
  const ours = (options) => () =>
    gunnery(sceneOf(guns), { event: "bullet.blocked", raycast: threeRaycast(level), ...options });
  const results = timeInTurns(
    { Gunnery: ours(), "Gunnery, no kernel": ours({ kernel: false }), "three-mesh-bvh": () => withRays(tree, guns) },
    4,
  );
  return { triangles: tree.geometry.index.count / 3, results };
}
