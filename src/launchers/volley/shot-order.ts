import { grown } from "../../math/arrays.ts";

/** Sorting by insertion is given up after this many moves for each shot, as when many fall at nearly one instant. */
const MOST_MOVES = 8;

/** The shots of a pass, each an instant and a gun's number, to be put in the order that the timeline would run them. */
export class ShotOrder {
  count = 0;
  times = new Float64Array(0);
  guns = new Int32Array(0);
  /** Places in those two, the earliest first. */
  sorted = new Int32Array(0);
  private bucketEnds = new Int32Array(0);

  /** Guns are added in the order of their ranks, so of two shots at one instant the first added goes first. */
  private readonly compare = (a: number, b: number): number => this.times[a] - this.times[b] || a - b;

  grow(): void {
    const length = 2 * this.count + 64;
    this.times = grown(this.times, length);
    this.guns = grown(this.guns, length);
    this.sorted = new Int32Array(length);
    this.bucketEnds = new Int32Array(2 * length + 1);
  }

  /** Every instant is from 0 to less than the pass's `dt`. */
  sort(pass: { readonly dt: number }): void {
    const { count, times, sorted, bucketEnds } = this;
    const buckets = 2 * count;
    const scale = buckets / pass.dt;
    bucketEnds.fill(0, 0, buckets + 1);
    for (let shot = 0; shot < count; shot++) bucketEnds[(times[shot] * scale) | 0]++;
    for (let bucket = 0, end = 0; bucket <= buckets; bucket++) bucketEnds[bucket] = end += bucketEnds[bucket];
    for (let shot = count - 1; shot >= 0; shot--) sorted[--bucketEnds[(times[shot] * scale) | 0]] = shot;

    let movesLeft = MOST_MOVES * count;
    for (let next = 1; next < count && movesLeft > 0; next++) {
      const shot = sorted[next];
      const time = times[shot];
      let at = next;
      for (; at > 0 && times[sorted[at - 1]] > time; at--) sorted[at] = sorted[at - 1];
      sorted[at] = shot;
      movesLeft -= next - at;
    }
    if (movesLeft <= 0) sorted.subarray(0, count).sort(this.compare);
  }
}
