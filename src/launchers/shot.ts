import { carrierOf } from "../features/mount/mount.ts";
import { Present } from "../flight/present.ts";
import { Quat } from "../math/quaternion.ts";
import { Vec3 } from "../math/vector.ts";
import { History } from "../space/history.ts";
import { GATED, IN_BARREL, LAGGING, MOVES, ROUND } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import type { Motion } from "../world/motion.ts";
import type { Pool } from "../world/pool.ts";
import type { WhenFull } from "../world/pools.ts";
import type { Simulation } from "../world/simulation.ts";
import { makeReady, payForShot } from "./fire-gates.ts";
import { WeaponEvents } from "./weapon-events.ts";

/** The one way out of every launcher: `aimFrom`, fill in the shot, then `launch`. It leaves at `sim.instant`. */
export class Shot {
  /** The launcher's centre. */
  readonly breech = new Vec3();
  readonly muzzle = new Vec3();
  readonly velocity = new Vec3();
  readonly orientation = new Quat();
  /** If false, the body faces as its blueprint does. */
  setsOrientation = false;
  /** NaN leaves the blueprint's. */
  damage = Number.NaN;
  latency = 0;
  /** Bits for a round's flags. */
  flags = 0;
  /** A further pellet of a shot, which the magazine has already paid for. */
  isPaidFor = false;

  private readonly sim: Simulation;
  private readonly present: Present;

  constructor(sim: Simulation) {
    this.sim = sim;
    this.present = sim.use(Present);
  }

  /** Clears the shot, and returns the launcher as it is at this instant. */
  aimFrom(launcher: Handle): Motion {
    const motion = this.present.of(launcher.index);
    this.breech.copy(motion.position);
    this.muzzle.copy(motion.position);
    this.orientation.copy(motion.orientation);
    this.setsOrientation = true;
    this.damage = Number.NaN;
    this.flags = IN_BARREL;
    this.latency = 0;
    this.isPaidFor = false;
    return motion;
  }

  /** Returns the index of what was launched, or -1 if the launcher may not fire or the pool gave nothing. */
  launch(launcher: Handle, pool: Pool, whenFull: WhenFull): number {
    const isRationed = (this.sim.store.flags[launcher.index] & GATED) !== 0;
    const mustPay = isRationed && !this.isPaidFor;
    if (mustPay && !makeReady(launcher)) return -1;
    const index = this.sim.pools.take(pool, whenFull);
    if (index < 0) return index;
    const owner = isRationed ? carrierOf(launcher) : launcher;
    this.release(index, launcher.id, owner.id);
    this.sim.store.columns.ownerLife[index] = owner.life;
    if (mustPay && launcher.active) payForShot(launcher);
    return index;
  }

  /** Puts into play, as this shot, a slot that has been taken. */
  release(index: number, launcherId: string, ownerId: string): void {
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
    sim.entities.enter(index);
    this.send(index, ownerId);
    if (sim.events.isHeard(WeaponEvents.FIRED)) {
      sim.events.raise(WeaponEvents.FIRED, { launcherId, ownerId, bulletId: sim.entities.idOf(index) });
    }
  }

  private send(index: number, ownerId: string): void {
    const { velocity, breech } = this;
    const { columns, flags, owners } = this.sim.store;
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
      this.latency = 0;
    }
    owners[index] = ownerId;
  }
}
