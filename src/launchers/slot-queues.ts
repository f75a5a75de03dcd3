import { Heap } from "../math/heap.ts";
import { RoundPass } from "../rounds/pass.ts";
import type { Pool } from "../world/pool.ts";
import type { Simulation } from "../world/simulation.ts";

/** The shots of this pass that a full pool has turned away. Each slot that is freed goes to the oldest launcher. */
export class SlotQueues {
  private readonly sim: Simulation;
  private readonly queues = new WeakMap<Pool, Heap<Retry>>();
  private readonly used = new Set<Heap<Retry>>();

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  add(pool: Pool, shot: Retry): void {
    const queue = this.queues.get(pool) ?? this.open(pool);
    queue.push(shot);
    this.used.add(queue);
  }

  forget(): void {
    if (this.used.size === 0) return;
    for (const queue of this.used) queue.size = 0;
    this.used.clear();
  }

  private open(pool: Pool): Heap<Retry> {
    const queue = new Heap<Retry>((a, b) => a.rank < b.rank);
    const pass = this.sim.use(RoundPass);
    this.queues.set(pool, queue);
    pool.onFreed = () => {
      while (pass.isRunning && queue.size > 0) if (queue.pop().retry()) return;
    };
    return queue;
  }
}

export interface Retry {
  readonly rank: number;
  /** Puts the shot on the timeline again, unless it is no longer wanted. */
  retry(): boolean;
}
