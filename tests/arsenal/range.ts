import { describe } from "vitest";
import { play, view } from "../support/running.ts";
import { body, shotPool } from "../support/scenes.ts";

/**
 * Runs a suite at each rate and in one long step. It gets `run(scene, seconds)`, which is `play` at that rate, and
 * `due(kind, times)`, which is the shots that a launcher fires of those due: a MassDriver fires once in a step.
 */
export function atEveryRate(suite) {
  describe.each(["7 Hz", "60 Hz", "144 Hz", "one step"])("at %s", (rate) => {
    suite(
      (scene, seconds) => play(scene, { seconds, hz: Number.parseInt(rate, 10) || 1 / seconds, strict: true }),
      (kind, times) => (kind === "MassDriver" && rate === "one step" ? times.slice(0, 1) : times),
    );
  });
}

/** Each launcher's components, set to fire from the pool "Rounds" along +Z from its centre, from the first instant. */
export const LAUNCHERS = {
  MachineGun: ({ rate = 5, speed = 100, ...props } = {}) => ({
    MachineGun: {
      pool: "Rounds",
      isFiring: true,
      fireRate: rate,
      bulletSpeed: speed,
      spread: 0,
      muzzle: [0, 0, 0],
      ...props,
    },
  }),
  Cannon: ({ rate = 5, speed = 100, ...props } = {}) => ({
    Cannon: { pool: "Rounds", isFiring: true, fireRate: rate, speed, ...props },
  }),
  MassDriver: ({ rate = 5, speed = 100, ...props } = {}) => ({
    MassDriver: {
      pool: "Rounds",
      interval: 1 / rate,
      speed,
      direction: [0, 0, 1],
      firstDelay: 0,
      spread: 0,
      muzzleOffset: 0,
      ...props,
    },
  }),
};

export const rounds = (options = {}) => shotPool({ size: 256 }, options);
export const beam = (props = {}, options = {}) =>
  body({ Beam: { damagePerSecond: 10, isFiring: true, ...props }, ...options });
export const hp = (world, id) => view(world, id, "Health").hp;
export const timesOf = (entries) => entries.map(({ at }) => at);
