import { createWorld } from "gunnery";
import { expect } from "vitest";
import { recordAll, view } from "../support/running.ts";

export const rounds = (more = {}) => ({
  Pool: { size: 256 },
  SpaceShooterBullet: {},
  Lifetime: { remaining: 5 },
  ...more,
});

export const gun = (more = {}) => ({
  pool: "R",
  spread: 0,
  fireRate: 10,
  bulletSpeed: 100,
  muzzle: [0, 0, 0],
  ...more,
});

export const ball = (z, hp = 100, more = {}) => ({ Transform6DOF: { z }, Health: { hp, radius: 1 }, ...more });

/** Each kind of launcher that has a rate, firing along +Z at 100 units a second, ten times a second. */
export const LAUNCHERS = {
  MachineGun: (more = {}) => ({ MachineGun: gun({ isFiring: true, ...more }) }),
  Cannon: (more = {}) => ({ Cannon: { pool: "R", fireRate: 10, speed: 100, isFiring: true, ...more } }),
  MassDriver: ({ cooldown = 0, fireRate = 10, isFiring = true, ...more } = {}) => ({
    MassDriver: {
      ...{ pool: "R", speed: 100, direction: [0, 0, 1], spread: 0, muzzleOffset: 0 },
      ...{ interval: 1 / fireRate, firstDelay: cooldown, active: isFiring, ...more },
    },
  }),
};

export const KINDS = Object.keys(LAUNCHERS);

const sceneOf = (entities) =>
  Object.fromEntries(Object.entries({ R: rounds(), ...entities }).map(([id, components]) => [id, { components }]));

/** A strict world from `{ id: components }`, with the pool R unless that is given. */
export function range(entities, options = {}) {
  const world = createWorld(sceneOf(entities), { strict: true, ...options });
  const log = recordAll(world);
  const heard = (name) => log.filter(({ event }) => event === name);
  return {
    world,
    heard,
    times: (name = "weapon.fired") => heard(name).map(({ at }) => at),
    hold(isFiring, component = "MachineGun") {
      view(world, "Gun", component).isFiring = isFiring;
    },
  };
}

export const near = (values, digits = 6) => values.map((value) => expect.closeTo(value, digits));
