import { RoundPass } from "../rounds/pass.ts";
import { carrierOf, silentFrom } from "../world/carriers.ts";
import { ROUND } from "../world/flags.ts";
import { expiryOf } from "../world/lifetime.ts";
import type { Pool } from "../world/pool.ts";
import type { Simulation } from "../world/simulation.ts";
import { Task } from "../world/timeline.ts";
import { STEP_EDGE } from "../world/timing.ts";
import { type Launcher, launchersOf } from "./launcher.ts";
import type { SalvoProps } from "./props.ts";
import { Shot } from "./shot.ts";

/**
 * A launcher's next shot, on the timeline. Rounds end only when they fly, so a shot that finds its pool full waits
 * until they do, and then takes its place among their hits and expiries.
 */
export abstract class DueShot<R extends SalvoProps> extends Task {
  protected readonly sim: Simulation;
  readonly launcher: Launcher<R>;
  protected readonly shot: Shot;
  protected readonly pass: RoundPass;

  constructor(launcher: Launcher<R>) {
    super();
    const { sim, life } = launcher.entity;
    this.sim = sim;
    this.launcher = launcher;
    // The fraction, always under 1, orders the launchers of one entity.
    this.rank = life + launchersOf(launcher.entity).indexOf(launcher as Launcher) / 64;
    this.shot = sim.use(Shot);
    this.pass = sim.use(RoundPass);
  }

  /** The launcher is alive, and it is time. */
  protected abstract fire(): void;

  run(): void {
    const { entity } = this.launcher;
    if (!entity.isAlive || silentFrom(entity) < this.time - STEP_EDGE) return;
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
    while (pool.inPlay > 0 && pool.inPlay + wanted > pool.size) {
      const oldest = pool.nextOldest();
      const end = expiryOf(this.sim, oldest);
      if (end > this.time + STEP_EDGE) return;
      this.sim.entities.remove(oldest, "expired", end);
    }
  }
}
