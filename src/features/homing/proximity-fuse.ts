import type { ContactHandler } from "../../flight/flyer.ts";
import { Vec3 } from "../../math/vector.ts";
import { hullOf } from "../../space/collider.ts";
import type { Contact, Segment } from "../../space/contact.ts";
import { Nearness } from "../../space/nearness.ts";
import { ARMED, ROUND } from "../../world/flags.ts";
import { Motion } from "../../world/motion.ts";
import type { Simulation } from "../../world/simulation.ts";
import type { HomingProps } from "./props.ts";
import { Seeker } from "./seeker.ts";

const TOLERANCE = 1e-5;
/** Bounds the work for a round that skims the edge of its fuse's reach. */
const MOST_ADVANCES = 4096;

const GOES_OFF: ContactHandler = { stillStands: ({ entity }) => entity?.isAlive === true, settle: () => "fused" };

/** Finds where a round first comes within its fuse's reach of its target, by conservative advancement. */
export class ProximityFuse {
  private readonly sim: Simulation;
  private readonly nearness = new Nearness();
  private readonly pose = new Motion();
  private readonly body = new Motion();
  private readonly point = new Vec3();
  /** Quarries that are rounds, as they stood at their instant `seconds`. Their columns change as fuses are tried. */
  private readonly watched = new Map<number, Motion>();

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  /** Lets a round's fuse go off in this step. */
  arm(round: number, quarry: number): void {
    const { flags } = this.sim.store;
    flags[round] |= ARMED;
    if (flags[quarry] & ROUND) this.watched.set(quarry, new Motion());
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
    const { sim, pose, point } = this;
    const { columns, sheets, flags } = sim.store;
    const target = sim.use(Seeker).quarryOf(round);
    if (target < 0) return;
    this.body.load(columns, target).seconds = sim.poseInstant;
    const quarry = flags[target] & ROUND ? this.watched.get(target) : this.body;
    if (quarry === undefined) return;
    const hull = sheets[target].derive(hullOf, sim);
    const reach = props.fuseRadius + segment.radius - segment.ownRadius;
    const { velocity, spin } = quarry;
    const swing = spin.length() * segment.duration * hull.reach;
    const closing = point.copy(segment.delta).addScaled(velocity, -segment.duration).length() + swing;

    for (let fraction = 0; fraction <= 1 && fraction < contact.fraction; ) {
      pose.copy(quarry).seconds = segment.start + segment.duration * fraction - quarry.seconds;
      point.copy(segment.from).addScaled(segment.delta, fraction);
      pose.coast();
      const distance =
        hull.shapes.length > 0 ? this.nearness.measure(point, hull, pose).distance : point.distanceTo(pose.position);
      if (distance - reach <= TOLERANCE) {
        contact.claim(GOES_OFF, sim.entities.handle(target));
        contact.fraction = fraction;

        return;
      }
      fraction += Math.max((distance - reach) / closing, 1 / MOST_ADVANCES);
    }
  }
}
