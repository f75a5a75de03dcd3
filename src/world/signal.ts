/** Functions that come and go cheaply. One that is added while they are being called waits for the next time. */
export class Callbacks<F> {
  private readonly entries = new Set<Entry<F>>();
  private list: readonly Entry<F>[] | undefined = undefined;

  get size(): number {
    return this.entries.size;
  }

  /** In the order added. A change makes a new array, so a loop over this one is never disturbed. */
  get all(): readonly Entry<F>[] {
    this.list ??= [...this.entries];
    return this.list;
  }

  /** Returns a function that removes it. */
  add(call: F): () => void {
    const entry = { call, isRemoved: false };
    this.entries.add(entry);
    this.list = undefined;
    return () => {
      entry.isRemoved = true;
      this.entries.delete(entry);
      this.list = undefined;
    };
  }
}

interface Entry<F> {
  readonly call: F;
  isRemoved: boolean;
}

/** Tells parts of the engine of something at once, unlike an event, which waits for the system's end. */
export class Signal<A = void, B = void> extends Callbacks<(a: A, b: B) => void> {
  emit(a: A, b: B): void {
    const { all } = this;
    for (let at = 0; at < all.length; at++) all[at].call(a, b);
  }
}
