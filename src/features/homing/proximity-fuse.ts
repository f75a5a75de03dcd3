import { hullOf } from "../../space/collider.ts";
import type { Contact, Segment } from "../../space/contact.ts";
import { ARMED, ROUND } from "../../world/flags.ts";
import { Motion } from "../../world/motion.ts";
import type { Simulation } from "../../world/simulation.ts";
import { ProximitySweep } from "../fuse/proximity-sweep.ts";
import { FuseReach } from "../fuse/reach.ts";
import type { HomingProps } from "./props.ts";
import { Seeker } from "./seeker.ts";

/** Finds where a homing round first comes within its fuse's reach of its target. */
export class ProximityFuse {
  private readonly sim: Simulation;
  private readonly reach = new FuseReach();
  private readonly sweep = new ProximitySweep();
  private readonly body = new Motion();
  /** Pairs of an index and a life: the rounds that are ARMED for this step alone. */
  private readonly armed: number[] = [];
  private armedCount = 0;
  /** Quarries that are rounds, as they stood at their instant `seconds`. Their columns change as fuses are tried. */
  private readonly watched = new Map<number, Motion>();

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  /** Lets a round's fuse go off in this step. */
  arm(round: number, quarry: number): void {
    const { flags, columns } = this.sim.store;
    if (!(flags[round] & ARMED)) {
      this.armed[this.armedCount++] = round;
      this.armed[this.armedCount++] = columns.life[round];
    }
    flags[round] |= ARMED;
    if (flags[quarry] & ROUND) this.watched.set(quarry, new Motion());
  }

  /** Call once all rounds have flown. */
  disarmAll(): void {
    const { armed } = this;
    const { flags, columns } = this.sim.store;
    for (let at = 0; at < this.armedCount; at += 2) {
      if (columns.life[armed[at]] === armed[at + 1]) flags[armed[at]] &= ~ARMED;
    }
    this.armedCount = 0;
  }

  /** Call once all rounds are steered, and before any flies. */
  watchQuarries(): void {
    const { store, time } = this.sim;
    if (this.watched.size === 0) return;
    for (const [index, motion] of this.watched) {
      motion.load(store.columns, index).seconds = Math.max(0, store.columns.since[index] - time);
    }
  }

  forgetQuarries(): void {
    if (this.watched.size > 0) this.watched.clear();
  }

  /** Overwrites `contact` if the fuse goes off before it. */
  findContact(round: number, props: HomingProps, segment: Segment, contact: Contact): void {
    const { sim, sweep, reach } = this;
    const { columns, sheets, flags } = sim.store;
    const target = sim.use(Seeker).quarryOf(round);
    if (target < 0) return;
    this.body.load(columns, target).seconds = sim.poseInstant;
    const quarry = flags[target] & ROUND ? this.watched.get(target) : this.body;
    if (quarry === undefined) return;
    const hull = sheets[target].derive(hullOf, sim);
    const { position, velocity } = sweep.target.copy(quarry);
    sweep.target.seconds = quarry.seconds;
    sweep.from
      .copy(segment.from)
      .subtract(position)
      .addScaled(velocity, quarry.seconds - segment.start);
    sweep.delta.copy(segment.delta).addScaled(velocity, -segment.duration);
    sweep.near = 0;
    sweep.far = Math.min(1, contact.fraction);
    reach.begin(segment, props.fuseRadius, contact);
    if (!sweep.test(reach.segment, hull, reach.found)) return;
    reach.found.entity = sim.entities.handle(target);
    reach.found.parts = hull.parts;
    reach.claim(contact);
  }
}
