import { RoundPass } from "../rounds/pass.ts";
import { carrierOf, isMounted, parentOf } from "../world/carriers.ts";
import { ROUND } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import type { Pool } from "../world/pool.ts";
import type { Simulation } from "../world/simulation.ts";
import { Task } from "../world/timeline.ts";
import { STEP_EDGE } from "../world/timing.ts";
import type { Launcher } from "./launcher.ts";
import type { SalvoProps } from "./props.ts";
import { Shot } from "./shot.ts";

/** Whether a launcher, or something that it rides, has run out its Lifetime by an instant of the pass. */
function hasExpired(launcher: Handle, instant: number): boolean {
  const { time, store } = launcher.sim;
  const { since, remaining } = store.columns;
  for (let link: Handle | undefined = launcher; link; link = isMounted(link) ? parentOf(link) : undefined) {
    const left = remaining[link.index];
    if (left < instant && Math.max(0, since[link.index] - time) + left < instant - STEP_EDGE) return true;
  }
  return false;
}

/**
 * A launcher's next shot, on the timeline. Rounds end only when they fly, so a shot that finds its pool full waits
 * until they do, and then takes its place among their hits and expiries.
 */
export abstract class DueShot<R extends SalvoProps> extends Task {
  protected readonly sim: Simulation;
  protected readonly launcher: Launcher<R>;
  protected readonly shot: Shot;
  protected readonly pass: RoundPass;

  constructor(launcher: Launcher<R>) {
    super();
    const { sim, life } = launcher.entity;
    this.sim = sim;
    this.launcher = launcher;
    this.rank = life;
    this.shot = sim.use(Shot);
    this.pass = sim.use(RoundPass);
  }

  /** The launcher is alive, and it is time. */
  protected abstract fire(): void;

  run(): void {
    const { entity } = this.launcher;
    if (!entity.isAlive || hasExpired(entity, this.time)) return;
    if (this.mustWait()) this.sim.timeline.postpone(this);
    else this.fire();
  }

  private mustWait(): boolean {
    const { entity, kind, record, pool } = this.launcher;
    if (pool === undefined || this.pass.isRunning) return false;
    if (pool.inPlay + record.pellets > pool.size) kind.makeRoom?.(pool, record.pellets);
    if (pool.inPlay + record.pellets <= pool.size && !pool.isAwaited) return false;
    // While rounds fly, bodies have already moved, and a round that fires is at no one instant.
    if (!(pool.blueprint.sheet.traits & ROUND) || carrierOf(entity).sheet.traits & ROUND) {
      if (this.sim.poseInstant === 0) this.freeExpired(pool, record.pellets);
      return false;
    }
    pool.isAwaited = true;
    return true;
  }

  private freeExpired(pool: Pool, wanted: number): void {
    const { entities, store, time } = this.sim;
    while (pool.inPlay > 0 && pool.inPlay + wanted > pool.size) {
      const oldest = pool.nextOldest();
      const end = Math.max(0, store.columns.since[oldest] - time) + store.columns.remaining[oldest];
      if (end > this.time + STEP_EDGE) return;
      entities.remove(oldest, "expired", end);
    }
  }
}
