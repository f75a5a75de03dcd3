import { HULL } from "../support/workload.mjs";
import { PlainSwarm, rotate } from "./plain-swarm.mjs";

const SAMPLE_SPACING = 1;
const BOXES = Float64Array.from(HULL.flatMap(({ center, halfExtents }) => [...center, ...halfExtents]));
const HULL_RADIUS = Math.max(
  ...HULL.map(({ center, halfExtents }) => Math.hypot(...center.map((at, axis) => Math.abs(at) + halfExtents[axis]))),
);

function isInHull(point) {
  for (let box = 0; box < BOXES.length; box += 6) {
    const isInside =
      Math.abs(point[0] - BOXES[box]) <= BOXES[box + 3] &&
      Math.abs(point[1] - BOXES[box + 1]) <= BOXES[box + 4] &&
      Math.abs(point[2] - BOXES[box + 2]) <= BOXES[box + 5];
    if (isInside) return true;
  }
  return false;
}

/** The usual hand-written way: points along the path, tested in the frame of each ship whose bounding sphere is near. */
export class SamplingSwarm extends PlainSwarm {
  #local = new Float64Array(3);

  hits(rounds, at, seconds, owner) {
    const { positions, shipCount } = this;
    const dx = rounds[at + 3] * seconds;
    const dy = rounds[at + 4] * seconds;
    const dz = rounds[at + 5] * seconds;
    const length = Math.sqrt(dx * dx + dy * dy + dz * dz);
    const reachSquared = (HULL_RADIUS + length / 2) ** 2;
    const middleX = rounds[at] + dx / 2;
    const middleY = rounds[at + 1] + dy / 2;
    const middleZ = rounds[at + 2] + dz / 2;
    const gaps = Math.max(1, Math.ceil(length / SAMPLE_SPACING));

    for (let ship = 0; ship < shipCount; ship++) {
      const x = middleX - positions[3 * ship];
      const y = middleY - positions[3 * ship + 1];
      const z = middleZ - positions[3 * ship + 2];
      if (x * x + y * y + z * z > reachSquared || ship === owner) continue;
      for (let sample = 0; sample <= gaps; sample++) {
        const along = sample / gaps - 0.5;
        rotate(this.#local, this.orientations, 4 * ship, -1, x + dx * along, y + dy * along, z + dz * along);
        if (isInHull(this.#local)) return true;
      }
    }
    return false;
  }
}
