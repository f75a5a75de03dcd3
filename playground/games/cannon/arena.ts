import { clamp, cross, distance, minus, nearest, plus, UP, unit, type Vector, vector } from "../../shell/vector.ts";

export interface Block {
  readonly x: number;
  readonly z: number;
  readonly halfWidth: number;
  readonly halfDepth: number;
}

export const ARENA = { halfWidth: 25, halfDepth: 14 };
/** Everything walks and flies on y = 0, so the floor is lower. */
export const FLOOR = -0.9;
export const WALL_HEIGHT = 2;
/** More than 1, to beat the pull of a quarry that stands just behind the block. */
const SIDESTEP = 1.3;

export const BLOCKS: readonly Block[] = [
  { x: -11, z: -5, halfWidth: 1, halfDepth: 2.5 },
  { x: 11, z: 5, halfWidth: 1, halfDepth: 2.5 },
  { x: 8, z: -7, halfWidth: 3, halfDepth: 0.8 },
  { x: -8, z: 7, halfWidth: 3, halfDepth: 0.8 },
];

export const FENCES: readonly Block[] = [-1, 1].flatMap((side) => [
  { x: 0, z: side * (ARENA.halfDepth + 0.5), halfWidth: ARENA.halfWidth + 1, halfDepth: 0.5 },
  { x: side * (ARENA.halfWidth + 0.5), z: 0, halfWidth: 0.5, halfDepth: ARENA.halfDepth },
]);

/** Where biters come up. */
export const BURROWS = [-1, 1].flatMap((x) => [-1, 1].map((z) => vector(21.5 * x, 0, 10.5 * z)));

/** The nearest place where a walker of this radius stands inside the fence and outside every block. */
export function freePlace(wanted: Vector, radius: number): Vector {
  const [reachX, reachZ] = [ARENA.halfWidth - radius, ARENA.halfDepth - radius];
  let place = vector(clamp(wanted.x, -reachX, reachX), 0, clamp(wanted.z, -reachZ, reachZ));
  for (const { x, z, halfWidth, halfDepth } of BLOCKS) {
    const closest = vector(
      clamp(place.x, x - halfWidth, x + halfWidth),
      0,
      clamp(place.z, z - halfDepth, z + halfDepth),
    );
    const gap = distance(place, closest);
    if (gap >= radius) continue;
    // A walker whose centre was shoved inside has no nearest face, and leaves outward from the block's middle.
    place = plus(closest, unit(minus(place, gap > 0 ? closest : vector(x, 0, z))), radius);
  }
  return place;
}

/** Like `freePlace`, but the step that a block refuses is taken along its face, the shorter way round to the goal. */
export function sidestep(wanted: Vector, radius: number, goal: Vector): Vector {
  const place = freePlace(wanted, radius);
  const middles = BLOCKS.map(({ x, z }) => vector(x, 0, z));
  const middle = nearest(middles, place) ?? place;
  const way = Math.sign(cross(minus(place, middle), minus(goal, middle)).y) || 1;
  return plus(place, cross(UP, minus(place, wanted)), way * SIDESTEP);
}
