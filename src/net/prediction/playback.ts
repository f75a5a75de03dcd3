/** Seconds of steps. With more than this in hand, the client leaps to the present. */
const LONGEST_BACKLOG = 0.5;
/** Steps to keep in hand at the leanest moment. */
const RESERVE = 1;

/**
 * Hands out at an even pace the steps that arrive in clumps. Running dry delays it, which deepens the buffer; steps that
 * lay spare for a whole second are made up during the next.
 */
export class Playback<Entry> {
  /** How far it has come toward the next step, from 0 to 1. */
  alpha = 0;
  private readonly waiting: Entry[] = [];
  /** Steps to make up in this second. */
  private hurry = 0;
  private leastSpare = Number.POSITIVE_INFINITY;
  private watched = 0;

  constructor(private readonly hz: number) {}

  get secondsInHand(): number {
    return this.waiting.length / this.hz;
  }

  add(entry: Entry): void {
    this.waiting.push(entry);
  }

  clear(): void {
    this.waiting.length = 0;
  }

  /** Takes out the steps that fall in a frame. */
  take(seconds: number): Entry[] {
    const { waiting } = this;
    const reach = this.alpha + seconds * (this.hz + this.hurry);
    let count = Math.min(Math.floor(reach), waiting.length);
    this.alpha = Math.min(reach - count, 1);
    if (waiting.length - count > LONGEST_BACKLOG * this.hz) count = waiting.length - RESERVE;
    this.watch(seconds, waiting.length - count);
    return waiting.splice(0, count);
  }

  private watch(seconds: number, spare: number): void {
    this.leastSpare = Math.min(this.leastSpare, spare);
    this.watched += seconds;
    if (this.watched < 1) return;
    this.hurry = Math.max(0, this.leastSpare - RESERVE);
    this.leastSpare = Number.POSITIVE_INFINITY;
    this.watched = 0;
  }
}
