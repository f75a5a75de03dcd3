import { Vec3 } from "../math/vector.ts";
import { Motion } from "../world/motion.ts";
import type { Collider } from "./collider.ts";
import type { Contact, Segment } from "./contact.ts";
import { CORNER_REACH, LEG_END, LEG_HEIGHT_WEIGHT, LEG_REACH, LEG_START, LEG_VELOCITY } from "./layout.ts";
import { Ray } from "./ray.ts";

/** How far a chord may stray from the curve that a spinning target sees, and still stand for it. */
const SPIN_TOLERANCE = 1e-5;
/** Faces this close along the path are entered together, and the order of the table decides. */
const TIE = 1e-9;
/** Bounds the work when a huge, fast-spinning target would ask for finer chords than that. */
const FINEST_PIECE = 1e-7;

/**
 * The exact test of one segment against one target, in the target's frame. There the path is straight unless the
 * target spins. If it does, the path curves, and is tested as straight pieces against shapes that are grown by the most
 * that the curve can stray from a piece. If a piece misses, so does the curve. If it hits, the curve is clear up to
 * there, and the test goes on from that point with a shorter piece.
 */
export class ExactSweep {
  // The segment as the target's centre sees it, in the world's axes, and the fractions of it that are in question.
  readonly from = new Vec3();
  readonly delta = new Vec3();
  readonly targetVelocity = new Vec3();
  /** The target's spin, and its orientation at the instant `target.seconds`. */
  readonly target = new Motion();
  near = 0;
  far = 0;
  /** As on a HitFilter. */
  leavesGrazes = false;

  private readonly ray = new Ray();
  private readonly motion = new Motion();
  private readonly normal = new Vec3();
  /** The fraction of the segment for `locate`. */
  private fraction = 0;
  // The first shape that the last cast entered.
  private entry = 0;
  private depth = 0;

  /** Rejects by relative motion. If it cannot, it sets up `test` for the stretch that lies within the bounds. */
  crossesBounds(segment: Segment, legs: Float64Array, at: number): boolean {
    const { start, duration } = segment;
    const vx = legs[at + LEG_VELOCITY];
    const vy = legs[at + LEG_VELOCITY + 1];
    const vz = legs[at + LEG_VELOCITY + 2];
    const x = segment.from.x - legs[at] - vx * start;
    const y = segment.from.y - legs[at + 1] - vy * start;
    const z = segment.from.z - legs[at + 2] - vz * start;
    const dx = segment.delta.x - vx * duration;
    const dy = segment.delta.y - vy * duration;
    const dz = segment.delta.z - vz * duration;
    const weight = legs[at + LEG_HEIGHT_WEIGHT];
    const reach = legs[at + LEG_REACH] + segment.radius * CORNER_REACH + 1e-4;

    const squaredLength = dx * dx + weight * dy * dy + dz * dz + 1e-200;
    const nearest = -(x * dx + weight * y * dy + z * dz) / squaredLength;
    const nx = x + dx * nearest;
    const ny = y + dy * nearest;
    const nz = z + dz * nearest;
    const clearance = reach * reach - (nx * nx + weight * ny * ny + nz * nz);
    if (clearance < 0) return false;
    const half = Math.sqrt(clearance / squaredLength);
    let near = Math.max(0, nearest - half);
    let far = Math.min(1, nearest + half);
    if (duration > 0) {
      near = Math.max(near, (legs[at + LEG_START] - start) / duration);
      far = Math.min(far, (legs[at + LEG_END] - start) / duration);
    } else if (start < legs[at + LEG_START] || start > legs[at + LEG_END]) return false;
    if (!(near <= far)) return false;

    this.near = near;
    this.far = far;
    this.from.x = x;
    this.from.y = y;
    this.from.z = z;
    this.delta.x = dx;
    this.delta.y = dy;
    this.delta.z = dz;
    this.targetVelocity.x = vx;
    this.targetVelocity.y = vy;
    this.targetVelocity.z = vz;
    return true;
  }

