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
export const RAIL_LENGTH = 20_000;

/** A and B each have a runner that passes in front of them. A round gets there at once. */
export function gallery() {
  const gun = { bulletSpeed: 1e5, fireRate: 60 };
  const runner = (z) => ({
    components: {
      Transform6DOF: { z },
      Velocity6DOF: { vx: RUNNER.speed },
      Health: { hp: 1, radius: RUNNER.radius },
    },
  });
  const ships = { A: gunship({ z: 10 }, gun), B: gunship({ z: -10, yaw: 180 }, gun) };
  return { Rounds: rounds(0.01), ...ships, "A's runner": runner(100), "B's runner": runner(-100) };
}

/** For the gallery: a player aims by sliding along a rail, and a runner gets up again at once. */
export const RAIL = {
  controls: { place: "axis", fire: "button" },
  control(ship, { place, fire }) {
    ship.get("Transform6DOF").x = RAIL_LENGTH * place;
    ship.get("MachineGun").isFiring = fire;
    ship.world.revive(`${ship.id}'s runner`);
  },
};

/** A and B face each other, and C stands aside, firing at nothing. */
export const standoff = () => ({
  Rounds: rounds(),
  A: gunship({ z: 0 }),
  B: gunship({ z: 40, yaw: 180 }),
  C: gunship({ x: 100 }),
});
