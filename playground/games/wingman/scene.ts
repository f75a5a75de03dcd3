import { seededRandom } from "../../shell/random.ts";

export const RAIDERS = 6;
export const CARS = 5;
export const CRUISE_SPEED = 46;
const TRAIN_SPEED = 9;
const CAR_SPACING = 13;

const CONVOY = { name: "convoy" };

function rounds(color: { r: number; g: number; b: number }, radius: number, width: number) {
  return {
    components: {
      Pool: { size: 256 },
      SpaceShooterBullet: { radius },
      Renderable: { shape: "tracer", glow: true, sx: width, ...color },
      Lifetime: { remaining: 2 },
    },
  };
}

function freighter(loadout: string, place: number) {
  return {
    tags: ["ship", "freighter"],
    components: {
      Transform6DOF: { x: -20, y: -7, z: 130 - place * CAR_SPACING },
      Velocity6DOF: { vz: TRAIN_SPEED },
      ShipLoadout: { loadout },
      Renderable: { shape: loadout },
      Team: CONVOY,
    },
  };
}

/** Half of the raiders come for the player, and half for the train. */
function raider(place: number, random: () => number) {
  const [targetTag, bulletDamage] = place % 2 ? ["freighter", 0.4] : ["player", 1.5];
  return {
    tags: ["ship", "raider"],
    components: {
      Transform6DOF: { x: 60 * place - 170 + 40 * random(), y: 90 * random() - 30, z: 480 + 260 * random(), yaw: 180 },
      ShipLoadout: { loadout: "kilrathi" },
      Renderable: { shape: "kilrathi" },
      Team: { name: "raiders" },
      Pilot: { speed: 34, turnRate: 40, breakOffDistance: 35, returnDistance: 170, targetTag },
      Gunner: { cone: 4, targetTag },
      MachineGun: { pool: "RaiderRounds", fireRate: 3, bulletSpeed: 170, bulletDamage, range: 190, spread: 0.03 },
    },
  };
}

const PLAYER = {
  tags: ["player", "ship"],
  components: {
    Transform6DOF: { x: 0, y: 0, z: 0 },
    Velocity6DOF: { vz: CRUISE_SPEED },
    ShipLoadout: { loadout: "spaceplane", player: true },
    Renderable: { shape: "spaceplane" },
    Team: CONVOY,
    MachineGun: { pool: "PlayerRounds", fireRate: 11, bulletSpeed: 330, range: 260, spread: 0.008 },
  },
};

export function battleScene(seed: number) {
  const random = seededRandom(seed);
  const cars = Array.from({ length: CARS }, (_, i) => [`Car${i + 1}`, freighter("freighter-car", i + 1)]);
  const raiders = Array.from({ length: RAIDERS }, (_, i) => [`Raider${i + 1}`, raider(i, random)]);
  return {
    // A wing is 0.16 thick, so the player's rounds are fat enough for a person to hit one.
    PlayerRounds: rounds({ r: 1, g: 0.72, b: 0.25 }, 0.7, 1),
    RaiderRounds: rounds({ r: 1, g: 0.18, b: 0.3 }, 0, 1.3),
    Player: PLAYER,
    Freighter: freighter("freighter-head", 0),
    ...Object.fromEntries([...cars, ...raiders]),
  };
}
