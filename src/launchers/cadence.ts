import { LIMITS } from "../schema/limits.ts";
import type { Definition } from "../world/definition.ts";
import { DerivedList } from "../world/derived-list.ts";
import { GATED } from "../world/flags.ts";
import type { Simulation } from "../world/simulation.ts";
import { type CoreSystem, LAUNCH_PRIORITY } from "../world/system.ts";
import { Task } from "../world/timeline.ts";
import { STEP_EDGE } from "../world/timing.ts";
import { waitToFire } from "./fire-gates.ts";
import { type Launcher, launcherOf, livingWith } from "./launcher.ts";
import { countShot, type TriggerProps } from "./props.ts";
import { fireSalvo } from "./salvo.ts";
import { Shot } from "./shot.ts";

/** The next shot of a launcher that fires at its rate for as long as its trigger is held. */
class ScheduledShot extends Task {
  private readonly sim: Simulation;
  private readonly launcher: Launcher<TriggerProps>;
  private readonly record: TriggerProps;
  private readonly index: number;
  private readonly shot: Shot;

  constructor(launcher: Launcher<TriggerProps>) {
    super();
    const { sim, index, life } = launcher.entity;
    this.sim = sim;
    this.launcher = launcher;
    this.record = launcher.record;
    this.index = index;
    this.rank = life;
    this.shot = sim.use(Shot);
  }

  begin(): void {
    this.time = this.record.cooldown;
    this.scheduleIfDue();
  }

  run(): void {
    const { launcher, record } = this;
    if (launcher.entity.active && fireSalvo(launcher, this.shot)) {
      this.time += Math.max(countShot(record), Math.min(1 / record.fireRate, LIMITS.magnitude));
      this.scheduleIfDue();
    } else record.cooldown = 0; // it tries again in the next step
  }

  private scheduleIfDue(): void {
    const { sim, record, time } = this;
    if (sim.store.flags[this.index] & GATED) this.holdBack();
    const isPulled = (record.isFiring || record.burstShots > 0) && record.fireRate > 0;
    if (isPulled && this.time < sim.dt - STEP_EDGE) sim.timeline.schedule(this);
    else record.cooldown = Math.max(0, time - sim.dt); // an idle gun banks no shots
  }

  private holdBack(): void {
    const ready = this.sim.instant + waitToFire(this.launcher.entity);
    if (ready <= this.time + STEP_EDGE) return;
    this.time = ready;
    this.record.burstShots = 0;
  }
}

/** The system of a launcher that has `triggerFields`. `prepare` runs first in each pass. */
export function cadenceSystem(component: Definition, prepare?: CoreSystem["run"]): CoreSystem {
  const query = livingWith(component);
  class ScheduledShots extends DerivedList<ScheduledShot> {
    lastCount = 0;
    constructor(sim: Simulation) {
      super(sim, query, (entity) => new ScheduledShot(launcherOf(entity, component)));
    }
  }
  return {
    name: component.name,
    priority: LAUNCH_PRIORITY,
    order: ["MachineGun", "MassDriver", "Cannon"].indexOf(component.name),
    query,
    run(sim, entities) {
      prepare?.(sim, entities);
      if (entities.length === 0) return;
      const shots = sim.use(ScheduledShots).values;
      for (let at = 0; at < shots.length; at++) shots[at].begin();
      sim.use(ScheduledShots).lastCount = sim.timeline.run(sim.use(ScheduledShots).lastCount);
    },
  };
}
