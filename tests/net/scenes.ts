import { arcadeFlight } from "../../src/net/client.ts";

/** Ships that stay where they are unless steered. */
export const HOVER = arcadeFlight({ speed: 0 });

export const rounds = (seconds = 2) => ({
  components: {
    Pool: { size: 512 },
    SpaceShooterBullet: { cullBehindPlayer: false },
    Lifetime: { remaining: seconds },
  },
});

export const gunship = (pose, gun = {}, hp = 3) => ({
  tags: ["player"],
  components: {
    Transform6DOF: pose,
    Health: { hp, radius: 2 },
    MachineGun: { pool: "Rounds", fireRate: 10, bulletSpeed: 200, spread: 0, ...gun },
  },
});

export const RUNNER = { speed: 100, radius: 8 };

/** Runners cross in front of A and B, one every 1.5 s. A round gets there at once, so a player aims at what they see. */
export function gallery() {
  const gun = { bulletSpeed: 1e5, fireRate: 2 };
  const runner = (z, place) => ({
    tags: ["runner"],
    components: {
      Transform6DOF: { x: -1.5 * RUNNER.speed * (place + 1), z },
      Velocity6DOF: { vx: RUNNER.speed },
      Health: { hp: 1, radius: RUNNER.radius },
    },
  });
  const lane = (seat, z) => Array.from({ length: 40 }, (_, place) => [`${seat}${place}`, runner(z, place)]);
  const ships = { A: gunship({ z: 10 }, gun), B: gunship({ z: -10, yaw: 180 }, gun) };
  return { Rounds: rounds(0.1), ...ships, ...Object.fromEntries([...lane("A", 100), ...lane("B", -100)]) };
}

/** A and B face each other, and C stands aside, firing at nothing. */
export const standoff = () => ({
  Rounds: rounds(),
  A: gunship({ z: 0 }),
  B: gunship({ z: 40, yaw: 180 }),
  C: gunship({ x: 100 }),
});
