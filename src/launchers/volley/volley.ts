import { BATCH } from "../../kernel/abi.ts";
import { Kernel } from "../../kernel/kernel.ts";
import { CURVED, HAS_COLUMNS, IN_PLAY, NAMED } from "../../world/flags.ts";
import type { Handle } from "../../world/handle.ts";
import type { Pool } from "../../world/pool.ts";
import type { Sheet } from "../../world/sheet.ts";
import type { Simulation } from "../../world/simulation.ts";
import { Task } from "../../world/timeline.ts";
import { STEP_EDGE } from "../../world/timing.ts";
import type { ScheduledShot } from "../cadence.ts";
import { announceGunShot, GUNS, MachineGunEvents } from "../machine-gun.ts";
import { RecentShots } from "../recent-shots.ts";
import { Shot } from "../shot.ts";
import { announceShot, WeaponEvents } from "../weapon-events.ts";
import { hasRoom, PlainGuns } from "./plain-guns.ts";
import { ShotOrder } from "./shot-order.ts";

/** Fewer in a pass are as quick one at a time. */
const MANY_SHOTS = 12;

/**
 * Fires the shots of all plain guns in batches, between those of other launchers. It only spares the timeline work:
 * rounds get the same slots, lives and bits. If anything happens that it did not plan for, it hands the rest back.
 */
export class Volley extends Task {
  private readonly sim: Simulation;
  private readonly kernel: Kernel;
  private readonly recent: RecentShots;
  private readonly shot: Shot;
  private readonly guns: PlainGuns;
  private readonly order = new ShotOrder();
  /** How many of `order` have left. */
  private fired = 0;

  /** The guns that were alive when the shots were planned. */
  private roster: readonly Handle[] = [];

  constructor(sim: Simulation) {
    super();
    this.sim = sim;
    this.kernel = sim.use(Kernel);
    this.recent = sim.use(RecentShots);
    this.shot = sim.use(Shot);
    this.guns = new PlainGuns(sim);
  }

  /** Plans the shots of the plain guns, and begins the pass of the rest. Returns false if it has done neither. */
  begin(tasks: readonly ScheduledShot[]): boolean {
    const { sim, guns, order } = this;
    if (!this.kernel.makeReady()) return false;
    guns.update(tasks);
    if (guns.shotsPerSecond * sim.dt < MANY_SHOTS) return false;
    this.fired = order.count = 0;
    for (let gun = 0; gun < tasks.length; gun++) {
      const record = guns.records[gun];
      if (guns.rests(gun)) record.cooldown = Math.max(0, record.cooldown - sim.dt);
      else if (guns.takeUp(gun)) this.plan(gun);
      else tasks[gun].begin();
    }
    if (order.count === 0) return true;
    this.roster = sim.matching(GUNS);
    order.sort(sim);
    this.scheduleNext();
    return true;
  }

  /** Lists a gun's shots, and leaves it as it will be once they have all left. */
  private plan(gun: number): void {
    const { order } = this;
    const { dt } = this.sim;
    const record = this.guns.records[gun];
    const pause = this.guns.pauses[gun];
    const first = order.count;
    let time = record.cooldown;
    for (; time < dt - STEP_EDGE; time += pause) {
      if (order.count === order.times.length) order.grow();
      order.times[order.count] = time;
      order.guns[order.count++] = gun;
    }
    record.shots += order.count - first;
    record.isPulled = false;
    record.cooldown = Math.max(0, time - dt);
  }

  private scheduleNext(): void {
    const { order } = this;
    const next = order.sorted[this.fired];
    this.time = order.times[next];
    this.rank = this.guns.tasks[order.guns[next]].rank;
    this.sim.timeline.schedule(this);
  }

  /** Fires all that comes before the timeline's next task. */
  run(): void {
    const { sim, order } = this;
    const isAsPlanned = sim.matching(GUNS) === this.roster && this.guns.isCurrent;
    const end = this.endBefore(sim.timeline.peek());
    if (isAsPlanned && this.kernel.makeReady()) while (this.fired < end && this.fireBatch(end));
    if (this.fired < end) this.handBack();
    else if (end < order.count) this.scheduleNext();
  }

  /** How many shots precede a task. */
  private endBefore(task: Task | undefined): number {
    const { count, sorted, times, guns } = this.order;
    if (task === undefined) return count;
    let end = this.fired + 1;
    for (; end < count; end++) {
      const time = times[sorted[end]];
      if (time > task.time || (time === task.time && this.guns.tasks[guns[sorted[end]]].rank > task.rank)) break;
    }
    return end;
  }

  /** Returns false if a pool has no slot for the next shot. */
  private fireBatch(end: number): boolean {
    const { sim, kernel, fired } = this;
    const { sorted, times, guns } = this.order;
    const { shotTimes, shotGuns, shotSlots } = kernel;
    const { sources, sheets, handles, flags } = sim.store;
    const { pools, sources: gunSources, flags: gunFlags } = this.guns;
    const wanted = Math.min(end - fired, BATCH);
    let last: Pool | undefined;
    let bareSheet: Sheet | undefined;
    let bareFlags = 0;
    let count = 0;
    for (; count < wanted; count++) {
      const shot = sorted[fired + count];
      const gun = guns[shot];
      const pool = pools[gun];
      if (!hasRoom(pool)) break;
      const round = pool.findFree();
      if (pool === last && sheets[round] === bareSheet && handles[round] === undefined && !(flags[round] & NAMED)) {
        // Nothing of this slot's last life is left to clear, so it needs only what the one before it was given.
        flags[round] = bareFlags | gunFlags[gun];
        pool.noteTaken(round);
      } else {
        sim.pools.clear(pool, round);
        bareFlags = flags[round] | IN_PLAY | sheets[round].traits;
        flags[round] |= gunFlags[gun];
        // A handle that is made as it enters play takes its life from the column.
        sim.store.columns.life[round] = sim.entities.nextLife + count;
        const { tags } = sim.entities.resume(round);
        bareSheet = sheets[round];
        const isBare = !(pool.traits & HAS_COLUMNS || pool.hasOwnSheets || (tags.length > 0 && sim.entities.tagged));
        last = isBare ? pool : undefined;
      }
      sources[round] = gunSources[gun];
      shotTimes[count] = times[shot];
      shotGuns[count] = gun;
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
    const { shotTimes, shotGuns, shotSlots } = this.kernel;
    const { flags, sources } = sim.store;
    const isShotHeard = sim.events.isHeard(WeaponEvents.FIRED);
    const isGunHeard = sim.events.isHeard(MachineGunEvents.FIRED);
    for (let at = 0; at < count; at++) {
      const round = shotSlots[at];
      const gun = this.guns.entities[shotGuns[at]];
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
    const { tasks, records } = this.guns;
    // Going backward leaves each task at its gun's earliest shot.
    for (let at = count - 1; at >= this.fired; at--) {
      const shot = sorted[at];
      records[guns[shot]].shots--;
      records[guns[shot]].cooldown = 0;
      tasks[guns[shot]].time = times[shot];
    }
    for (let at = this.fired; at < count; at++) {
      const task = tasks[guns[sorted[at]]];
      if (task.time === times[sorted[at]]) this.sim.timeline.schedule(task);
    }
  }
}
