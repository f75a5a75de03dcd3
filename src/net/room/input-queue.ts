import type { InputFormat, PackedInput } from "../battle/input.ts";
import type { Order, SentInput } from "../battle/protocol.ts";

/** Seconds. A client predicts this far ahead at most, and a player who is silent for longer lets go of the controls. */
const LONGEST_DELAY = 1;
/** Seconds over which the slowest input sets the delay. */
const WINDOW = 1;

/**
 * One player's inputs on their way into the battle. Each is obeyed a fixed number of steps after the tick that the
 * player saw, so they keep their spacing through jitter. That delay rises at once for a late input, and sinks slowly.
 */
export class InputQueue {
  private readonly waiting: SentInput[] = [];
  private held: PackedInput;
  private lastSeen = -1;
  private heardAt = 0;
  private delay = 1;
  private slowest = 0;
  private readonly longestDelay: number;
  private readonly window: number;

  constructor(
    private readonly format: InputFormat,
    hz: number,
  ) {
    this.held = format.idle;
    this.longestDelay = Math.ceil(LONGEST_DELAY * hz);
    this.window = Math.ceil(WINDOW * hz);
  }

  /** Drops all but well-formed inputs for ticks that have passed, in order: so one a step at most, whatever is sent. */
  receive(message: unknown, tick: number): void {
    if (!Array.isArray(message) || message.length !== 2) return;
    const [seen, input] = message;
    if (!Number.isInteger(seen) || seen <= this.lastSeen || seen > tick || !this.format.accepts(input)) return;
    const needed = Math.min(tick + 1 - seen, this.longestDelay);
    this.delay = Math.max(this.delay, needed);
    this.slowest = Math.max(this.slowest, needed);
    this.lastSeen = seen;
    this.heardAt = tick;
    this.waiting.push([seen, input]);
  }

  /** The order for a step. Call it for each, in turn. */
  take(step: number): Order {
    if (step % this.window === 0) this.shortenDelay();
    let due: PackedInput | undefined;
    while (this.waiting.length > 0 && this.waiting[0][0] + this.delay <= step) {
      [, this.held] = this.waiting.shift() as SentInput;
      due = this.format.merge(due, this.held);
    }
    if (step - this.heardAt > this.longestDelay) this.held = this.format.idle;
    return [this.delay, due ?? this.held];
  }

  private shortenDelay(): void {
    if (this.slowest > 0) this.delay -= Math.floor((this.delay - this.slowest) / 2);
    this.slowest = 0;
  }
}
