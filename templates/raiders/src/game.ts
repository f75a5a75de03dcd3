import { createWorld, HealthComponent, MachineGunComponent, SteeringComponent } from "gunnery";
import { createPanel } from "gunnery/panel";
import scene from "./scene.json?raw";

export type Game = ReturnType<typeof startGame>;

/** Starts a battle that obeys the keys, and writes how it stands to the page's `output`. */
export function startGame() {
  const world = createWorld(scene);
  const panel = createPanel(world, { expanded: false });
  const player = world.getEntity("Player");
  const steering = player?.get(SteeringComponent);
  const gun = player?.get(MachineGunComponent);
  const status = document.querySelector("output") as HTMLOutputElement;
  const held = new Set<string>();

  function obeyKeys(): void {
    if (steering) steering.turn = Number(held.has("ArrowLeft")) - Number(held.has("ArrowRight"));
    if (gun) gun.isFiring = held.has("Space");
  }

  function press({ code, target }: KeyboardEvent): void {
    if (target instanceof HTMLInputElement) return;
    if (code === "KeyR") location.reload();
    held.add(code);
    obeyKeys();
  }

  function release({ code }: KeyboardEvent): void {
    held.delete(code);
    obeyKeys();
  }

  function releaseAll(): void {
    held.clear();
    obeyKeys();
  }

  function showStatus(): void {
    const raiders = world.query({ tags: ["raider"], excludedTags: ["dead"] }).length;
    const hull = player?.get(HealthComponent)?.hp;
    if (player?.hasTag("dead")) status.value = "You were shot down. Press R to try again.";
    else if (raiders === 0) status.value = "You won. Press R to play again.";
    else status.value = `Hull ${hull}, raiders ${raiders}. Arrows steer, Space fires.`;
  }

  const listening = new AbortController();
  addEventListener("keydown", press, { signal: listening.signal });
  addEventListener("keyup", release, { signal: listening.signal });
  addEventListener("blur", releaseAll, { signal: listening.signal });
  world.on("bullet.hit", showStatus);
  world.on("health.died", showStatus);
  showStatus();

  const pose = new Float64Array(7);
  return {
    world,
    /** Plays one frame, and gives the point for the camera to follow. */
    advance(seconds: number): { x: number; z: number } {
      world.advance(seconds);
      player?.readPose(pose, world.alpha);
      return { x: pose[0], z: pose[2] };
    },
    /** Takes the game's listeners and its panel off the page. */
    stop(): void {
      listening.abort();
      panel.dispose();
      world.dispose();
    },
  };
}
