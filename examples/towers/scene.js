// All that the game is made of, as data.

const look = (shape, [sx, sy, sz], [r, g, b], glow = false) => ({ shape, sx, sy, sz, r, g, b, glow });

export const SCENE = {
  Ground: {
    components: {
      Transform6DOF: { y: -0.5 },
      Obstacle: { halfWidth: 30, halfDepth: 18, halfHeight: 0.5 },
      Renderable: look("box", [60, 1, 36], [0.24, 0.36, 0.25]),
    },
  },
  Walkers: {
    tags: ["creep", "walker"],
    components: {
      Pool: { size: 64 },
      Transform6DOF: { y: 0.8 },
      Velocity6DOF: {},
      Health: { hp: 10, radius: 0.8 },
      Creep: { speed: 5, bounty: 4 },
      Renderable: look("sphere", [1.6, 1.6, 1.6], [0.9, 0.2, 0.15]),
    },
  },
  Drones: {
    tags: ["creep"],
    components: {
      Pool: { size: 32 },
      Transform6DOF: { y: 6 },
      Velocity6DOF: {},
      Health: { hp: 10, radius: 0.9 },
      Creep: { speed: 8, bounty: 8 },
      Renderable: look("torus", [1.8, 1.8, 1.8], [0.85, 0.3, 0.95]),
    },
  },
  Shells: {
    components: {
      Pool: { size: 64 },
      SpaceShooterBullet: { radius: 0.3 },
      Ballistic: { gravity: [0, -30, 0] },
      Splash: { radius: 5, damage: 6 },
      Lifetime: { remaining: 4 },
      Renderable: look("sphere", [0.6, 0.6, 0.6], [1, 0.75, 0.3], true),
    },
  },
  Missiles: {
    components: {
      Pool: { size: 64 },
      SpaceShooterBullet: {},
      Homing: { targetTag: "creep", turnRate: 240, fuseRadius: 0.3 },
      Splash: { radius: 2.5, damage: 6 },
      Lifetime: { remaining: 3 },
      Renderable: look("bullet", [3, 1, 1], [1, 0.45, 0.2], true),
    },
  },
};

export const TOWERS = {
  mortar: {
    MassDriver: { pool: "Shells", speed: 26, interval: 1.4, direction: [0, 1, 0] },
    Turret: { targetTag: "walker", arc: "high", minPitch: 45 },
    Renderable: look("cylinder", [1.3, 2.6, 1.3], [0.95, 0.7, 0.25]),
  },
  beam: {
    Beam: { damagePerSecond: 8, range: 14 },
    Heat: { perShot: 0.05, coolPerSecond: 0.3, resumeAt: 0.5 },
    Turret: { targetTag: "creep", turnRate: 240 },
    Renderable: look("box", [0.8, 0.8, 3], [0.3, 0.85, 0.95]),
  },
  missiles: {
    MachineGun: { pool: "Missiles", fireRate: 4, bulletSpeed: 22, spread: 0.5, range: 26, muzzle: [0, 0, 1] },
    Magazine: { size: 3, reloadSeconds: 2.5 },
    Turret: { targetTag: "creep", turnRate: 180 },
    Renderable: look("box", [1.8, 1.1, 2], [0.9, 0.9, 0.95]),
  },
};
