import * as abi from "../../kernel/abi.ts";
import { Kernel } from "../../kernel/kernel.ts";
import { grown } from "../../math/arrays.ts";
import { CURVED, FRESH, IN_BARREL, TRACER } from "../../world/flags.ts";
import type { Handle } from "../../world/handle.ts";
import type { Pool } from "../../world/pool.ts";
import type { Simulation } from "../../world/simulation.ts";
import type { Source } from "../../world/source.ts";
import { Task } from "../../world/timeline.ts";
import { STEP_EDGE } from "../../world/timing.ts";
import { pauseAfterShot, ScheduledShot } from "../cadence.ts";
import type { Launcher } from "../launcher.ts";
import { announceGunShot, firesTracers, GUNS, type Gun, MachineGunEvents } from "../machine-gun.ts";
import { RecentShots } from "../recent-shots.ts";
import { Shot } from "../shot.ts";
import { announceShot, WeaponEvents } from "../weapon-events.ts";
import { hasRoom, isPlainGun, isPlainPool } from "./plain-guns.ts";
import { ShotOrder } from "./shot-order.ts";

/** Fewer in a pass are as quick one at a time. */
const MANY_SHOTS = 12;

class Resumption extends Task {
  readonly run: () => void;

  constructor(run: () => void) {
    super();
    this.run = run;
  }
}

/**
 * Fires the shots of all plain guns in batches, between those of other launchers. It only spares the timeline work:
 * rounds get the same slots, lives and bits. If anything happens that it did not plan for, it hands the rest back.
 */
export class Volley {
  private readonly sim: Simulation;
  private readonly kernel: Kernel;
  private readonly recent: RecentShots;
  private readonly shot: Shot;
  private readonly order = new ShotOrder();
  private readonly task = new Resumption(() => this.fire());
  /** How many of `order` have left. */
  private fired = 0;

  // For each gun.
  private gunCount = 0;
  private readonly tasks: ScheduledShot[] = [];
  private readonly entities: Handle[] = [];
  private readonly pools: Pool[] = [];
  private readonly sources: Source[] = [];
  private readonly flags: number[] = [];

  // What the plan rests on.
  private roster: readonly Handle[] = [];
  private edits = 0;
  private plainPool: Pool | undefined = undefined;

  constructor(sim: Simulation) {
    this.sim = sim;
    this.kernel = sim.use(Kernel);
    this.recent = sim.use(RecentShots);
    this.shot = sim.use(Shot);
  }

  /** As `Timeline.run`. */
  run(expected: number): number {
    const { timeline } = this.sim;
    const others = Math.max(0, expected - this.fired);
    this.fired = 0;
    if (expected < MANY_SHOTS || !timeline.isWaiting || !this.kernel.isReady()) return timeline.run(expected);
    this.plan();
    return timeline.run(others) + this.fired;
  }

  /** Takes the plain guns' tasks off the timeline, and puts its own there. */
  private plan(): void {
    const { sim, order } = this;
    const { timeline } = sim;
    this.gunCount = order.count = 0;
    this.plainPool = undefined;
    let kept: Task | undefined;
    for (let task = timeline.waiting; task !== undefined; task = task.next) {
      if (!(task instanceof ScheduledShot && this.enlist(task))) kept = task;
      else if (kept === undefined) timeline.waiting = task.next;
      else kept.next = task.next;
    }
    if (this.gunCount === 0) return;
    timeline.waitingCount -= this.gunCount;
    this.roster = sim.matching(GUNS);
    this.edits = sim.entities.edits + sim.pools.version;
    order.sort(sim);
    this.scheduleNext();
  }

  /** Plans a gun's shots, and leaves it as it will be once they have all left. */
  private enlist(task: ScheduledShot): boolean {
    const { sim, order } = this;
    const { launcher } = task;
    if (!isPlainGun(sim, launcher)) return false;
    const { pool, record } = launcher;
    if (pool === undefined || !hasRoom(pool) || (pool !== this.plainPool && !isPlainPool(sim, pool))) return false;
    this.plainPool = pool;
    const gun = this.gunCount++;
    this.tasks[gun] = task;
    this.describe(gun, launcher, pool);

    const pause = pauseAfterShot(record);
    const end = sim.dt - STEP_EDGE;
    const first = order.count;
    let { time } = task;
    for (; time < end; time += pause) {
      if (order.count === order.times.length) order.grow();
      order.times[order.count] = time;
      order.guns[order.count++] = gun;
    }
    record.shots += order.count - first;
    launcher.spendPull();
    task.time = time;
    task.scheduleIfDue();
    return true;
  }

