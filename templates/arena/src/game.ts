import { createWorld, type Entity, type LevelRaycast, poseOf } from "gunnery";
import { createPanel } from "gunnery/panel";
import { placesOf } from "./map";
import scene from "./scene.json?raw";

/** In pixels a second. */
export const WALKING_SPEED = 170;

/** Starts a battle among some walls, and writes how it stands to the page's `output`. */
export function startGame(walls: LevelRaycast) {
  const world = createWorld(scene, { raycast: walls });
  const player = world.getEntity("Player") as Entity;
  const status = document.querySelector("output") as HTMLOutputElement;
  for (const place of placesOf("d")) world.acquire("Drones", { components: { Transform6DOF: poseOf(place) } });
  const panel = createPanel(world, { expanded: false });

  function showStatus(): void {
    const drones = world.query({ tags: ["drone"], excludedTags: ["dead"] }).length;
    const health = player.get("Health")?.hp;
    if (player.hasTag("dead")) status.value = "You were shot down. Press R to try again.";
    else if (drones === 0) status.value = "You won. Press R to play again.";
    else status.value = `Health ${health}, drones ${drones}. WASD moves, and the mouse aims and fires.`;
  }
  world.on("bullet.hit", showStatus);
  world.on("health.died", showStatus);
  showStatus();

  return {
    world,
    player,
    holdTrigger(isHeld: boolean): void {
      const gun = player.get("Cannon");
      if (gun) gun.isFiring = isHeld;
    },
    /** Takes the game's panel off the page. */
    stop(): void {
      panel.dispose();
      world.dispose();
    },
  };
}
