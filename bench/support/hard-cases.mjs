// The swarm, changed in each of the ways that spoil a grid. Each takes a plan and returns a scene.
import { swarmScene } from "./scenes.mjs";

const scaled = (vector, factor) => vector.map((value) => value * factor);

function withPlacesScaled(plan, factor) {
  const ships = plan.ships.map((ship) => ({ ...ship, position: scaled(ship.position, factor) }));
  return { ...plan, ships };
}

/** Ships ten units apart, where they were a hundred. They drift a tenth as fast, so that the furball lasts. */
function furball(plan) {
  const ships = plan.ships.map((ship) => ({ ...ship, velocity: scaled(ship.velocity, 0.1) }));
  return swarmScene(withPlacesScaled({ ...plan, ships }, 0.1));
}

/** In the middle of the swarm, spinning like the rest. */
function hugeHull(plan) {
  const scene = swarmScene(plan);
  const { Parts, Transform6DOF } = scene.Ship0.components;
  Object.assign(Transform6DOF, { x: 0, y: 0, z: 0 });
  Parts.defs = Parts.defs.map((def) => ({
    ...def,
    center: scaled(def.center, 100),
    halfExtents: scaled(def.halfExtents, 100),
  }));
  return scene;
}

function fastRounds(plan) {
  const scene = swarmScene(plan);
  for (let ship = 0; ship < plan.ships.length; ship += 100)
    scene[`Ship${ship}`].components.MachineGun.bulletSpeed *= 100;
  return scene;
}

export const HARD_CASES = {
  "every ship in one furball": furball,
  "one hull 100 times the size": hugeHull,
  "1 round in 100 is 100 times faster": fastRounds,
  "ships a million units apart": (plan) => swarmScene(withPlacesScaled(plan, 10_000)),
};
