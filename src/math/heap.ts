/** Something that falls due at an instant. `rank` breaks ties, so that the order never depends on insertion. */
export interface Timed {
  time: number;
  rank: number;
}

const precedes = (a: Timed, b: Timed): boolean => a.time < b.time || (a.time === b.time && a.rank < b.rank);

/** A binary heap that gives the earliest item first, and keeps its storage from step to step. */
export class Agenda<T extends Timed> {
  private readonly items: T[] = [];
  size = 0;

  push(item: T): void {
    const { items } = this;
    let at = this.size++;
    if (at === items.length) items.push(item);
    while (at > 0 && precedes(item, items[(at - 1) >> 1])) {
      items[at] = items[(at - 1) >> 1];
      at = (at - 1) >> 1;
    }
    items[at] = item;
  }

  pop(): T {
    const { items } = this;
    const first = items[0];
    const size = --this.size;
    const last = items[size];
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && precedes(items[child + 1], items[child])) child++;
      if (!precedes(items[child], last)) break;
      items[at] = items[child];
      at = child;
    }
    items[at] = last;
    return first;
  }
}
