import { Present } from "../flight/present.ts";
import { Quat } from "../math/quaternion.ts";
import { Vec3 } from "../math/vector.ts";
import { IN_BARREL, MOVES, ROUND } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import type { Motion } from "../world/motion.ts";
import type { Pool } from "../world/pool.ts";
import type { WhenFull } from "../world/pools.ts";
import type { Simulation } from "../world/simulation.ts";

export const WeaponEvents = Object.freeze({ FIRED: "weapon.fired" } as const);

export interface WeaponEventMap {
  "weapon.fired": { launcherId: string; ownerId: string; bulletId: string };
}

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
  /** Bits for a round's flags. */
  flags = 0;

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
    return motion;
  }

  /** Returns the index of what was launched, or -1 if the pool gave nothing. */
  launch(launcher: Handle, pool: Pool, whenFull: WhenFull): number {
    const { sim, muzzle, velocity, orientation, breech } = this;
    const index = sim.pools.take(pool, whenFull);
    if (index < 0) return index;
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
    this.send(launcher, index, velocity, breech);
    if (sim.events.isHeard(WeaponEvents.FIRED)) {
      sim.events.raise(WeaponEvents.FIRED, {
        launcherId: launcher.id,
        ownerId: launcher.id,
        bulletId: sim.entities.idOf(index),
      });
    }
    return index;
  }

  private send(owner: Handle, index: number, velocity: Vec3, breech: Vec3): void {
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
    owners[index] = owner.id;
  }
}
