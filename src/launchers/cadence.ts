import { LIMITS } from "../schema/limits.ts";
import type { Definition } from "../world/definition.ts";
import { DerivedList } from "../world/derived-list.ts";
import type { Simulation } from "../world/simulation.ts";
import { type CoreSystem, LAUNCH_PRIORITY } from "../world/system.ts";
import { STEP_EDGE } from "../world/timing.ts";
import { DueShot } from "./due-shot.ts";
import { isGated, waitToFire } from "./fire-gates.ts";
import { launcherOf, livingWith } from "./launcher.ts";
import { countShot, cutBurst, type TriggerProps } from "./props.ts";
import { fireSalvo } from "./salvo.ts";
import { type Retry, SlotQueues } from "./slot-queues.ts";

/** Counts a shot, and returns the seconds until the next. */
export const pauseAfterShot = (record: TriggerProps): number =>
  Math.max(countShot(record), Math.min(1 / record.fireRate, LIMITS.magnitude));

/** The next shot of a launcher that fires at its rate for as long as its trigger asks. */
export class ScheduledShot extends DueShot<TriggerProps> implements Retry {
  begin(): void {
    this.time = this.launcher.record.cooldown;
    this.scheduleIfDue();
  }

  retry(): boolean {
    // Slots are freed a hair early. Firing as early would leave later ties with expiries to rounding.
    this.time = this.sim.instant + STEP_EDGE;
    return this.launcher.entity.isAlive && this.scheduleIfDue();
  }

  protected fire(): void {
    const { launcher } = this;
    const { record } = launcher;
    const isFirst = record.burstShots === 0;
    if (!fireSalvo(launcher, this.shot)) {
      this.tryLater();
      return;
    }
    if (isFirst) launcher.spendPull();
    this.time += pauseAfterShot(record);
    this.scheduleIfDue();
  }

  /** As soon as a slot is freed, or else in the next pass. */
  private tryLater(): void {
    const { record, pool } = this.launcher;
    record.cooldown = 0;
    record.isPulled = false;
    if (pool?.isAwaited && pool.inPlay === pool.size) this.sim.use(SlotQueues).add(pool, this);
  }

  private scheduleIfDue(): boolean {
    const { sim, launcher } = this;
    const { record, entity } = launcher;
    const ready = isGated(entity) ? sim.instant + waitToFire(entity) : 0;
    const isHeld = ready > this.time + STEP_EDGE;
    if (isHeld) this.time += cutBurst(record, 1 / record.fireRate);
    const due = isHeld ? Math.max(this.time, ready) : this.time;
    // Should it not fire again in this pass. An idle gun banks no shots.
    record.cooldown = Math.max(0, this.time - sim.dt);
    if (due < sim.dt - STEP_EDGE && record.fireRate > 0 && (record.burstShots > 0 || launcher.isAskedAt(due))) {
      this.time = due;
      sim.timeline.schedule(this);
      return true;
    }
    launcher.endPass();
    return false;
  }
}

/** The kernel brings a way to begin the pass of many launchers at once. It returns false if it leaves them all. */
export class Batcher {
  begin: ((component: Definition, shots: readonly ScheduledShot[]) => boolean) | undefined = undefined;
}

/** The system of a launcher that has `triggerFields`. `prepare` runs first in each pass. */
export function cadenceSystem(component: Definition, prepare?: CoreSystem["run"]): CoreSystem {
  const query = livingWith(component);
  class ScheduledShots extends DerivedList<ScheduledShot> {
    constructor(sim: Simulation) {
      super(sim, query, (entity) => new ScheduledShot(launcherOf(entity, component)));
    }
  }
  return {
    name: component.name,
    priority: LAUNCH_PRIORITY,
    query,
    run(sim, entities) {
      prepare?.(sim, entities);
      if (entities.length === 0) return;
      const shots = sim.use(ScheduledShots).values;
      if (sim.use(Batcher).begin?.(component, shots)) return;
      for (let at = 0; at < shots.length; at++) shots[at].begin();
    },
  };
}
