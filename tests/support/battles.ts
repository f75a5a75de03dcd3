import { recordAll, simulate } from "./running.ts";
import { fighter, shotPool } from "./scenes.ts";

/** Three against three, flown and fired by the engine, with spread and a pool that is reused many times over. */
export function skirmish() {
  const flight = (name, loadout, z, yaw) =>
    [-1, 0, 1].map((place) => [
      `${name} ${place + 2}`,
      fighter({
        loadout,
        at: [25 * place, 8 * place * Math.sign(z), z],
        facing: { yaw },
        Team: { name },
        Pilot: {},
        Gunner: {},
        MachineGun: { spread: 0.02 },
      }),
    ]);
  const ships = [...flight("red", "spaceplane", -150, 0), ...flight("blue", "kilrathi", 150, 180)];
  return { Bullets: shotPool({ size: 48 }, { life: 1.3 }), ...Object.fromEntries(ships) };
}

/** Every event of the next `seconds`. */
export function storyOf(world, seconds) {
  const log = recordAll(world);
  simulate(world, seconds);
  return [...log];
}
