// Battles of n shooters and n targets, at one density whatever their size.
import { gunnery, timeInTurns } from "./timing.mjs";
import { randomSource } from "./workload.mjs";

const GUN = { pool: "Rounds", isFiring: true, bulletSpeed: 100, range: 30 };
const TURRET = { MachineGun: GUN, Turret: { targetTag: "foe" } };

const fighter = (at) => ({
  MachineGun: { ...GUN, bulletDamage: 0 },
  Pilot: {},
  Gunner: {},
  Team: { name: at % 2 ? "odd" : "even" },
  Health: { hp: 1, radius: 1 },
});

const BATTLES = {
  guns: { shooter: () => ({ MachineGun: GUN }) },
  beams: { shooter: () => ({ Beam: { isFiring: true, range: 30 } }) },
  turrets: { shooter: () => TURRET },
  "idle turrets": { shooter: () => TURRET, height: 500 },
  pilots: { shooter: fighter },
  chasers: { shooter: () => ({ Steering: { speed: 2, targetTag: "foe" } }) },
  blasts: { shooter: () => ({ MachineGun: GUN }), round: { Splash: { radius: 4, damage: 1 } }, radius: 5 },
  homing: { shooter: () => ({ MachineGun: GUN }), round: { Homing: { targetTag: "foe" } } },
  latency: { shooter: () => ({ MachineGun: { ...GUN, latency: 0.1 } }), history: 0.25 },
  "a pool each": { shooter: (at) => ({ MachineGun: { ...GUN, pool: `Pool${at}` } }), hasPools: true },
  rays: { shooter: () => ({}), castsRays: true },
};

export const BATTLE_NAMES = Object.keys(BATTLES);

function growthBattle(name, n) {
  const { shooter, round, radius = 1, height = 0, history = 0, hasPools, castsRays } = BATTLES[name];
  const between = randomSource(7);
  const anywhere = () => ({ x: between(0, 20 * Math.sqrt(n)), y: 0, z: between(0, 20 * Math.sqrt(n)) });
  const pool = (size) => ({
    components: { Pool: { size }, SpaceShooterBullet: {}, Lifetime: { remaining: 0.3 }, ...round },
  });
  const scene = { Rounds: pool(4 * n) };
  for (let at = 0; at < n; at++) {
    scene[`Foe${at}`] = {
      tags: ["foe"],
      components: { Transform6DOF: anywhere(), Velocity6DOF: { vx: 1 }, Health: { hp: 1e9, radius } },
    };
  }
  for (let at = 0; at < n; at++) {
    scene[`Gun${at}`] = { components: { ...shooter(at), Transform6DOF: { ...anywhere(), y: height, yaw: 37 * at } } };
  }
  for (let at = 0; hasPools && at < n; at++) scene[`Pool${at}`] = pool(8);

  const battle = gunnery(scene, { history });
  const castRays = () => {
    for (let ray = 0; ray < n / 10; ray++) battle.world.raycast(anywhere(), [1, 0, 0], 30);
    battle.step();
  };
  return castsRays ? { ...battle, step: castRays } : battle;
}

export function timeGrowth(name) {
  const { small, large } = timeInTurns(
    { small: () => growthBattle(name, 200), large: () => growthBattle(name, 2000) },
    3,
  );
  return { small: small.ms, large: large.ms };
}
