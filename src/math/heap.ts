/** Something that falls due at an instant. `rank` breaks ties, so that the order never depends on insertion. */
export interface Timed {
  time: number;
  rank: number;
}

const precedes = (a: Timed, b: Timed): boolean => a.time < b.time || (a.time === b.time && a.rank < b.rank);

/** A binary heap that gives the earliest item first, and keeps its storage from step to step. */
export class Heap<T extends Timed> {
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

/** An Heap for many items spread over a known span. They wait unsorted in days, and only today's are in the heap. */
export class BucketQueue<T extends Timed & { next: T | undefined }> {
  /** The length of the span, which starts at 0. */
  span = 0;
  private readonly days: (T | undefined)[] = [];
  private readonly heap = new Heap<T>();
  private daysPerSecond = 0;
  private dayCount = 0;
  private today = -1;

  /** Call while it is empty, with `span` set. */
  begin(dayCount: number): void {
    while (this.days.length < dayCount) this.days.push(undefined);
    this.dayCount = dayCount;
    this.daysPerSecond = dayCount / this.span;
    this.today = -1;
  }

  push(item: T): void {
    const day = Math.min(this.dayCount - 1, (item.time * this.daysPerSecond) | 0);
    if (day <= this.today) this.heap.push(item);
    else {
      item.next = this.days[day];
      this.days[day] = item;
    }
  }

  pop(): T | undefined {
    const { days, heap } = this;
    while (heap.size === 0) {
      if (this.today + 1 === this.dayCount) return undefined;
      const first = days[++this.today];
      if (first === undefined) continue;
      days[this.today] = undefined;
      if (first.next === undefined) return first;
      for (let item: T | undefined = first; item !== undefined; item = item.next) heap.push(item);
    }
    return heap.pop();
  }
}
