// The game's half of a flat game that moves its own enemies. Every contender plays the same one.
import { randomSource, STEP } from "./workload.mjs";

export const ENEMY = { radius: 12, hp: 3, speed: 60 };
export const ROUND = { radius: 4, speed: 480, seconds: 1 };
export const QUERY_RADIUS = 100;

export class HordeGame {
  #between;

  constructor(enemies, seed = 1) {
    this.#between = randomSource(seed);
    this.enemies = enemies;
    this.side = 40 * Math.sqrt(enemies);
    this.places = new Float64Array(2 * enemies);
    this.velocities = new Float64Array(2 * enemies);
    for (let slot = 0; slot < enemies; slot++) this.respawn(slot);
    const gun = () => ({ x: this.#between(0, this.side), z: this.#between(0, this.side), spin: this.#between(5, 10) });
    /** Each turns, and fires once a step. A fifth of them also ask for the nearest enemy, and for all that are near. */
    this.guns = Array.from({ length: enemies / 100 }, gun);
    this.askers = this.guns.slice(0, enemies / 500);
  }

  respawn(slot) {
    const heading = this.#between(0, 2 * Math.PI);
    this.places[2 * slot] = this.#between(0, this.side);
    this.places[2 * slot + 1] = this.#between(0, this.side);
    this.velocities[2 * slot] = ENEMY.speed * Math.sin(heading);
    this.velocities[2 * slot + 1] = ENEMY.speed * Math.cos(heading);
  }

  move() {
    const { places, velocities, side } = this;
    for (let at = 0; at < places.length; at++) {
      const place = places[at] + velocities[at] * STEP;
      if (place < 0 || place > side) velocities[at] *= -1;
      places[at] = place;
    }
  }
}
