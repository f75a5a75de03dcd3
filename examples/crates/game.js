// Rapier moves the crates and is the level. Gunnery flies the rounds and says where each one lands.
import RAPIER from "@dimforge/rapier3d-compat";
import { createWorld, follow } from "gunnery";
import { rapierRaycast } from "gunnery/rapier";

await RAPIER.init();

const ROUND_SPEED = 60;
/** A round's mass times its speed. A crate's mass is 1. */
const ROUND_MOMENTUM = 14;

const SCENE = {
  Rounds: {
    components: {
      Pool: { size: 64 },
      SpaceShooterBullet: { damage: 0, radius: 0.1 },
      Ballistic: {},
      Ricochet: { bounces: 2, restitution: 0.6 },
      Lifetime: { remaining: 3 },
      Renderable: { shape: "tracer" },
    },
  },
};

export function createCrates() {
  const physics = new RAPIER.World({ x: 0, y: -9.81, z: 0 });
  physics.createCollider(RAPIER.ColliderDesc.cuboid(30, 0.5, 30).setTranslation(0, -0.5, 0));
  // The crates are entities, so they must not also be walls.
  const filter = (collider) => !collider.parent()?.isDynamic();
  const world = createWorld(SCENE, { raycast: rapierRaycast(RAPIER, physics, { filter }) });

  const crates = new Map();
  const Parts = { defs: [{ name: "crate", halfExtents: [0.5, 0.5, 0.5] }] };
  for (let row = 0; row < 4; row++) {
    for (let column = row; column < 4; column++) {
      const place = [1.05 * (column - row / 2 - 1.5), row + 0.5, 0];
      const body = physics.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(...place));
      physics.createCollider(RAPIER.ColliderDesc.cuboid(0.5, 0.5, 0.5), body);
      const entity = world.createEntity(`crate${crates.size}`, { components: { Parts } });
      follow(entity, body);
      crates.set(entity.id, body);
    }
  }

  world.on("bullet.hit", (hit) => {
    const { vx, vy, vz } = world.getEntity(hit.bulletId).get("Velocity6DOF");
    const mass = ROUND_MOMENTUM / ROUND_SPEED;
    crates.get(hit.targetId).applyImpulseAtPoint({ x: mass * vx, y: mass * vy, z: mass * vz }, hit, true);
  });

  function shoot(position, { x, y, z }) {
    world.fire("Rounds", { position, velocity: [x, y, z].map((part) => part * ROUND_SPEED) });
  }

  function frame(seconds) {
    physics.timestep = Math.min(seconds, 1 / 30);
    if (seconds > 0) physics.step();
    world.advance(Math.min(seconds, 1 / 30));
  }

  return { world, crates, shoot, frame };
}
