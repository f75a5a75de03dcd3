import type { Simulation } from "./simulation.ts";
import { Task } from "./timeline.ts";

class Ring extends Task {
  alarm: Alarm | undefined = undefined;
  private readonly spare: Ring[];

  constructor(spare: Ring[]) {
    super();
    this.spare = spare;
  }

  run(): void {
    const { alarm } = this;
    alarm?.clear();
    this.spare.push(this);
    alarm?.action();
  }
}

class SpareRings {
  readonly all: Ring[] = [];
}

/** A place on the timeline that can be moved or given up, unlike a task's. */
export class Alarm {
  readonly action: () => void;
  /** The instant and the rank for `set`. */
  time = 0;
  rank = 0;
  private readonly sim: Simulation;
  private readonly spare: Ring[];
  private ring: Ring | undefined = undefined;

  constructor(sim: Simulation, action: () => void) {
    this.sim = sim;
    this.action = action;
    this.spare = sim.use(SpareRings).all;
  }

  set(): void {
    this.clear();
    const ring = this.spare.pop() ?? new Ring(this.spare);
    ring.alarm = this;
    ring.time = this.time;
    ring.rank = this.rank;
    this.ring = ring;
    this.sim.timeline.schedule(ring);
  }

  clear(): void {
    if (this.ring) this.ring.alarm = undefined;
    this.ring = undefined;
  }
}
