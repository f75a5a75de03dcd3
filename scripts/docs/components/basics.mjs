import { drone, gun } from "./props.mjs";

const along = (prefix, meaning) =>
  Object.fromEntries([..."xyz"].map((axis) => [prefix + axis, `${meaning} ${axis.toUpperCase()}.`]));

export const basics = {
  Transform6DOF: {
    guide: "world.md#poses",
    meanings: along("", "Its place along the world's"),
    example: "A gun, turned to face a drone at +X.",
    scene: { Gun: { Transform6DOF: { y: 2, yaw: 90 }, ...gun() }, Drone: drone({ x: 30, y: 2 }) },
  },
  Velocity6DOF: {
    guide: "world.md#poses",
    meanings: { ...along("v", "Speed along"), ...along("w", "Spin about") },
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
    meanings: {
      shape: "A primitive, a round or a built-in ship.",
      ...along("s", "Scale along its own"),
      r: "Red, from 0 to 1.",
      g: "Green.",
      b: "Blue.",
      glow: "Whether it shines without a light.",
    },
    example: "A ship and a glowing beacon.",
    scene: {
      Ship: { Renderable: { shape: "spaceplane" } },
      Beacon: { Transform6DOF: { z: 10 }, Renderable: { shape: "sphere", g: 0.5, b: 0, glow: true } },
    },
  },
  MeshPrimitive: {
    guide: "renderers.md#looks",
    meanings: {
      primitive: "Its shape.",
      position: "Another name for x, y and z of Transform6DOF.",
      width: "Along its own X.",
      height: "Along its own Y.",
      depth: "Along its own Z.",
      diameter: "Of a round primitive.",
      segments: "How finely a round primitive is drawn.",
    },
    example: "A cone on a floor.",
    scene: {
      Floor: { MeshPrimitive: { primitive: "ground", width: 8, height: 8 } },
      Cone: { MeshPrimitive: { primitive: "cylinder", diameterTop: 0, position: [0, 0.5, 0], color: "#f80" } },
    },
  },
};
