import type { Contact, Segment } from "../collision/contact.ts";
import { Nearness } from "../collision/nearness.ts";
import { hullOf } from "../damage/hull.ts";
import { Vec3 } from "../math/vector.ts";
import { ROUND } from "../world/flags.ts";
import { Motion } from "../world/motion.ts";
import type { Simulation } from "../world/simulation.ts";
import { HomingComponent } from "./homing.ts";
import { Seeker } from "./seeker.ts";

const TOLERANCE = 1e-5;
/** Bounds the work for a round that skims the edge of its fuse's reach. */
const MOST_ADVANCES = 4096;

/** Finds where a round first comes within its fuse's reach of its target, by conservative advancement. */
export class Fuse {
  private readonly sim: Simulation;
  private readonly nearness = new Nearness();
  private readonly pose = new Motion();
  private readonly point = new Vec3();

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  /** Overwrites `contact` if the fuse goes off before it. */
  findContact(round: number, segment: Segment, contact: Contact): void {
    const { sim, pose, point } = this;
    const { columns, sheets, flags } = sim.store;
    const target = sim.use(Seeker).quarryOf(round);
    if (target < 0) return;
    const hull = sheets[target].derive(hullOf, sim);
    const reach = (sheets[round].find(HomingComponent)?.fuseRadius ?? 0) + segment.radius - segment.ownRadius;
    const { velocity, spin } = pose.load(columns, target);
    const swing = spin.length() * segment.duration * hull.reach;
    const closing = point.copy(segment.delta).addScaled(velocity, -segment.duration).length() + swing;
    const poseInstant = flags[target] & ROUND ? 0 : sim.poseInstant;

    for (let fraction = 0; fraction <= 1 && fraction < contact.fraction; ) {
      pose.load(columns, target).seconds = segment.start + segment.duration * fraction - poseInstant;
      point.copy(segment.from).addScaled(segment.delta, fraction);
      pose.coast();
      const distance =
        hull.shapes.length > 0 ? this.nearness.measure(point, hull, pose).distance : point.distanceTo(pose.position);
      if (distance - reach <= TOLERANCE) {
        contact.kind = "fuse";
        contact.fraction = fraction;
        contact.entity = sim.entities.handle(target);
        return;
      }
      fraction += Math.max((distance - reach) / closing, 1 / MOST_ADVANCES);
    }
  }
}
