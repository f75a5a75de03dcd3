// Arcade physics alone, by its files: the whole of Phaser does not load without a page.
import Body from "../../node_modules/phaser/src/physics/arcade/Body.js";
import World from "../../node_modules/phaser/src/physics/arcade/World.js";
import { ENEMY } from "../support/horde-game.mjs";
import { STEP } from "../support/workload.mjs";
import { PlainHorde } from "./plain-horde.mjs";

/** An Arcade body with no sprite for each enemy, and the world's own tree for every search. */
export class PhaserHorde extends PlainHorde {
  #world;
  #bodies;
  #box = { minX: 0, minY: 0, maxX: 0, maxY: 0 };

  constructor(enemies) {
    super(enemies);
    const { side } = this.game;
    this.#world = new World({ sys: { scale: { width: side, height: side } } }, { debug: false });
    this.#bodies = Array.from({ length: enemies }, (_, slot) => {
      const body = Object.assign(new Body(this.#world), { slot, moves: false });
      body.width = body.height = 2 * ENEMY.radius;
      return this.#world.add(body);
    });
  }

  enemiesMoved() {
    const { places } = this.game;
    for (const { position, slot } of this.#bodies)
      position.set(places[2 * slot] - ENEMY.radius, places[2 * slot + 1] - ENEMY.radius);
    this.#world.step(STEP);
  }

  #around(x, z, reach) {
    const box = this.#box;
    const half = reach - ENEMY.radius;
    box.minX = x - half;
    box.maxX = x + half;
    box.minY = z - half;
    box.maxY = z + half;
    return this.#world.tree.search(box);
  }

  firstWithin(x, z, reach) {
    for (const { slot } of this.#around(x, z, reach)) if (this.squaredGap(slot, x, z) <= reach * reach) return slot;
    return -1;
  }

  allWithin(x, z, reach, out) {
    let count = 0;
    for (const { slot } of this.#around(x, z, reach))
      if (this.squaredGap(slot, x, z) <= reach * reach) out[count++] = slot;
    return count;
  }
}
