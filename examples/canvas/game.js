// A flat game with its own enemies and walls. The world's X is the screen's right, and its Z the screen's down.
import { createWorld } from "gunnery";

export const ARENA = 14;
export const BITER = { hp: 2, radius: 0.6 };

const SCENE = {
  Turret: { components: { MachineGun: { pool: "Shots", bulletSpeed: 30, spread: 0.02, muzzle: [0, 0, 1.2] } } },
  Shots: { components: { Pool: { size: 64 }, Bullet: { radius: 0.15, lifetime: 2 }, Ricochet: { bounces: 1 } } },
};

/** The game's own wall, a ring: where does a round from inside meet it? */
function raycast(from, to, radius) {
  const reach = ARENA - radius;
  if (Math.hypot(to.x, to.z) <= reach) return null;
  const [dx, dz] = [to.x - from.x, to.z - from.z];
  const [a, b, c] = [dx * dx + dz * dz, from.x * dx + from.z * dz, from.x ** 2 + from.z ** 2 - reach ** 2];
  const fraction = Math.max(0, (Math.sqrt(Math.max(0, b * b - a * c)) - b) / a);
  return { fraction, normal: { x: -from.x - fraction * dx, y: 0, z: -from.z - fraction * dz }, id: "ring" };
}

export function createGame() {
  const world = createWorld(SCENE, { raycast });
  const turret = world.getEntity("Turret");
  const score = { kills: 0, bites: 0 };
  let born = 0;

  world.on("health.died", ({ entityId }) => {
    score.kills++;
    world.removeEntity(entityId);
  });

  function spawn() {
    const angle = 2.4 * born;
    const Transform6DOF = { x: (ARENA - 1) * Math.cos(angle), z: (ARENA - 1) * Math.sin(angle) };
    world.createEntity(`biter${born++}`, {
      tags: ["biter"],
      components: { Transform6DOF, Kinematic: {}, Health: BITER },
    });
  }

  function aim(x, z, isFiring) {
    turret.get("Transform6DOF").yaw = (Math.atan2(x, z) * 180) / Math.PI;
    turret.get("MachineGun").isFiring = isFiring;
  }

  function frame(seconds) {
    if (world.time >= 0.8 * born) spawn();
    for (const biter of world.getEntitiesByTag("biter")) {
      const pose = biter.get("Transform6DOF");
      const distance = Math.hypot(pose.x, pose.z);
      pose.x -= (2 * seconds * pose.x) / distance;
      pose.z -= (2 * seconds * pose.z) / distance;
      if (distance > 1.5) continue;
      score.bites++;
      world.removeEntity(biter);
    }
    world.advance(seconds);
  }

  return { world, turret, score, aim, frame };
}
