import type { EntityJson } from "gunnery";
import { BULLETS, type Emitter } from "./waves.ts";

/** A screen of 480 by 640 of a pattern's pixels, with down at +Z. */
export const FIELD = { halfWidth: 24, halfDepth: 32 };
const UNITS_PER_PIXEL = 0.1;

export const SHIP = { radius: 0.25, speed: 21, lives: 3, z: 24 };
const BOSS = { radius: 4.5, z: -19 };
export const BULLET_RADIUS = 0.3;
export const POOL_SIZE = 4096;

const RECT = [-FIELD.halfWidth, -FIELD.halfDepth, FIELD.halfWidth, FIELD.halfDepth];

/** They do no damage themselves: the match takes a life, once for all that land together. */
const bulletPool = (look: object) => ({
  tags: ["danger"],
  components: {
    Pool: { size: POOL_SIZE },
    Bullet: { lifetime: 30, damage: 0, radius: BULLET_RADIUS },
    Range: { rect: RECT },
    Renderable: { shape: "bullet", ...look },
  },
});

const gun = (side: number) => ({
  tags: ["gun"],
  components: {
    Mount: { parent: "Ship", offset: [0.9 * side, 0, 0] },
    MachineGun: { pool: "Shots", fireRate: 9, bulletSpeed: 80, spread: 0, muzzle: [0, 0, 1.2] },
  },
});

export const sceneWith = (bossHp: number) => ({
  Ship: {
    tags: ["player"],
    components: {
      Transform6DOF: { z: SHIP.z, yaw: 180 },
      Velocity6DOF: {},
      Health: { hp: SHIP.lives, radius: SHIP.radius },
      Renderable: { shape: "spaceplane", sx: 0.75, sy: 0.75, sz: 0.75 },
    },
  },
  LeftGun: gun(1),
  RightGun: gun(-1),
  Boss: {
    components: {
      Transform6DOF: { z: BOSS.z },
      Velocity6DOF: {},
      Health: { hp: bossHp, radius: BOSS.radius },
      Renderable: { shape: "kilrathi", sx: 2.4, sy: 1.6, sz: 2.4 },
    },
  },
  Shots: {
    components: {
      Pool: { size: 64 },
      Bullet: { lifetime: 1 },
      Range: { rect: RECT },
      Renderable: { shape: "tracer", r: 0.6, g: 0.85, b: 1, opacity: 0.6 },
    },
  },
  ...Object.fromEntries(Object.entries(BULLETS).map(([name, look]) => [name, bulletPool(look)])),
});

export const emitterOnBoss = (emitter: Emitter): EntityJson => ({
  tags: ["emitter"],
  components: { Mount: { parent: "Boss" }, Pattern: { ...emitter, unitsPerPixel: UNITS_PER_PIXEL, loop: true } },
});
