import { Present } from "../flight/present.ts";
import { Quat } from "../math/quaternion.ts";
import { Vec3 } from "../math/vector.ts";
import { History } from "../space/history.ts";
import { sourceOf } from "../space/sides.ts";
import { IN_BARREL, LAGGING, MOVES, ROUND } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import { Motion } from "../world/motion.ts";
import type { Pool } from "../world/pool.ts";
import type { WhenFull } from "../world/pools.ts";
import type { Simulation } from "../world/simulation.ts";
import type { Source } from "../world/source.ts";
import { isGated, makeReady, payForShot } from "./fire-gates.ts";
import type { Launcher } from "./launcher.ts";
import { WeaponEvents } from "./weapon-events.ts";

/** One round on its way out of any launcher. */
export class Shot {
  /** The launcher as it is when the shot leaves. Read it before asking where anything else is. */
  pose = new Motion();
  /** Seconds into the step at which it is aimed. */
  instant = 0;
  hasSpread = false;
  /** Counted from 0 within its salvo. */
  pellet = 0;
  /** The launcher's centre. */
  readonly breech = new Vec3();
  readonly muzzle = new Vec3();
  readonly velocity = new Vec3();
  /** The part of that which comes from the launcher's own motion. */
  readonly carried = new Vec3();
  readonly orientation = new Quat();
  /** If false, the body faces as its blueprint does. */
  setsOrientation = false;
  /** NaN leaves the blueprint's. */
  damage = Number.NaN;
  latency = 0;
  /** Bits for a round's flags. */
  flags = 0;

  private readonly sim: Simulation;
  private readonly present: Present;

  constructor(sim: Simulation) {
    this.sim = sim;
    this.present = sim.use(Present);
  }

  /** Fills itself in as a launcher would fire it at `instant`. */
  aim<R>(launcher: Launcher<R>): void {
    const pose = this.present.aimAt(launcher.entity.index, this.instant);
    this.pose = pose;
    this.startAt(pose.position);
    this.orientation.copy(pose.orientation);
    this.flags = IN_BARREL;
    this.latency = launcher.record.latency ?? 0;
    launcher.kind.aim(this, launcher);
  }

  /** Clears itself, for a round that appears at a place with no barrel behind it. */
  startAt(place: Vec3): void {
    this.breech.copy(place);
    this.muzzle.copy(place);
    this.carried.x = this.carried.y = this.carried.z = 0;
    this.setsOrientation = true;
    this.damage = Number.NaN;
    this.latency = this.flags = 0;
  }

  /** Returns the index of what was launched, or -1 if the launcher may not fire or the pool gave nothing. */
  launch(launcher: Handle, pool: Pool, whenFull: WhenFull): number {
    const source = sourceOf(launcher);
    // The further pellets of a shot are already paid for.
    const mustPay = isGated(launcher) && this.pellet === 0;
    if (mustPay && !makeReady(launcher)) return -1;
    const index = this.sim.pools.take(pool, whenFull);
    if (index < 0) return index;
    launcher.effects?.rounds?.load(pool, index, this);
    this.release(index, source);
    if (mustPay && launcher.active) payForShot(launcher);
    return index;
  }

  /** Puts into play, as this shot, a slot that has been taken. */
  release(index: number, source: Source): void {
    const { sim, muzzle, orientation } = this;
    const { columns } = sim.store;
    columns.x[index] = muzzle.x;
    columns.y[index] = muzzle.y;
    columns.z[index] = muzzle.z;
    if (this.setsOrientation) {
      columns.qx[index] = orientation.x;
      columns.qy[index] = orientation.y;
      columns.qz[index] = orientation.z;
      columns.qw[index] = orientation.w;
    }
    sim.store.setSource(index, source);
    sim.entities.enter(index);
    this.send(index);
    if (sim.events.isHeard(WeaponEvents.FIRED)) {
      const { weaponId, ownerId } = source;
      sim.events.raise(WeaponEvents.FIRED, {
        launcherId: weaponId || ownerId,
        ownerId,
        bulletId: sim.entities.idOf(index),
      });
    }
  }

  private send(index: number): void {
    const { velocity, breech } = this;
    const { columns, flags } = this.sim.store;
    if (!(flags[index] & MOVES)) return;
    columns.vx[index] = velocity.x;
    columns.vy[index] = velocity.y;
    columns.vz[index] = velocity.z;
    if (!(flags[index] & ROUND)) return;
    columns.fromX[index] = breech.x;
    columns.fromY[index] = breech.y;
    columns.fromZ[index] = breech.z;
    if (!Number.isNaN(this.damage)) columns.damage[index] = this.damage;
    flags[index] |= this.flags;
    if (this.latency > 0) {
      columns.latency[index] = Math.min(this.latency, this.sim.use(History).seconds);
      if (columns.latency[index] > 0) flags[index] |= LAGGING;
    }
  }
}
