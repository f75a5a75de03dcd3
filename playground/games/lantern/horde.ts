import type { World } from "gunnery";
import { entityNamed, viewOf } from "../../shell/entities.ts";
import { type Graveyard, SIDE, type Spot } from "./graveyard.ts";
import NIGHT from "./night.json" with { type: "json" };

export type BreedName = keyof typeof NIGHT.breeds;

/** One pool of enemies. */
interface Breed {
  readonly speed: number;
  /** Divides a knockback. */
  readonly weight: number;
  /** The damage of its touch. */
  readonly bite: number;
  /** The experience in its gem. */
  readonly worth: number;
  /** Over the walls. */
  readonly flies: boolean;
  readonly name: BreedName;
  readonly hp: number;
  readonly radius: number;
  /** By slot. */
  readonly enemies: Enemy[];
  /** An x and a z for each slot, as `writePoses` takes them. */
  readonly places: Float64Array;
}

/** The game's half of a slot. Gunnery has its HP and its effects. */
export class Enemy implements Spot {
  readonly breed: Breed;
  x = 0;
  z = 0;
  pushX = 0;
  pushZ = 0;
  isAlive = false;
  /** The share of its speed that its effects leave it. */
  pace = 1;
  isBurning = false;
  hurtAt = -1;
  /** The next in its cell of the grid. */
  next: Enemy | undefined = undefined;

  constructor(breed: Breed) {
    this.breed = breed;
  }
}

/** As wide as two of the small breeds. */
const CELL = 20;
const CELLS = SIDE / CELL;
/** How fast a knockback dies away, each second. */
const DRAG = 9;

const cellAlong = (place: number): number => Math.min(CELLS - 1, Math.max(0, Math.floor(place / CELL)));

/** Thousands of enemies, which the game moves and Gunnery hurts. */
export class Horde {
  readonly breeds: Record<BreedName, Breed>;
  count = 0;
  private readonly world: World;
  private readonly yard: Graveyard;
  private readonly byId = new Map<string, Enemy>();
  private readonly grid = new Array<Enemy | undefined>(CELLS * CELLS).fill(undefined);
  private readonly heading: Spot = { x: 0.5, z: 0.5 };
  private readonly shove: Spot = { x: 0.5, z: 0.5 };

  constructor(world: World, yard: Graveyard) {
    this.world = world;
    this.yard = yard;
    const breeds = Object.entries(NIGHT.breeds).map(([name, traits]) => {
      const blueprint = entityNamed(world, name);
      const places = new Float64Array(2 * viewOf(blueprint, "Pool").size);
      const { hp, radius } = viewOf(blueprint, "Health");
      return [name, { ...traits, name, hp, radius, enemies: [], places }];
    });
    this.breeds = Object.fromEntries(breeds);

    world.on("health.damaged", ({ entityId, ix, iz }) => {
      const enemy = this.find(entityId);
      if (!enemy) return;
      enemy.hurtAt = world.time;
      enemy.pushX += ix / enemy.breed.weight;
      enemy.pushZ += iz / enemy.breed.weight;
    });
    for (const name of ["effect.started", "effect.ended"] as const) {
      world.on(name, ({ entityId }) => this.readTags(entityId));
    }
  }

  find(id: string): Enemy | undefined {
    return this.byId.get(id);
  }

  /** Does nothing if the breed's pool is full. */
  spawn(name: BreedName, { x, z }: Spot, toughness: number): void {
    const breed = this.breeds[name];
    const hp = breed.hp * toughness;
    const entity = this.world.acquire(name, { x, z, components: { Health: { hp, maxHp: hp } } });
    if (entity?.slot === undefined) return;
    while (breed.enemies.length <= entity.slot) breed.enemies.push(new Enemy(breed));
    const enemy = breed.enemies[entity.slot];
    Object.assign(enemy, { x, z, pushX: 0, pushZ: 0, isAlive: true, pace: 1, isBurning: false });
    this.byId.set(entity.id, enemy);
    this.count++;
  }

  bury(id: string, enemy: Enemy): void {
    enemy.isAlive = false;
    this.count--;
    this.world.removeEntity(id);
  }

  chase(hero: Spot, dt: number): void {
    const breeds = Object.values(this.breeds);
    this.yard.leadTo(hero);
    this.grid.fill(undefined);
    for (const { enemies } of breeds) for (const enemy of enemies) if (enemy.isAlive) this.file(enemy);
    for (const { name, enemies, places } of breeds) {
      for (let slot = 0; slot < enemies.length; slot++) {
        const enemy = enemies[slot];
        if (!enemy.isAlive) continue;
        this.move(enemy, hero, dt);
        places[2 * slot] = enemy.x;
        places[2 * slot + 1] = enemy.z;
      }
      this.world.writePoses(name, places, "xz");
    }
  }

  private readTags(id: string): void {
    const enemy = this.find(id);
    if (!enemy?.isAlive) return;
    const entity = entityNamed(this.world, id);
    enemy.isBurning = entity.hasTag("burning");
    if (entity.hasTag("boss")) return;
    enemy.pace = entity.hasTag("stunned") ? 0 : entity.hasTag("chilled") ? 0.5 : 1;
  }

  private file(enemy: Enemy): void {
    const cell = cellAlong(enemy.z) * CELLS + cellAlong(enemy.x);
    enemy.next = this.grid[cell];
    this.grid[cell] = enemy;
  }

  private move(enemy: Enemy, hero: Spot, dt: number): void {
    const { heading, shove } = this;
    const { speed, flies, radius } = enemy.breed;
    const range = Math.sqrt((hero.x - enemy.x) ** 2 + (hero.z - enemy.z) ** 2) || 1;
    heading.x = (hero.x - enemy.x) / range;
    heading.z = (hero.z - enemy.z) / range;
    if (!flies) this.yard.steer(enemy, heading);
    this.findShove(enemy);
    const stride = range > radius ? speed * enemy.pace : 0;
    const dx = (heading.x * stride + enemy.pushX + shove.x) * dt;
    const dz = (heading.z * stride + enemy.pushZ + shove.z) * dt;
    enemy.pushX *= 1 - DRAG * dt;
    enemy.pushZ *= 1 - DRAG * dt;
    if (flies) {
      enemy.x += dx;
      enemy.z += dz;
    } else this.yard.walk(enemy, dx, dz, 7);
  }

  /** The velocity with which its neighbours shoulder it aside. Fliers and walkers pass each other. */
  private findShove(enemy: Enemy): void {
    const { grid, shove } = this;
    const { x, z, breed } = enemy;
    shove.x = shove.z = 0;
    for (let row = cellAlong(z - CELL); row <= cellAlong(z + CELL); row++) {
      for (let column = cellAlong(x - CELL); column <= cellAlong(x + CELL); column++) {
        for (let other = grid[row * CELLS + column]; other; other = other.next) {
          const squared = (x - other.x) ** 2 + (z - other.z) ** 2;
          if (squared >= CELL * CELL || squared === 0 || other.breed.flies !== breed.flies) continue;
          const force = (12 * (CELL / Math.sqrt(squared) - 1)) / Math.max(1, breed.weight / other.breed.weight);
          shove.x += (x - other.x) * force;
          shove.z += (z - other.z) * force;
        }
      }
    }
  }
}
