/** Something that falls due at an instant. `rank` breaks ties, so that the order never depends on insertion. */
export interface Timed {
  time: number;
  rank: number;
}

export const isEarlier = (a: Timed, b: Timed): boolean => a.time < b.time || (a.time === b.time && a.rank < b.rank);

/** A binary heap that keeps its storage from step to step. */
export class Heap<T> {
  size = 0;
  private readonly items: T[] = [];
  private readonly precedes: (a: T, b: T) => boolean;

  constructor(precedes: (a: T, b: T) => boolean) {
    this.precedes = precedes;
  }

  /** It must not be empty. */
  get first(): T {
    return this.items[0];
  }

  push(item: T): void {
    const { items, precedes } = this;
    let at = this.size++;
    if (at === items.length) items.push(item);
    while (at > 0 && precedes(item, items[(at - 1) >> 1])) {
      items[at] = items[(at - 1) >> 1];
      at = (at - 1) >> 1;
    }
    items[at] = item;
  }

  pop(): T {
    const { items, precedes } = this;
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

/** A queue by time, for many items in a known span. Entries stay unsorted in buckets until their bucket is due. */
export class BucketQueue<T extends Timed & { next: T | undefined }> {
  /** The length of the span, which starts at 0. */
  span = 0;
  private readonly buckets: (T | undefined)[] = [];
  private readonly due = new Heap<T>(isEarlier);
  private bucketsPerSecond = 0;
  private bucketCount = 0;
  private current = -1;

  /** Call while it is empty, with `span` set. */
  begin(bucketCount: number): void {
    while (this.buckets.length < bucketCount) this.buckets.push(undefined);
    this.bucketCount = bucketCount;
    this.bucketsPerSecond = bucketCount / this.span;
    this.current = -1;
  }

  push(item: T): void {
    const bucket = Math.min(this.bucketCount - 1, (item.time * this.bucketsPerSecond) | 0);
    if (bucket <= this.current) this.due.push(item);
    else {
      item.next = this.buckets[bucket];
      this.buckets[bucket] = item;
    }
  }

  pop(): T | undefined {
    const { buckets, due } = this;
    while (due.size === 0) {
      if (this.current + 1 === this.bucketCount) return undefined;
      const first = buckets[++this.current];
      if (first === undefined) continue;
      buckets[this.current] = undefined;
      if (first.next === undefined) return first;
      for (let item: T | undefined = first; item !== undefined; item = item.next) due.push(item);
    }
    return due.pop();
  }
}
