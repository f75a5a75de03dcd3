import { createWorld, HealthComponent, MachineGunComponent, SteeringComponent } from "gunnery";
import { createPanel } from "gunnery/panel";
import scene from "./scene.json?raw";

export const world = createWorld(scene);
createPanel(world, { expanded: false });

const player = world.getEntity("Player");
const steering = player?.get(SteeringComponent);
const gun = player?.get(MachineGunComponent);
const status = document.querySelector("output") as HTMLOutputElement;

const held = new Set<string>();

function obeyKeys(): void {
  if (steering) steering.turn = Number(held.has("ArrowLeft")) - Number(held.has("ArrowRight"));
  if (gun) gun.isFiring = held.has("Space");
}

function showStatus(): void {
  const raiders = world.query({ tags: ["raider"], excludedTags: ["dead"] }).length;
  const hull = player?.get(HealthComponent)?.hp;
  if (player?.hasTag("dead")) status.value = "You were shot down. Press R to try again.";
  else if (raiders === 0) status.value = "You won. Press R to play again.";
  else status.value = `Hull ${hull}, raiders ${raiders}. Arrows steer, Space fires.`;
}

addEventListener("keydown", ({ code, target }) => {
  if (target instanceof HTMLInputElement) return;
  if (code === "KeyR") location.reload();
  held.add(code);
  obeyKeys();
});
addEventListener("keyup", ({ code }) => {
  held.delete(code);
  obeyKeys();
});
addEventListener("blur", () => {
  held.clear();
  obeyKeys();
});

world.on("bullet.hit", showStatus);
world.on("health.died", showStatus);
showStatus();

const pose = new Float64Array(7);

/** Plays one frame, and gives the point for the camera to follow. */
export function advance(seconds: number): { x: number; z: number } {
  world.advance(seconds);
  player?.readPose(pose, world.alpha);
  return { x: pose[0], z: pose[2] };
}
