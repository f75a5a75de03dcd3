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

/** A and B face each other, and C stands aside, firing at nothing. */
export const standoff = () => ({
  Rounds: rounds(),
  A: gunship({ z: 0 }),
  B: gunship({ z: 40, yaw: 180 }),
  C: gunship({ x: 100 }),
});
