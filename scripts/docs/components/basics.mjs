import { drone, gun } from "./props.mjs";

export const basics = {
  Transform6DOF: {
    guide: "world.md#poses",
    example: "A gun, turned to face a drone at +X.",
    scene: { Gun: { Transform6DOF: { y: 2, yaw: 90 }, ...gun() }, Drone: drone({ x: 30, y: 2 }) },
  },
  Velocity6DOF: {
    guide: "world.md#poses",
    example: "A drone drifts through a stream of rounds.",
    scene: { Gun: gun(), Drone: { ...drone({ x: -6, z: 30 }), Velocity6DOF: { vx: 2, wy: 1 } } },
  },
  Kinematic: {
    guide: "your-own-game.md#your-moving-things",
    example: "A target that stands wherever the game puts it.",
    scene: { Gun: gun(), Drone: { ...drone({ z: 30 }), Kinematic: {} } },
  },
  Pool: {
    guide: "world.md#pools",
    example: "Only four rounds fly at once, and each new shot takes back the oldest.",
    scene: {
      Gun: gun({ pool: "shot", bulletSpeed: 40 }),
      Shots: { Pool: { name: "shot", size: 4, whenFull: "recycle" }, SpaceShooterBullet: {} },
    },
  },
  Lifetime: {
    guide: "flight.md#how-a-flight-ends",
    example: "A wall shields a drone for three seconds.",
    scene: {
      Gun: gun(),
      Wall: { Transform6DOF: { z: 15 }, Obstacle: { halfHeight: 2 }, Lifetime: { remaining: 3 } },
      Drone: drone({ z: 30 }),
    },
  },
  Renderable: {
    guide: "renderers.md#looks",
    example: "A ship and a glowing beacon.",
    scene: {
      Ship: { Renderable: { shape: "spaceplane" } },
      Beacon: { Transform6DOF: { z: 10 }, Renderable: { shape: "sphere", g: 0.5, b: 0, glow: true } },
    },
  },
  MeshPrimitive: {
    guide: "renderers.md#looks",
    example: "A cone on a floor.",
    scene: {
      Floor: { MeshPrimitive: { primitive: "ground", width: 8, height: 8 } },
      Cone: { MeshPrimitive: { primitive: "cylinder", diameterTop: 0, position: [0, 0.5, 0], color: "#f80" } },
    },
  },
};
