import { clamp } from "../../math/elementary.ts";
import { Vec3 } from "../../math/vector.ts";
import type { Collider, Solids } from "../../space/collider.ts";
import type { Shape } from "../../space/shape.ts";
import { Motion } from "../../world/motion.ts";
import { REACTION_TIME } from "../../world/timing.ts";
import type { Course } from "./course.ts";

/** A hazard, as it moves through the pass. */
export interface Moving {
  readonly shape: { readonly radius: number; readonly halfLength: number };
  readonly course: Course;
}

const TOLERANCE = 1e-6;
/** Bounds the work for a blade that skims a hull. */
const MOST_ADVANCES = 4096;
/** On a curve, the present speed is trusted for no longer than this. */
const LONGEST_ON_CURVE = 1e-3;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** Finds when a hazard first touches a hull, as both move and turn, by conservative advancement. */
export class TouchFinder {
  /** Where the search begins; and, if it finds a touch, when that is. */
  instant = 0;
  until = 0;
  /** Whether either flies a curve. */
  bends = false;
  /** At the touch: the hull's nearest part, both poses, and the point on the hazard's axis that is nearest. */
  part = 0;
  readonly own = new Motion();
  readonly other = new Motion();
  readonly point = new Vec3();

  private readonly from = new Vec3();
  private readonly along = new Vec3();
  private readonly scratch = new Vec3();
  /** How far along the axis, from -1 to 1, the last distance was measured. */
  private share = 0;

  find(hazard: Moving, solids: Solids, row: number, collider: Collider): boolean {
    const { own, other } = this;
    const { radius, halfLength } = hazard.shape;
    const span = this.until - this.instant;
    while (this.instant < this.until) {
      other.seconds = own.seconds = this.instant;
      if (!solids.poseOf(row, other)) return false;
      hazard.course.poseAt(own);
      const gap = this.distanceTo(collider, halfLength) - radius;
      if (gap <= TOLERANCE) return true;

      const spin = own.spin.length();
      // What rides a spinning carrier changes its velocity as it goes round.
      const swing = spin * (halfLength + hazard.course.arm * Math.min(2, spin * span));
      const closing = own.velocity.distanceTo(other.velocity) + swing + other.spin.length() * collider.reach;
      const safe = Math.min(gap / closing, this.bends ? LONGEST_ON_CURVE : span);
      this.instant += Math.max(safe, Math.min(span, REACTION_TIME) / MOST_ADVANCES, 1e-12);
    }
    return false;
  }

  private distanceTo({ shapes, hp }: Collider, halfLength: number): number {
    const { own, other, from, along } = this;
    other.orientation.unrotate(from.copy(own.position).subtract(other.position));
    if (halfLength > 0) other.orientation.unrotate(own.forward(along)).scale(halfLength);
    let least = Number.POSITIVE_INFINITY;
    let nearest = 0;
    this.share = 0;
    for (let part = 0; part < shapes.length; part++) {
      if (hp !== undefined && hp[part] <= 0) continue;
      const distance = Math.max(
        0,
        halfLength > 0 ? this.distanceAlong(shapes[part]) : shapes[part].distanceTo(this.scratch.copy(from)),
      );
      if (distance >= least) continue;
      least = distance;
      nearest = this.share;
      this.part = part;
    }
    own
      .forward(this.point)
      .scale(nearest * halfLength)
      .add(own.position);
    return least;
  }

  /** The distance to a convex shape has one low point along a line, which a golden-section search finds. */
  private distanceAlong(shape: Shape): number {
    const { from, along } = this;
    if (!shape.isBox && shape.half.y === 0) {
      return this.distanceAt(
        shape,
        clamp(this.scratch.copy(shape.center).subtract(from).dot(along) / along.dot(along), -1, 1),
      );
    }
    let low = -1;
    let high = 1;
    let left = this.distanceAt(shape, high - GOLDEN * 2);
    let right = this.distanceAt(shape, low + GOLDEN * 2);
    for (let cuts = 0; cuts < 36; cuts++) {
      if (left < right) {
        high = low + GOLDEN * (high - low);
        right = left;
        left = this.distanceAt(shape, high - GOLDEN * (high - low));
      } else {
        low = high - GOLDEN * (high - low);
        left = right;
        right = this.distanceAt(shape, low + GOLDEN * (high - low));
      }
    }
    return this.distanceAt(shape, (low + high) / 2);
  }

  private distanceAt(shape: Shape, share: number): number {
    this.share = share;
    return shape.distanceTo(this.scratch.copy(this.from).addScaled(this.along, share));
  }
}
