import type { EntityJson } from "../../index.ts";

const RING_RADIUS = 320;

const TRACERS = [
  { r: 1, g: 0.72, b: 0.25 },
  { r: 1, g: 0.18, b: 0.3 },
];

const GUN = { fireRate: 11, bulletSpeed: 330, bulletDamage: 0.5, range: 180, spread: 0.012 };

function rounds(place: number): EntityJson {
  return {
    components: {
      Pool: { size: 32 },
      // A wing is 0.16 thick, so the rounds are fat enough for a person to hit one.
      SpaceShooterBullet: { radius: 0.7, cullBehindPlayer: false },
      Lifetime: { remaining: 2 },
      Renderable: { shape: "tracer", glow: true, ...TRACERS[place % 2] },
    },
  };
}

function fighter(place: number, players: number): EntityJson {
  const turn = (2 * Math.PI * place) / players;
  const [sin, cos] = [Math.sin(turn), Math.cos(turn)];
  return {
    tags: ["player", "ship"],
    components: {
      Transform6DOF: { x: -RING_RADIUS * sin, y: 12 * place, z: -RING_RADIUS * cos, yaw: (360 * place) / players },
      Velocity6DOF: { vx: 46 * sin, vz: 46 * cos },
      ShipLoadout: { loadout: "spaceplane" },
      Renderable: { shape: "spaceplane" },
      Team: { name: `Side${place + 1}` },
      MachineGun: { pool: `Rounds${place + 1}`, ...GUN },
      Pilot: { speed: 40, turnRate: 40 },
      Gunner: { cone: 2 },
    },
  };
}

/** Fighters in a ring, each against all the rest. The computer flies those that have no player. */
export function dogfightScene(players: number): Record<string, EntityJson> {
  const entries = Array.from({ length: players }, (_, place) => [
    [`Pilot${place + 1}`, fighter(place, players)],
    [`Rounds${place + 1}`, rounds(place)],
  ]);
  return Object.fromEntries(entries.flat());
}
