import { createWorld, follow } from "gunnery";
import { threeHull, threeRaycast } from "gunnery/three";
import * as THREE from "three";
import { buildYard } from "../support/arena.mjs";
import { printTable, printTarget, rounded } from "../support/output.mjs";
import { STEP } from "../support/workload.mjs";

export const title = "64 animated characters of 20 parts, firing hitscan rifles in a level of meshes";

const CHARACTERS = 64;
const [LIMBS, JOINTS] = [5, 4];
const [WARM_UP_FRAMES, TIMED_FRAMES] = [200, 400];

/** Five limbs of four bones, each with a box of skin. Every bone is a part, so none adds to three.js's side alone. */
function createFigure() {
  const model = new THREE.Group();
  const bones = [];
  const attributes = { position: [], skinIndex: [], skinWeight: [] };
  for (let at = 0; at < LIMBS * JOINTS; at++) {
    const bone = Object.assign(new THREE.Bone(), { name: `bone${at}` });
    if (at % JOINTS === 0) model.add(bone.rotateZ((2 * Math.PI * at) / (LIMBS * JOINTS)).translateY(0.1));
    else bones[at - 1].add(bone.translateY(0.25));
    bones.push(bone);
    bone.updateWorldMatrix(true, false);
    const box = new THREE.BoxGeometry(0.12, 0.25, 0.12).translate(0, 0.125, 0).toNonIndexed();
    const { array, count } = box.applyMatrix4(bone.matrixWorld).attributes.position;
    attributes.position.push(...array);
    attributes.skinIndex.push(...Array(count).fill([at, 0, 0, 0]).flat());
    attributes.skinWeight.push(...Array(count).fill([1, 0, 0, 0]).flat());
  }
  const mesh = new THREE.SkinnedMesh();
  for (const [name, values] of Object.entries(attributes)) {
    mesh.geometry.setAttribute(name, new THREE.Float32BufferAttribute(values, name === "position" ? 3 : 4));
  }
  mesh.bind(new THREE.Skeleton(bones));
  return { model: model.add(mesh), skeleton: mesh.skeleton };
}

/** Keys for each bone's place, turn and scale, as an exporter bakes them. */
function swingOf({ bones }) {
  const times = Array.from({ length: 31 }, (_, at) => at / 30);
  const keysOf = (valueAt) => times.flatMap((time) => valueAt(Math.sin(2 * Math.PI * time)).toArray());
  const turnOf = (swing) => new THREE.Quaternion().setFromAxisAngle(new THREE.Vector3(1, 0, 0), swing / 2);
  const tracks = bones.flatMap(({ name, position, quaternion, scale }) => [
    new THREE.VectorKeyframeTrack(
      `${name}.position`,
      times,
      keysOf(() => position),
    ),
    new THREE.QuaternionKeyframeTrack(
      `${name}.quaternion`,
      times,
      keysOf((swing) => turnOf(swing).premultiply(quaternion)),
    ),
    new THREE.VectorKeyframeTrack(
      `${name}.scale`,
      times,
      keysOf(() => scale),
    ),
  ]);
  return new THREE.AnimationClip("swing", 1, tracks);
}

const RIFLE = { pool: "Rays", fireRate: 10, spread: 0.02, latency: 0.1, isFiring: true, muzzle: [0, 0, 0.5] };
const RAYS = { components: { Pool: { size: CHARACTERS }, SpaceShooterBullet: {}, Hitscan: {} } };

function timeOf(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function run() {
  const level = buildYard();
  const world = createWorld({ Rays: RAYS }, { seed: 1, strict: true, history: 0.5, raycast: threeRaycast(level) });
  const counts = { "weapon.fired": 0, "bullet.hit": 0, "bullet.blocked": 0 };
  for (const name of Object.keys(counts)) world.on(name, () => counts[name]++);
  const scene = new THREE.Scene();
  const first = createFigure();
  const [Parts, clip] = [threeHull(first.model, { bones: true }), swingOf(first.skeleton)];
  const figures = Array.from({ length: CHARACTERS }, (_, at) => {
    const { model, skeleton } = createFigure();
    model.position.set(4 * (at % 8) - 20, 1.2, 4 * Math.floor(at / 8) - 10);
    scene.add(model.rotateY(at));
    // The shots are spread evenly over the frames, so that the median frame has its share.
    const MachineGun = { ...RIFLE, cooldown: at / CHARACTERS / RIFLE.fireRate };
    follow(world.createEntity(`Figure${at}`, { components: { Health: { hp: 1e9 }, Parts, MachineGun } }), model);
    const mixer = new THREE.AnimationMixer(model);
    mixer.clipAction(clip).play();
    return { model, skeleton, mixer: mixer.setTime(at / CHARACTERS) };
  });

  function animate() {
    for (const { model, mixer } of figures) {
      model.rotateY(STEP).translateZ(STEP);
      mixer.update(STEP);
    }
    scene.updateMatrixWorld();
    for (const { skeleton } of figures) skeleton.update();
  }

  const frames = Array.from({ length: WARM_UP_FRAMES + TIMED_FRAMES }, () => [
    timeOf(animate),
    timeOf(() => world.update(STEP)),
  ]);
  const medianOf = (side) =>
    Float64Array.from(frames.slice(WARM_UP_FRAMES), (frame) => frame[side]).sort()[TIMED_FRAMES / 2];
  const [three, gunnery] = [medianOf(0), medianOf(1)];
  const parts = `${CHARACTERS * Parts.defs.length} parts`;
  printTable([
    { [parts]: "three.js: mixers, matrices and skeletons", "ms a frame": rounded(three) },
    { [parts]: "Gunnery: follow, shots, hits and history", "ms a frame": rounded(gunnery) },
  ]);
  const [shots, hits, blocked] = Object.values(counts).map((count) => Math.round(count / world.time));
  console.log(`Each second: ${shots} shots, of which ${hits} hit a character and ${blocked} the level.`);
  printTarget("Gunnery's frame, against the animation", gunnery / three, { atMost: 2, unit: "×" });
}
