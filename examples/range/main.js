import { Mesh, MeshBasicMaterial, SphereGeometry } from "three";
import { pointerOf, show } from "../stage.js";
import { createRange } from "./game.js";

const range = createRange();
const { camera, trigger, score } = range;
const held = new Set();

document.body.classList.add("sighted");
addEventListener("keydown", ({ code }) => held.add(code));
addEventListener("keyup", ({ code }) => held.delete(code));
for (const name of ["pointermove", "pointerdown", "pointerup"]) {
  addEventListener(name, (event) => {
    const { x, y } = pointerOf(event);
    camera.rotation.set(0.4 * y, -0.8 * x, 0, "YXZ");
    trigger.isFiring = event.buttons > 0;
  });
}

const hole = new Mesh(new SphereGeometry(0.05), new MeshBasicMaterial({ color: "#222" }));
const holes = [];
range.world.on("bullet.blocked", (hit) => {
  holes.push(holes.length < 100 ? hole.clone() : holes.shift());
  range.scene.add(holes.at(-1));
  holes.at(-1).position.copy(hit);
});

// Gunnery's own flashes are sized for ships, and would fill a first-person view.
show({ ...range, effects: false }, (seconds) => {
  camera.position.x += 4 * seconds * (held.has("KeyD") - held.has("KeyA"));
  range.frame(seconds);
  return `Kills: ${score.kills}. Headshots: ${score.headshots}.`;
});
