import { ENEMY, HordeGame, QUERY_RADIUS, ROUND } from "../support/horde-game.mjs";
import { STEP } from "../support/workload.mjs";

/**
 * The horde with rounds in a typed array, each tested only where it ends its step. A peer adds `enemiesMoved()`,
 * `firstWithin(x, z, reach)`, which gives a slot or -1, and `allWithin(x, z, reach, out)`, which gives a count.
 */
export class PlainHorde {
  #hits = 0;
  #time = 0;
  #flying = 0;
  #found;
  #rounds;
  #hp;
  answers = 0;

  constructor(enemies) {
    this.game = new HordeGame(enemies);
    this.#hp = new Int8Array(enemies).fill(ENEMY.hp);
    this.#found = new Int32Array(enemies);
    this.#rounds = new Float64Array(5 * 64 * this.game.guns.length);
  }

  count() {
    return this.#hits;
  }

  inFlight() {
    return this.#flying;
  }

  step() {
    const { game } = this;
    game.move();
    this.enemiesMoved();
    this.#fire();
    this.#fly();
    for (const { x, z } of game.askers) {
      this.answers += this.#nearest(x, z) + this.allWithin(x, z, QUERY_RADIUS + ENEMY.radius, this.#found);
    }
    this.#time += STEP;
  }

  #fire() {
    const rounds = this.#rounds;
    for (const { x, z, spin } of this.game.guns) {
      const at = 5 * this.#flying++;
      rounds[at] = x;
      rounds[at + 1] = z;
      rounds[at + 2] = ROUND.speed * Math.sin(spin * this.#time);
      rounds[at + 3] = ROUND.speed * Math.cos(spin * this.#time);
      rounds[at + 4] = ROUND.seconds;
    }
  }

  #fly() {
    const rounds = this.#rounds;
    for (let at = 5 * (this.#flying - 1); at >= 0; at -= 5) {
      rounds[at] += rounds[at + 2] * STEP;
      rounds[at + 1] += rounds[at + 3] * STEP;
      rounds[at + 4] -= STEP;
      const slot = this.firstWithin(rounds[at], rounds[at + 1], ENEMY.radius + ROUND.radius);
      if (slot >= 0) this.#hurt(slot);
      if (slot < 0 && rounds[at + 4] > 0) continue;
      const last = 5 * --this.#flying;
      for (let member = 0; member < 5; member++) rounds[at + member] = rounds[last + member];
    }
  }

  #hurt(slot) {
    this.#hits++;
    if (--this.#hp[slot] > 0) return;
    this.#hp[slot] = ENEMY.hp;
    this.game.respawn(slot);
  }

  #nearest(x, z) {
    let count = 0;
    for (let reach = 32; count === 0; reach *= 2) count = this.allWithin(x, z, reach, this.#found);
    let nearest = this.#found[0];
    for (let at = 1; at < count; at++) {
      if (this.squaredGap(this.#found[at], x, z) < this.squaredGap(nearest, x, z)) nearest = this.#found[at];
    }
    return nearest;
  }

  squaredGap(slot, x, z) {
    const { places } = this.game;
    return (places[2 * slot] - x) ** 2 + (places[2 * slot + 1] - z) ** 2;
  }
}
