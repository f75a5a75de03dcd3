import { Vec3 } from "../../math/vector.ts";
import type { Collider } from "../../space/collider.ts";
import type { Contact, Segment } from "../../space/contact.ts";
import { ExactSweep } from "../../space/exact-sweep.ts";
import { Nearness } from "../../space/nearness.ts";
import { Motion } from "../../world/motion.ts";

const TOLERANCE = 1e-9;
/** Bounds the work for a round that skims the edge of its fuse's reach. */
const MOST_ADVANCES = 4096;
const HALVINGS = 32;

/**
 * Finds where a segment first comes within its radius of a hull, by conservative advancement. That is the true distance,
 * so the reach is round at a box's corners.
 */
export class ProximitySweep extends ExactSweep {
  private readonly nearness = new Nearness();
  private readonly pose = new Motion();
  private readonly point = new Vec3();

  /** Fills in the fraction and the nearest part. */
  override test(segment: Segment, hull: Collider, contact: Contact): boolean {
    const { near, far } = this;
    const closing = this.delta.length() + this.target.spin.length() * segment.duration * hull.reach;
    let clear = near;
    let at = near;
    for (let gap = this.gapAt(at, segment, hull); gap > TOLERANCE; gap = this.gapAt(at, segment, hull)) {
      clear = at;
      at = Math.min(far, at + Math.max(gap / closing, (far - near) / MOST_ADVANCES));
      if (!(at > clear)) return false;
    }
    contact.part = contact.entered = this.nearness.part;
    for (let halving = 0; halving < HALVINGS && clear < at; halving++) {
      const middle = (clear + at) / 2;
      if (this.gapAt(middle, segment, hull) > TOLERANCE) clear = middle;
      else at = middle;
    }
    contact.fraction = at;
    return true;
  }

  /** What has no shape is measured at its origin. */
  private gapAt(fraction: number, segment: Segment, hull: Collider): number {
    const { pose, point, target } = this;
    pose.orientation.copy(target.orientation);
    pose.spin.copy(target.spin);
    pose.seconds = segment.start + segment.duration * fraction - target.seconds;
    point.copy(this.from).addScaled(this.delta, fraction);
    if (hull.shapes.length === 0) return point.length() - segment.radius;
    return this.nearness.measure(point, hull, pose.coastOrientation()).distance - segment.radius;
  }
}
