import { PlainHorde } from "./plain-horde.mjs";

const CELL = 32;

/** What a good programmer would write for this one game: a linked list for each cell, built again in each step. */
export class GridHorde extends PlainHorde {
  #one = new Int32Array(1);

  constructor(enemies) {
    super(enemies);
    this.columns = Math.ceil(this.game.side / CELL) + 1;
    this.heads = new Int32Array(this.columns ** 2);
    this.next = new Int32Array(enemies);
  }

  #cellOf(place) {
    return Math.min(this.columns - 1, Math.max(0, (place / CELL) | 0));
  }

  enemiesMoved() {
    const { heads, next, columns } = this;
    const { places } = this.game;
    heads.fill(-1);
    for (let slot = 0; slot < next.length; slot++) {
      const cell = this.#cellOf(places[2 * slot + 1]) * columns + this.#cellOf(places[2 * slot]);
      next[slot] = heads[cell];
      heads[cell] = slot;
    }
  }

  firstWithin(x, z, reach) {
    return this.allWithin(x, z, reach, this.#one) > 0 ? this.#one[0] : -1;
  }

  allWithin(x, z, reach, out) {
    const { heads, next, columns } = this;
    const [left, right, bottom] = [this.#cellOf(x - reach), this.#cellOf(x + reach), this.#cellOf(z + reach)];
    let count = 0;
    for (let row = this.#cellOf(z - reach); row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        for (let slot = heads[row * columns + column]; slot >= 0; slot = next[slot]) {
          if (this.squaredGap(slot, x, z) > reach * reach) continue;
          out[count++] = slot;
          if (count === out.length) return count;
        }
      }
    }
    return count;
  }
}
