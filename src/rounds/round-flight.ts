import { Flyer, MOST_CONTACTS } from "../flight/flyer.ts";
import { Segment } from "../space/contact.ts";
import { Sweep } from "../space/sweep.ts";
import { EMPLACED, ENDS_ON_TIME, FRESH, IN_BARREL, IN_PLAY, SPINS, TARGET } from "../world/flags.ts";
import { Motion } from "../world/motion.ts";
import type { Simulation } from "../world/simulation.ts";
import { STEP_EDGE } from "../world/timing.ts";
import { Appointments } from "./appointments.ts";
import { Impact } from "./impact.ts";
import { PendingHit } from "./pending-hit.ts";
import { RoundFilter } from "./round-filter.ts";

/**
 * A round's step, exactly: it flies to its first contact and waits there. Contacts are then settled in time order
 * across all rounds, and a round that survives its own flies on to the next.
 */
export class RoundFlight {
  private readonly sim: Simulation;
  private readonly flyer: Flyer;
  readonly filter: RoundFilter;
  private readonly impact: Impact;
  private readonly sweep: Sweep;

  private readonly spare: PendingHit[] = [];
  private spareCount = 0;
  private readonly settleOne = (hit: PendingHit): void => this.settle(hit);
  /** Where the round now in flight will wait, if it meets anything. */
  private current = new PendingHit(this.settleOne);
  private readonly barrel = new Segment();
  private readonly motion = new Motion();
  private readonly expiries: Appointments;

  constructor(sim: Simulation) {
    this.sim = sim;
    this.flyer = new Flyer(sim);
    this.flyer.filter = this.filter = new RoundFilter(sim);
    this.impact = new Impact(sim, this.flyer);
    this.sweep = sim.use(Sweep);
    this.expiries = new Appointments(sim, (index) => {
      if (sim.store.flags[index] & ENDS_ON_TIME) this.runOut(index);
      else this.expire(index);
    });
  }

  /** Starts a round's step. A round launched within the step flies only the rest of it. */
  begin(index: number): void {
    const { sim, current } = this;
    const { flags, columns } = sim.store;
    const start = flags[index] & FRESH ? Math.max(0, columns.since[index] - sim.time) : 0;
    if (start >= sim.dt - STEP_EDGE) return;
    // Until the round is done, this holds its life beyond the step's end: negative if it runs out before.
    columns.remaining[index] = start + columns.remaining[index] - sim.dt;
    if ((flags[index] & (SPINS | TARGET)) === SPINS) this.turn(index);
    current.index = index;
    this.filter.takeUp(index);
    current.rank = columns.life[index];
    current.time = start;
    current.contacts = 0;
    this.resume();
  }

  /** Gives a round the orientation that it has at the step's end. */
  turn(index: number): void {
    const { sim, motion } = this;
    const { flags, columns } = sim.store;
    const start = flags[index] & FRESH ? Math.max(0, columns.since[index] - sim.time) : 0;
    if (!(flags[index] & SPINS) || start >= sim.dt - STEP_EDGE) return;
    motion.loadTurn(columns, index).seconds = sim.dt - start;
    motion.coastOrientation().saveOrientation(columns, index);
  }

  private settle(hit: PendingHit): void {
    this.spare[this.spareCount++] = this.current;
    this.current = hit;
    this.filter.takeUp(hit.index);
    const { flags, columns } = this.sim.store;
    if (!(flags[hit.index] & IN_PLAY) || columns.life[hit.index] !== hit.rank) return;
    if (hit.stillStands()) this.meet();
    else this.resume();
  }

  private resume(): void {
    const { current } = this;
    current.isInBarrel = (this.sim.store.flags[current.index] & IN_BARREL) !== 0 && this.isBarrelBlocked();
    if (current.isInBarrel) this.wait();
    else {
      this.takeUp();
      this.flyOn();
    }
  }

  private meet(): void {
    const { sim, current } = this;
    if (current.isInBarrel) {
      this.motion.position.copy(current.barrelPoint);
      this.motion.savePosition(sim.store.columns, current.index);
      current.isInBarrel = false;
    }
    this.takeUp();

    const reason = this.impact.resolve(current.contact) ?? (++current.contacts < MOST_CONTACTS ? undefined : "stuck");
    if (reason === undefined) this.flyOn();
    else this.impact.end(reason);
  }

  private takeUp(): void {
    const { flyer, current, sim } = this;
    flyer.load(current.index);
    flyer.path.time = current.time;
    flyer.until = sim.dt + Math.min(0, sim.store.columns.remaining[current.index]);
  }

  private flyOn(): void {
    const { flyer, current } = this;
    const hasMet = flyer.fly(current.contact);
    flyer.path.save();
    if (hasMet) {
      current.time = flyer.path.time;
      this.wait();
      return;
    }
    this.finish(current.index);
  }

  /** Ends the step of a round that met nothing more. */
  finish(index: number): void {
    const { dt, store, pools } = this.sim;
    const beyond = store.columns.remaining[index];
    if (beyond < -STEP_EDGE && pools.containing(index)?.isAwaited) {
      // A hair early, so that a shot which is due as the round expires finds its slot free.
      this.expiries.make(index, Math.max(0, dt + beyond - STEP_EDGE));
    } else if (beyond < -STEP_EDGE && store.flags[index] & ENDS_ON_TIME) this.expiries.make(index, dt + beyond);
    else if (!(store.flags[index] & TARGET)) this.expire(index);
  }

  /** Removes a round that has flown, if its life ran out in this step. */
  expire(index: number): void {
    const { sim } = this;
    const { remaining } = sim.store.columns;
    const beyond = remaining[index];
    if (beyond < 0) remaining[index] = 0;
    if (beyond >= -STEP_EDGE) return;
    sim.entities.endsAt = sim.dt + beyond;
    sim.entities.end(index, "expired");
  }

  private runOut(index: number): void {
    const { sim, flyer } = this;
    sim.store.columns.remaining[index] = 0;
    flyer.load(index);
    flyer.path.time = sim.instant;
    this.impact.expire();
  }

  private wait(): void {
    this.sim.timeline.schedule(this.current);
    this.current = this.spareCount > 0 ? this.spare[--this.spareCount] : new PendingHit(this.settleOne);
  }

  /** Sweeps from the launcher's centre to the muzzle, in no time: leaning on a wall does not shoot through it. */
  private isBarrelBlocked(): boolean {
    const { barrel, current } = this;
    const { index, contact } = current;
    const { columns, flags } = this.sim.store;
    barrel.from.x = columns.fromX[index];
    barrel.from.y = columns.fromY[index];
    barrel.from.z = columns.fromZ[index];
    barrel.delta.x = columns.x[index] - barrel.from.x;
    barrel.delta.y = columns.y[index] - barrel.from.y;
    barrel.delta.z = columns.z[index] - barrel.from.z;
    if (barrel.delta.isZero()) return false;
    barrel.start = current.time;
    barrel.radius = barrel.ownRadius = columns.radius[index];
    contact.fraction = 2;
    this.filter.leavesFreely = (flags[index] & EMPLACED) !== 0;
    this.sweep.findFirst(barrel, this.filter, contact);
    this.filter.leavesFreely = false;
    if (contact.fraction > 1) return false;
    current.barrelPoint.copy(barrel.from).addScaled(barrel.delta, contact.fraction);
    return true;
  }
}
