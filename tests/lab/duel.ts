import { shooter } from "../support/scenes.ts";

/** Two guns face each other. A round takes 0.11 s to land, and the tenth kills. */
export function duel({ blue = {}, red = {}, names = ["Blue", "Red"], teams = ["blue", "red"] } = {}) {
  const fighter = (side, gun) =>
    shooter({
      at: [0, 0, 12 * side],
      facing: { yaw: 180 * side },
      gun: { muzzle: [0, 0, 0], bulletSpeed: 100, fireRate: 4, ...gun },
      Team: { name: teams[side] },
      Health: { hp: 10, radius: 1 },
    });
  return { [names[0]]: fighter(0, blue), [names[1]]: fighter(1, red) };
}
