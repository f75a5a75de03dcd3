import { type Collider, type Contact, Segment } from "../collision/contact.ts";
import { type Sifter, Sweep } from "../collision/sweep.ts";
import { isOwn, isSpared } from "../damage/team.ts";
import { Flyer, MOST_CONTACTS } from "../flight/flyer.ts";
import { Agenda } from "../math/heap.ts";
import { ARMED, EMPLACED, FRESH, IN_BARREL, IN_PLAY, SPINS } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import { Motion } from "../world/motion.ts";
import { type Simulation, STEP_EDGE } from "../world/simulation.ts";
import { Encounter } from "./encounter.ts";
import { Fuse } from "./fuse.ts";
import { Impact } from "./impact.ts";
import { unpierced } from "./pierce.ts";

/**
 * A round's step, exactly: it flies to its first contact and waits there. Contacts are then settled in time order
 * across all rounds, and a round that survives its own flies on to the next.
 */
export class RoundFlight implements Sifter {
  leavesFreely = false;

  private readonly sim: Simulation;
  private readonly flyer: Flyer;
  private readonly impact: Impact;
  private readonly sweep: Sweep;
  private readonly agenda = new Agenda<Encounter>();
  private readonly spare: Encounter[] = [];
  private spareCount = 0;
  /** The encounter of the round now in flight. */
  private current = new Encounter();
  private readonly barrel = new Segment();
  private readonly motion = new Motion();

  constructor(sim: Simulation) {
    this.sim = sim;
    this.flyer = new Flyer(sim);
    this.flyer.sifter = this;
    this.impact = new Impact(sim, this.flyer);
    this.sweep = sim.use(Sweep);
  }

  sift(entity: Handle, collider: Collider): Collider | undefined {
    const { index } = this.current;
    if (isOwn(entity, index) || !entity.isAlive || (!collider.isWall && isSpared(entity, index))) return undefined;
    return unpierced(entity, collider, index);
  }

  findOther(segment: Segment, contact: Contact): void {
    const { index } = this.current;
    if (this.sim.store.flags[index] & ARMED) this.sim.use(Fuse).findContact(index, segment, contact);
  }

  /** Starts a round's step. A round launched within the step flies only the rest of it. */
  begin(index: number): void {
    const { sim, current } = this;
    const { flags, columns } = sim.store;
    const start = flags[index] & FRESH ? Math.max(0, columns.since[index] - sim.time) : 0;
    if (start >= sim.dt - STEP_EDGE) return;
    // Until the round is done, this holds its life beyond the step's end: negative if it runs out before.
    columns.remaining[index] = start + columns.remaining[index] - sim.dt;
    if (flags[index] & SPINS) {
      this.motion.load(columns, index).seconds = sim.dt - start;
      this.motion.coastOrientation().saveOrientation(columns, index);
    }
    current.index = index;
    current.rank = columns.life[index];
    current.time = start;
    current.contacts = 0;
    this.resume();
  }

  settleEncounters(): void {
    const { sim, agenda } = this;
    while (agenda.size > 0) {
      this.spare[this.spareCount++] = this.current;
      const encounter = agenda.pop();
      this.current = encounter;
      const { flags, columns } = sim.store;
      if (!(flags[encounter.index] & IN_PLAY) || columns.life[encounter.index] !== encounter.rank) continue;
      if (encounter.stillStands()) this.meet();
      else this.resume();
    }
    this.impact.pushes.apply();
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
    const { sim, current, flyer } = this;
    if (current.isInBarrel) {
      this.motion.position.copy(current.barrelPoint);
      this.motion.savePosition(sim.store.columns, current.index);
      current.isInBarrel = false;
    }
    this.takeUp();
    sim.instant = current.time;
    const reason = this.impact.resolve(current.contact) ?? (++current.contacts < MOST_CONTACTS ? undefined : "stuck");
    if (reason === undefined) this.flyOn();
    else sim.entities.remove(flyer.path.index, reason);
  }

  private takeUp(): void {
    const { flyer, current, sim } = this;
    flyer.load(current.index);
    flyer.path.time = current.time;
    flyer.until = sim.dt + Math.min(0, sim.store.columns.remaining[current.index]);
  }

  private flyOn(): void {
    const { sim, flyer, current } = this;
    const hasMet = flyer.fly(current.contact);
    flyer.path.save();
    if (hasMet) {
      current.time = flyer.path.time;
      this.wait();
      return;
    }
    const { remaining } = sim.store.columns;
    const hasExpired = remaining[current.index] < -STEP_EDGE;
    remaining[current.index] = Math.max(0, remaining[current.index]);
    if (!hasExpired) return;
    sim.instant = flyer.until;
    sim.entities.remove(current.index, "expired");
  }

  private wait(): void {
    this.agenda.push(this.current);
    this.current = this.spareCount > 0 ? this.spare[--this.spareCount] : new Encounter();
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
    barrel.start = current.time;
    barrel.radius = barrel.ownRadius = columns.radius[index];
    contact.fraction = 2;
    this.leavesFreely = (flags[index] & EMPLACED) !== 0;
    this.sweep.findFirst(barrel, this, contact);
    this.leavesFreely = false;
    if (contact.fraction > 1) return false;
    current.barrelPoint.copy(barrel.from).addScaled(barrel.delta, contact.fraction);
    return true;
  }
}
