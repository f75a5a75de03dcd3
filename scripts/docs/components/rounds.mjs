import { drone, firing, kilrathi } from "./props.mjs";

export const rounds = {
  SpaceShooterBullet: {
    guide: "guns.md#your-own-rounds",
    example: "Fat rounds hit a drone that thin ones would pass.",
    scene: { ...firing({ SpaceShooterBullet: { radius: 0.5 } }), Drone: drone({ x: 1.3, z: 30 }) },
  },
  Bullet: {
    guide: "flight.md#cannons",
    example: "One bullet, placed by hand, meets a wall.",
    scene: {
      Shot: { Bullet: { direction: [0, 0, 1], speed: 10 } },
      Wall: { Transform6DOF: { z: 8 }, Obstacle: { halfWidth: 4, halfHeight: 1 } },
    },
  },
  Homing: {
    guide: "arsenal.md#homing",
    example: "Missiles turn onto a drone that is well off the bore.",
    scene: {
      ...firing({ Homing: { targetTag: "drone", turnRate: 180 } }),
      Drone: { tags: ["drone"], ...drone({ x: 30, z: 30 }) },
    },
  },
  Splash: {
    guide: "arsenal.md#splash",
    example: "Shells that strike one drone hurt the one beside it.",
    scene: {
      ...firing({ Splash: { radius: 5, damage: 4 } }),
      Struck: drone({ z: 30 }),
      Beside: drone({ x: 3, z: 30 }),
    },
  },
  Pierce: {
    guide: "arsenal.md#pierce",
    example: "Each round passes through one drone, and does half its damage to the next.",
    scene: { ...firing({ Pierce: { count: 1, damageKept: 0.5 } }), Near: drone({ z: 20 }), Far: drone({ z: 30 }) },
  },
  Debris: {
    guide: "hulls.md#death-and-debris",
    example: "The world makes debris itself: here, of a wing that is shot off.",
    scene: { ...firing(), Fighter: kilrathi({ x: 2, z: 30 }) },
  },
  Hitscan: {
    guide: "arsenal.md#hitscan",
    example: "A rifle hits a distant drone at the instant that it fires.",
    scene: { ...firing({ Hitscan: { range: 900 } }), Drone: drone({ z: 800 }) },
  },
  Fuse: {
    guide: "blasts.md#fuses",
    example: "Flak shells burst as they pass near a drone.",
    scene: {
      ...firing({ Fuse: { proximity: 3 }, Splash: { radius: 6, damage: 4 } }),
      Drone: drone({ x: 3, z: 30 }),
    },
  },
  Submunition: {
    guide: "blasts.md#clusters",
    example: "Each shell opens into a ring of eight shards, and one of them hits a drone off to the side.",
    scene: {
      ...firing({ Fuse: { seconds: 0.5 }, Submunition: { pool: "Shards", count: 8, speed: 30, fan: 360 } }),
      Shards: { Pool: {}, SpaceShooterBullet: {}, Lifetime: { remaining: 1 } },
      Drone: drone({ x: 10, z: 22.5 }),
    },
  },
  Chain: {
    guide: "blasts.md#chains",
    example: "A hit jumps on to two more drones, and is halved at each jump.",
    scene: {
      ...firing({ Chain: { jumps: 2, radius: 8, damageKept: 0.5 } }),
      First: drone({ z: 30 }),
      Second: drone({ x: 6, z: 30 }),
      Third: drone({ x: 12, z: 30 }),
    },
  },
};
