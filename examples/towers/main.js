import { BoxGeometry, Mesh, MeshStandardMaterial, PerspectiveCamera, Raycaster, Scene } from "three";
import { pointerOf, show } from "../stage.js";
import { ROAD } from "./creeps.js";
import { createGame } from "./game.js";

const KINDS = { Digit1: "mortar", Digit2: "beam", Digit3: "missiles" };

const { world, score, build, outcome } = createGame();
const scene = new Scene();
const camera = new PerspectiveCamera(42);
camera.position.set(0, 34, 39);
camera.lookAt(0, 0, 2);

function addBox(size, [x, y, z], color) {
  const mesh = new Mesh(new BoxGeometry(...size), new MeshStandardMaterial({ color }));
  mesh.position.set(x, y, z);
  scene.add(Object.assign(mesh, { castShadow: y > 0, receiveShadow: true }));
}
for (const [at, to] of ROAD.slice(1).entries()) {
  const from = ROAD[at];
  const size = [Math.abs(to.x - from.x) + 2, 0.1, Math.abs(to.z - from.z) + 2];
  addBox(size, [(from.x + to.x) / 2, 0, (from.z + to.z) / 2], "#8c7d62");
}

let kind = "mortar";
addEventListener("keydown", ({ code }) => {
  kind = KINDS[code] ?? kind;
});
addEventListener("pointerdown", (event) => {
  const picker = new Raycaster();
  picker.setFromCamera(pointerOf(event), camera);
  const point = world.raycast(picker.ray.origin, picker.ray.direction);
  if (point?.entityId !== "Ground") return;
  const [x, z] = [2 * Math.round(point.x / 2), 2 * Math.round(point.z / 2)];
  if (build(kind, x, z)) addBox([1.8, 1.4, 1.8], [x, 0.7, z], "#59616e");
});

show({ world, scene, camera, sky: "#10141f", placeholders: true }, (seconds) => {
  if (outcome()) return `You ${outcome()}.`;
  world.advance(seconds);
  return `Building: ${kind}. Gold: ${score.gold}. Lives: ${score.lives}.`;
});
