import RAPIER from "@dimforge/rapier3d-simd-compat";
import { HULL, STEP } from "../support/workload.mjs";
import { PlainSwarm } from "./plain-swarm.mjs";

await RAPIER.init();

/**
 * A kinematic body of five boxes for each ship, and one ray for each round and step. The ray and the poses are reused
 * objects, no normal is asked for, and the owner is left out by Rapier's own filter rather than by a callback.
 */
export class RapierSwarm extends PlainSwarm {
  #world = new RAPIER.World({ x: 0, y: 0, z: 0 });
  #ray = new RAPIER.Ray({ x: 0, y: 0, z: 0 }, { x: 0, y: 0, z: 1 });
  #pose = { x: 0, y: 0, z: 0, w: 1 };
  #bodies;

  constructor(plan) {
    super(plan);
    this.#world.timestep = STEP;
    this.#bodies = plan.ships.map(({ position }) => {
      const description = RAPIER.RigidBodyDesc.kinematicPositionBased().setTranslation(...position);
      const body = this.#world.createRigidBody(description);
      for (const { center, halfExtents } of HULL) {
        this.#world.createCollider(RAPIER.ColliderDesc.cuboid(...halfExtents).setTranslation(...center), body);
      }
      return body;
    });
  }

  shipsMoved() {
    const pose = this.#pose;
    for (let ship = 0; ship < this.shipCount; ship++) {
      this.#bodies[ship].setNextKinematicTranslation(readVector(pose, this.positions, 3 * ship));
      pose.w = this.orientations[4 * ship + 3];
      this.#bodies[ship].setNextKinematicRotation(readVector(pose, this.orientations, 4 * ship));
    }
    this.#world.step();
  }

  hits(rounds, at, seconds, owner) {
    readVector(this.#ray.origin, rounds, at);
    readVector(this.#ray.dir, rounds, at + 3);
    return this.#world.castRay(this.#ray, seconds, true, undefined, undefined, undefined, this.#bodies[owner]) !== null;
  }

  dispose() {
    this.#world.free();
  }
}

function readVector(out, numbers, at) {
  out.x = numbers[at];
  out.y = numbers[at + 1];
  out.z = numbers[at + 2];
  return out;
}
