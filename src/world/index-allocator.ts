/** Hands out runs of adjacent indexes. Runs that are given back merge, so that larger ones can use their room. */
export class IndexAllocator {
  /** No index from here on is in use. */
  end = 0;
  /** Free runs, by their first index and by the index after their last. */
  private readonly endByStart = new Map<number, number>();
  private readonly startByEnd = new Map<number, number>();

  take(count: number): number {
    for (const [start, end] of this.endByStart) {
      if (end - start < count) continue;
      this.forget(start, end);
      if (start + count < end) this.remember(start + count, end);
      return start;
    }
    this.end += count;
    return this.end - count;
  }

  give(first: number, count: number): void {
    const start = this.startByEnd.get(first) ?? first;
    const end = this.endByStart.get(first + count) ?? first + count;
    this.forget(start, first);
    this.forget(first + count, end);
    if (end === this.end) this.end = start;
    else this.remember(start, end);
  }

  private remember(start: number, end: number): void {
    this.endByStart.set(start, end);
    this.startByEnd.set(end, start);
  }

  private forget(start: number, end: number): void {
    this.endByStart.delete(start);
    this.startByEnd.delete(end);
  }
}