  /** Fills in the geometry of `contact` if the segment enters a shape. */
  test(segment: Segment, collider: Collider, contact: Contact): boolean {
    const { ray, from, delta, far } = this;
    const { spin } = this.target;
    const angle = Math.sqrt(spin.x * spin.x + spin.y * spin.y + spin.z * spin.z) * segment.duration;
    const length = Math.sqrt(delta.x * delta.x + delta.y * delta.y + delta.z * delta.z);
    const x = from.x + delta.x * this.near;
    const y = from.y + delta.y * this.near;
    const z = from.z + delta.z * this.near;
    const farthest = Math.sqrt(x * x + y * y + z * z) + length * (far - this.near);
    // The Coriolis and centrifugal terms bound the second derivative; a chord strays by an eighth of that.
    const bend = (2 * angle * length + angle * angle * farthest) / 8;
    const finest = Math.max(FINEST_PIECE, Math.sqrt(SPIN_TOLERANCE / bend));

    let at = this.near;
    let piece = far - at;
    for (;;) {
      const end = Math.min(far, at + piece);
      const isFine = piece <= finest;
      this.fraction = at;
      this.locate(segment, ray.origin);
      this.fraction = end;
      this.locate(segment, ray.delta).subtract(ray.origin);
      ray.inflation = segment.radius + (isFine ? 0 : bend * piece * piece);
      ray.graze = this.leavesGrazes && ray.inflation === segment.ownRadius ? ray.inflation : 0;
      const shape = this.firstEntered(collider, -1);
      if (shape < 0) {
        if (end >= far) return false;
        at = end;
        piece = Math.min(2 * piece, far - at);
        continue;
      }
      at += (end - at) * this.entry;
      if (isFine) {
        this.fraction = at;
        this.describe(segment, collider, shape, contact);
        return true;
      }
      piece = Math.max(finest, piece / 8);
    }
  }

  /** The point at `fraction` of the segment, in the target's frame at that instant. */
  private locate(segment: Segment, out: Vec3): Vec3 {
    const { motion, target, fraction, from, delta } = this;
    motion.orientation.copy(target.orientation);
    motion.spin.copy(target.spin);
    motion.seconds = segment.start + segment.duration * fraction - target.seconds;
    out.x = from.x + delta.x * fraction;
    out.y = from.y + delta.y * fraction;
    out.z = from.z + delta.z * fraction;
    return motion.coastOrientation().orientation.unrotate(out);
  }

  /** The first live shape that the ray enters, or -1. Given `outer`, only those listed before it and within it. */
  private firstEntered({ shapes, hp }: Collider, outer: number): number {
    const { ray } = this;
    const { x, y, z } = ray.delta;
    const tie = TIE / Math.sqrt(x * x + y * y + z * z);
    const count = outer < 0 ? shapes.length : outer;
    let first = -1;
    for (let shape = 0; shape < count; shape++) {
      if ((hp !== undefined && hp[shape] <= 0) || !ray.cast(shapes[shape])) continue;
      if (first >= 0 && ray.fraction >= this.entry - tie) continue;
      if (outer >= 0 && !this.encloses(shapes, outer, shape)) continue;
      first = shape;
      this.entry = ray.fraction;
      this.depth = ray.depth;
      this.normal.copy(ray.normal);
    }
    return first;
  }

  private readonly nesting = new WeakMap<Collider["shapes"], Map<number, boolean>>();

  private encloses(shapes: Collider["shapes"], outer: number, inner: number): boolean {
    const known = this.nesting.get(shapes) ?? new Map<number, boolean>();
    const pair = outer * shapes.length + inner;
    if (!known.has(pair)) this.nesting.set(shapes, known.set(pair, shapes[outer].encloses(shapes[inner])));
    return known.get(pair) as boolean;
  }

  private describe(segment: Segment, collider: Collider, entered: number, contact: Contact): void {
    const { ray, motion } = this;
    const point = this.locate(segment, ray.origin);
    contact.fraction = this.fraction;
    contact.depth = this.depth;
    contact.entered = contact.part = entered;
    contact.isSpinning = !motion.spin.isZero();
    motion.orientation.rotate(contact.normal.copy(this.normal));
    const lever = motion.orientation.rotate(this.normal.copy(point));
    contact.surfaceVelocity.copy(motion.spin).cross(lever).add(this.targetVelocity);

    // A cockpit sunk in the hull takes the hit, if the round's line goes on to cross it.
    const stretch = 4 * (collider.reach + segment.radius);
    ray.delta.normalize();
    ray.delta.x *= stretch;
    ray.delta.y *= stretch;
    ray.delta.z *= stretch;
    for (let inner = entered; inner > 0; ) {
      inner = this.firstEntered(collider, inner);
      if (inner >= 0) contact.part = inner;
    }
  }
}
