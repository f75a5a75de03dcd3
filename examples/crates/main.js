import { BoxGeometry, Mesh, MeshStandardMaterial, PerspectiveCamera, Raycaster, Scene } from "three";
import { pointerOf, show } from "../stage.js";
import { createCrates } from "./game.js";

const { world, crates, shoot, frame } = createCrates();
const scene = new Scene();
const camera = new PerspectiveCamera(45);
camera.position.set(4, 3, 11);
camera.lookAt(0, 1.5, 0);

function addBox(size, color) {
  const mesh = new Mesh(new BoxGeometry(...size), new MeshStandardMaterial({ color }));
  scene.add(Object.assign(mesh, { castShadow: true, receiveShadow: true }));
  return mesh;
}
addBox([60, 1, 60], "#6f9a5c").position.y = -0.5;
const boxes = [...crates.values()].map((body, at) => [body, addBox([1, 1, 1], `hsl(30, 55%, ${38 + (at % 3) * 9}%)`)]);

let hits = 0;
world.on("bullet.hit", () => hits++);

addEventListener("pointerdown", (event) => {
  const picker = new Raycaster();
  picker.setFromCamera(pointerOf(event), camera);
  shoot(picker.ray.origin, picker.ray.direction);
});

show({ world, scene, camera }, (seconds) => {
  frame(seconds);
  for (const [body, box] of boxes) {
    box.position.copy(body.translation());
    box.quaternion.copy(body.rotation());
  }
  return `Hits: ${hits}.`;
});