  private describe(gun: number, launcher: Launcher<Gun>, pool: Pool): void {
    const { kernel } = this;
    const { entity, record, source } = launcher;
    this.entities[gun] = entity;
    this.pools[gun] = pool;
    this.sources[gun] = source;
    this.flags[gun] = FRESH | IN_BARREL | (firesTracers(launcher) ? TRACER : 0);
    const at = gun * abi.BARREL_LENGTH;
    if (at === kernel.barrels.length) kernel.barrels = grown(kernel.barrels, 2 * at + 16 * abi.BARREL_LENGTH);
    const { barrels } = kernel;
    const muzzle = this.shot.offsetOf(record.muzzle);
    barrels[at] = entity.index;
    barrels[at + abi.BARREL_BLUEPRINT] = pool.blueprint.index;
    barrels[at + abi.BARREL_OWNER] = source.ownerLife;
    barrels[at + abi.BARREL_KEY] = record.key | 0;
    barrels[at + abi.BARREL_SHOTS] = record.shots;
    barrels[at + abi.BARREL_SPREAD] = record.spread;
    barrels[at + abi.BARREL_SPEED] = record.bulletSpeed;
    if (record.bulletDamage === undefined) barrels[at + abi.BARREL_DAMAGE] = this.sim.store.columns.damage[pool.blueprint.index];
    else barrels[at + abi.BARREL_DAMAGE] = record.bulletDamage;
    barrels[at + abi.BARREL_MUZZLE] = muzzle.x;
    barrels[at + abi.BARREL_MUZZLE + 1] = muzzle.y;
    barrels[at + abi.BARREL_MUZZLE + 2] = muzzle.z;
  }

  private scheduleNext(): void {
    const { task, order } = this;
    const next = order.sorted[this.fired];
    task.time = order.times[next];
    task.rank = this.tasks[order.guns[next]].rank;
    this.sim.timeline.schedule(task);
  }

  /** Fires all that comes before the timeline's next task. */
  private fire(): void {
    const { sim, order } = this;
    const isAsPlanned = sim.matching(GUNS) === this.roster && sim.entities.edits + sim.pools.version === this.edits;
    const end = this.endBefore(sim.timeline.queue.pop());
    if (isAsPlanned && this.kernel.isReady()) while (this.fired < end && this.fireBatch(end));
    if (this.fired < end) this.handBack();
    else if (end < order.count) this.scheduleNext();
  }

  /** How many shots precede a task, which it puts back on the timeline. */
  private endBefore(task: Task | undefined): number {
    const { count, sorted, times, guns } = this.order;
    if (task === undefined) return count;
    this.sim.timeline.schedule(task);
    let end = this.fired + 1;
    for (; end < count; end++) {
      const time = times[sorted[end]];
      if (time > task.time || (time === task.time && this.tasks[guns[sorted[end]]].rank > task.rank)) break;
    }
    return end;
  }

  /** Returns false if a pool has no slot for the next shot. */
  private fireBatch(end: number): boolean {
    const { sim, kernel, fired } = this;
    const { sorted, times, guns } = this.order;
    const { shotTimes, shotBarrels, shotSlots } = kernel;
    const { store, pools, entities } = sim;
    const wanted = Math.min(end - fired, abi.BATCH);
    let count = 0;
    for (; count < wanted; count++) {
      const shot = sorted[fired + count];
      const gun = guns[shot];
      const pool = this.pools[gun];
      if (!hasRoom(pool)) break;
      const round = pool.findFree();
      pools.clear(pool, round);
      store.sources[round] = this.sources[gun];
      store.flags[round] |= this.flags[gun];
      entities.resume(round);
      shotTimes[count] = times[shot];
      shotBarrels[count] = gun;
      shotSlots[count] = round;
    }
    kernel.launch(count);
    this.tell(count);
    this.fired += count;
    return count === wanted;
  }

  /** Tells of a batch whoever must know. */
  private tell(count: number): void {
    const { sim, recent } = this;
    const { shotTimes, shotBarrels, shotSlots } = this.kernel;
    const { flags, sources } = sim.store;
    const isShotHeard = sim.events.isHeard(WeaponEvents.FIRED);
    const isGunHeard = sim.events.isHeard(MachineGunEvents.FIRED);
    for (let at = 0; at < count; at++) {
      const round = shotSlots[at];
      const gun = this.entities[shotBarrels[at]];
      if (flags[round] & CURVED) this.tellBehaviours(round, gun.index);
      if (isShotHeard) announceShot(sim, round, sources[round], shotTimes[at]);
      if (shotTimes[at] > 0) recent.note(gun, round);
      if (isGunHeard) announceGunShot(gun, round, shotTimes[at]);
    }
  }

  private tellBehaviours(round: number, gun: number): void {
    const { velocity, carried } = this.shot;
    const { vx, vy, vz } = this.sim.store.columns;
    velocity.x = vx[round];
    velocity.y = vy[round];
    velocity.z = vz[round];
    carried.x = vx[gun];
    carried.y = vy[gun];
    carried.z = vz[gun];
    this.shot.tellBehaviours(round);
  }

  /** Puts each gun that has shots left back on the timeline, as it would be if it had fired one at a time. */
  private handBack(): void {
    const { count, sorted, times, guns } = this.order;
    const { dt, timeline } = this.sim;
    for (let at = this.fired; at < count; at++) {
      const task = this.tasks[guns[sorted[at]]];
      const record = task.launcher.record as Gun;
      record.shots--;
      if (task.time < dt - STEP_EDGE) continue;
      record.cooldown = 0;
      task.time = times[sorted[at]];
      timeline.schedule(task);
    }
  }
}
