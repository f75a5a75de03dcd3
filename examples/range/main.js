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

show(range, (seconds) => {
  camera.position.x += 4 * seconds * (held.has("KeyD") - held.has("KeyA"));
  range.frame(seconds);
  return `Kills: ${score.kills}. Headshots: ${score.headshots}.`;
});
