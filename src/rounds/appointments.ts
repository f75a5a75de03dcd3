import { IN_PLAY } from "../world/flags.ts";
import type { Simulation } from "../world/simulation.ts";
import { Task } from "../world/timeline.ts";

class Appointment extends Task {
  index = 0;
  life = 0;
  private readonly owner: Appointments;

  constructor(owner: Appointments) {
    super();
    this.owner = owner;
  }

  run(): void {
    this.owner.keep(this);
  }
}

/** Does one thing to rounds, each at its own instant of the timeline, unless it has ended by then. */
export class Appointments {
  private readonly sim: Simulation;
  private readonly action: (index: number) => void;
  private spare: Appointment | undefined = undefined;

  constructor(sim: Simulation, action: (index: number) => void) {
    this.sim = sim;
    this.action = action;
  }

  /** It comes before the shots and contacts of the same instant. */
  make(index: number, instant: number): void {
    const task = this.spare ?? new Appointment(this);
    this.spare = task.next as Appointment | undefined;
    task.index = index;
    task.life = this.sim.store.columns.life[index];
    task.time = instant;
    task.rank = -1 / task.life;
    this.sim.timeline.schedule(task);
  }

  keep(task: Appointment): void {
    const { index } = task;
    const { flags, columns } = this.sim.store;
    task.next = this.spare;
    this.spare = task;
    if (flags[index] & IN_PLAY && columns.life[index] === task.life) this.action(index);
  }
}
