import { BucketQueue, type Timed } from "../math/heap.ts";

/** Something that happens at an instant of the pass: a shot, a contact, an expiry, a beam's kill. */
export abstract class Task implements Timed {
  /** Seconds into the pass. */
  time = 0;
  /** Of two at one instant the lower runs first. By custom it is a life, so that ties go to the older entity. */
  rank = 0;
  next: Task | undefined = undefined;

  abstract run(): void;
}

class Call extends Task {
  private readonly action: () => void;

  constructor(action: () => void) {
    super();
    this.action = action;
  }

  run(): void {
    this.action();
  }
}

/** The instants of a pass. Only the timeline writes them. */
interface Clock {
  readonly dt: number;
  instant: number;
  poseInstant: number;
}

/** Runs tasks in the order of their instants, whatever their kinds. */
export class Timeline {
  isRunning = false;
  private readonly clock: Clock;
  private readonly queue = new BucketQueue<Task>();
  /** Tasks for the next run, linked by `next`. */
  private waiting: Task | undefined = undefined;
  private waitingCount = 0;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  get isWaiting(): boolean {
    return this.waiting !== undefined;
  }

  /** Adds a task to the present run, or else to the next. A task is on the timeline once at most. */
  schedule(task: Task): void {
    if (this.isRunning) this.queue.push(task);
    else this.postpone(task);
  }

  /** The task that will run after the present one, as things stand. */
  peek(): Task | undefined {
    const task = this.queue.pop();
    if (task) this.queue.push(task);
    return task;
  }

  /** For what is rare: it allocates. */
  at(instant: number, rank: number, action: () => void): void {
    this.schedule(Object.assign(new Call(action), { time: instant, rank }));
  }

  /** Adds a task to the next run. */
  postpone(task: Task): void {
    task.next = this.waiting;
    this.waiting = task;
    this.waitingCount++;
  }

  /** Runs the waiting tasks and all that they schedule, and returns how many. `expected` only sizes the queue. */
  run(expected = 0): number {
    if (this.waiting === undefined) return 0;
    const { clock, queue } = this;
    queue.span = clock.dt;
    queue.begin(1 + Math.min(2 * Math.max(expected, this.waitingCount), 4 * this.waitingCount + 4096));
    for (let task: Task | undefined = this.waiting; task !== undefined; ) {
      const next: Task | undefined = task.next;
      queue.push(task);
      task = next;
    }
    this.waiting = undefined;
    this.waitingCount = 0;
    this.isRunning = true;
    let count = 0;
    for (let task = queue.pop(); task !== undefined; task = queue.pop(), count++) {
      clock.instant = task.time;
      task.run();
    }
    this.isRunning = false;
    clock.instant = clock.poseInstant;
    return count;
  }

  /** Bodies have moved, so their poses and the present are those of the pass's end. */
  jumpToEnd(): void {
    this.clock.instant = this.clock.poseInstant = this.clock.dt;
  }

  rewind(): void {
    this.clock.instant = this.clock.poseInstant = 0;
  }
}
