import { drone, kilrathi } from "./props.mjs";

const CROSSING = { tags: ["drone"], ...drone({ x: -20, z: 40 }), Velocity6DOF: { vx: 4 } };

export const aiming = {
  Pilot: {
    guide: "aiming.md#dogfights",
    example: "A fighter turns on a freighter car, and strafes it.",
    scene: {
      Fighter: {
        ...kilrathi({ x: 60, z: -200 }),
        Pilot: { targetTag: "cargo" },
        Gunner: { targetTag: "cargo" },
        MachineGun: {},
      },
      Car: { tags: ["cargo"], ShipLoadout: { loadout: "freighter-car" } },
    },
  },
  Gunner: {
    guide: "aiming.md#turret-and-gunner",
    example: "A fixed gun waits until a drone crosses its sights.",
    scene: { Gun: { MachineGun: {}, Gunner: { targetTag: "drone", cone: 2 } }, Drone: CROSSING },
  },
  Turret: {
    guide: "aiming.md#turret-and-gunner",
    example: "A turret leads a crossing drone with slow rounds.",
    scene: { Gun: { MachineGun: { bulletSpeed: 50 }, Turret: { targetTag: "drone" } }, Drone: CROSSING },
  },
  Steering: {
    guide: "arsenal.md#cannons",
    example: "A biter turns to chase the player, and meets the cannon's fire.",
    scene: {
      Player: { tags: ["player"], Cannon: { isFiring: true } },
      Biter: { ...drone({ x: 2, z: 20 }, 2), Steering: { speed: 3, targetTag: "player" } },
    },
  },
};
