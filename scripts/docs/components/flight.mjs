import { drone, firing, GROUND } from "./props.mjs";

const wall = (x) => ({ Transform6DOF: { x }, Obstacle: { halfDepth: 40, halfHeight: 1 } });

export const flight = {
  Ballistic: {
    guide: "flight.md#gravity-and-air",
    example: "Rounds drop to the ground in a crosswind.",
    scene: { ...firing({ Ballistic: { drag: 0.5, wind: [10, 0, 0] } }), Ground: GROUND },
  },
  Range: {
    guide: "flight.md#range",
    example: "Rounds fade, slow and weaken over the second half of their 40 units.",
    scene: {
      ...firing({ Range: { radius: 40, falloffStart: 0.5, endOpacity: 0, endSpeed: 0.5, endDamage: 0.2 } }),
      Drone: drone({ z: 35 }),
    },
  },
  Ricochet: {
    guide: "flight.md#walls-and-ricochet",
    example: "Rounds bounce twice in a corridor, and stop at the third wall.",
    scene: {
      Cannon: { Cannon: { pool: "Shots", rotation: 50, isFiring: true } },
      Shots: { Pool: {}, Bullet: { lifetime: 3 }, Ricochet: { bounces: 2 } },
      Left: wall(5),
      Right: wall(-5),
    },
  },
  Obstacle: {
    guide: "flight.md#walls-and-ricochet",
    example: "A slanted wall shelters a drone.",
    scene: {
      ...firing(),
      Wall: { Transform6DOF: { z: 15, yaw: 30 }, Obstacle: { halfWidth: 4, halfDepth: 0.5, halfHeight: 2 } },
      Drone: drone({ z: 30 }),
    },
  },
  Mass: {
    guide: "flight.md#knocking-things-back",
    example: "Each hit pushes the drone farther away.",
    scene: { ...firing({ Mass: { mass: 1 } }), Drone: { ...drone({ z: 15 }, 50), Mass: { mass: 40 } } },
  },
  GravityBody: {
    guide: "flight.md#planets",
    example: "A ball falls on a planet, and bounces.",
    scene: {
      Planet: { GravityMass: { mass: 400, radius: 3 } },
      Ball: { Transform6DOF: { x: 10 }, GravityBody: { vz: 2, releaseOnContact: false, restitution: 0.8 } },
    },
  },
  GravityMass: {
    guide: "flight.md#planets",
    example: "A moon keeps a circular orbit, and a rock is swallowed.",
    scene: {
      Planet: { GravityMass: { mass: 250, radius: 2, absorbs: true } },
      Moon: { Transform6DOF: { x: 10 }, GravityBody: { vz: 5 } },
      Rock: { Transform6DOF: { x: -15 }, GravityBody: {} },
    },
  },
  CaptureZone: {
    guide: "flight.md#planets",
    example: "A rock rolls into the cup.",
    scene: { Rock: { GravityBody: { vx: 5 } }, Cup: { Transform6DOF: { x: 15 }, CaptureZone: { radius: 1.5 } } },
  },
  Thrust: {
    guide: "arsenal.md#thrust",
    example: "Rockets leave at 5 units a second, and speed up to 80.",
    scene: { ...firing({ Thrust: { acceleration: 60, maxSpeed: 80 } }, { bulletSpeed: 5 }), Drone: drone({ z: 120 }) },
  },
  Penetration: {
    guide: "arsenal.md#penetration",
    more: "A wall's hardness comes from the scene's [`materials`](tables.md#materials).",
    example:
      "Rounds spend half of their power in a wooden door, and so do half of their damage to the drone behind it.",
    tables: { materials: { wood: { hardness: 5 } } },
    scene: {
      ...firing({ Penetration: { power: 2 } }),
      Door: { Transform6DOF: { z: 15 }, Obstacle: { halfWidth: 1, halfDepth: 0.1, halfHeight: 2, material: "wood" } },
      Drone: drone({ z: 30 }),
    },
  },
};
