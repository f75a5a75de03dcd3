import type { Entity, World } from "gunnery";
import { positionOf, viewOf } from "../../shell/entities.ts";
import { distance, minus, plus, unit, type Vector } from "../../shell/vector.ts";
import { BURROWS, freePlace, sidestep } from "./arena.ts";
import type { Breed } from "./scene.ts";

/** No biter comes up under the gunner's nose. */
const SAFE_DISTANCE = 12;

export const radiusOf = (biter: Entity): number => viewOf(biter, "Health").radius;

/** Gunnery collides rounds, not walkers, so the game itself keeps these out of the walls. */
export function standAt(walker: Entity, wanted: Vector, radius: number): void {
  const place = freePlace(wanted, radius);
  if (distance(place, positionOf(walker)) > 0) Object.assign(viewOf(walker, "Transform6DOF"), place);
}

/** The biters: they come ever faster, and shoulder each other aside. Their Steering does the chasing. */
export class Horde {
  private readonly world: World;
  private readonly random: () => number;
  private wait = 0.3;

  constructor(world: World, random: () => number) {
    this.world = world;
    this.random = random;
  }

  get biters(): Entity[] {
    return this.world.getEntitiesByTag("biter");
  }

  /** `progress` runs from 0 to 1 over the match. */
  breed(progress: number, gunner: Vector, dt: number): void {
    this.wait -= dt;
    if (this.wait > 0) return;
    this.wait = 2.6 - 0.9 * progress;
    const burrows = BURROWS.filter((burrow) => distance(burrow, gunner) > SAFE_DISTANCE);
    for (let litter = progress < 0.4 ? 2 : 3; litter > 0; litter--) {
      const { x, z } = burrows[Math.floor(this.random() * burrows.length)];
      const luck = this.random();
      const breed: Breed = luck < 0.22 * progress ? "brute" : luck > 0.7 ? "runt" : "biter";
      this.world.acquire(breed, { x: x + this.random() - 0.5, y: 0, z: z + this.random() - 0.5 });
    }
  }

  jostle(gunner: Vector): void {
    const crowd = this.biters.map((biter) => ({ biter, place: positionOf(biter), radius: radiusOf(biter) }));
    for (const { biter, place, radius } of crowd) {
      let wanted = place;
      for (const other of crowd) {
        const overlap = radius + other.radius - distance(place, other.place);
        if (overlap > 0) wanted = plus(wanted, unit(minus(place, other.place)), overlap / 4);
      }
      standAt(biter, sidestep(wanted, radius, gunner), radius);
    }
  }
}
