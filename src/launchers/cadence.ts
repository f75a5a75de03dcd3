import { BucketQueue, type Timed } from "../math/heap.ts";
import { LIMITS } from "../schema/limits.ts";
import { DerivedList } from "../world/derived-list.ts";
import { GATED } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import type { Sheet } from "../world/sheet.ts";
import type { Simulation } from "../world/simulation.ts";
import { STEP_EDGE } from "../world/timing.ts";
import { waitToFire } from "./fire-gates.ts";
import { countShot, type Trigger } from "./launcher.ts";

/** A launcher's next shot. One is derived from each launcher's sheet, and may keep more that the sheet decides. */
export class Turn<T extends Trigger> implements Timed {
  time = 0;
  rank = 0;
  next: this | undefined = undefined;
  entity: Handle = undefined as never;
  index = 0;
  readonly record: T;

  constructor(record: T) {
    this.record = record;
  }
}

/** Fires every shot that falls due in a step, each at its own instant, and in time order across launchers. */
export abstract class Cadence<T extends Turn<Trigger>> {
  protected readonly sim: Simulation;
  private readonly calendar = new BucketQueue<T>();
  private readonly turns = new DerivedList<T>();
  private shotsLastPass = 0;

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  /** Returns false if the launcher has nothing to fire from; it then tries again in the next step. */
  protected abstract fire(turn: T): boolean;

  run(launchers: readonly Handle[], turnOf: (sheet: Sheet) => T): void {
    const { sim, calendar } = this;
    const turns = this.turns.values;
    if (this.turns.update(sim, launchers, turnOf)) {
      for (let at = 0; at < turns.length; at++) {
        turns[at].entity = launchers[at];
        turns[at].index = launchers[at].index;
        turns[at].rank = at;
      }
    }
    calendar.span = sim.dt;
    calendar.begin(1 + Math.min(2 * this.shotsLastPass, 4 * launchers.length + 4096));
    for (let at = 0; at < turns.length; at++) {
      turns[at].time = turns[at].record.cooldown;
      this.schedule(turns[at]);
    }
    let shots = 0;
    for (let turn = calendar.pop(); turn !== undefined; turn = calendar.pop()) {
      const { record } = turn;
      sim.instant = turn.time;
      shots++;
      if (turn.entity.active && this.fire(turn)) {
        turn.time += Math.max(countShot(record), Math.min(1 / record.fireRate, LIMITS.magnitude));
        this.schedule(turn);
      } else record.cooldown = 0;
    }
    this.shotsLastPass = shots;
  }

  private schedule(turn: T): void {
    const { sim } = this;
    const { record, time } = turn;
    if (sim.store.flags[turn.index] & GATED) this.holdBack(turn);
    const isPulled = (record.isFiring || record.burstShots > 0) && record.fireRate > 0;
    if (isPulled && turn.time < sim.dt - STEP_EDGE) this.calendar.push(turn);
    else record.cooldown = Math.max(0, time - sim.dt); // an idle gun banks no shots
  }

  private holdBack(turn: T): void {
    const ready = this.sim.instant + waitToFire(turn.entity);
    if (ready <= turn.time + STEP_EDGE) return;
    turn.time = ready;
    turn.record.burstShots = 0;
  }
}
