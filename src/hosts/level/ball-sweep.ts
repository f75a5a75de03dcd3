import { type Point, Vec3 } from "../../math/vector.ts";

/** Even a ray is this thick: it then slips through no seam, and stops on its own side of a face. */
export const LEAST_RADIUS = 1e-7;
/** An edge must reach this share of the squared radius into the path, so that a ball can slide across a seam. */
const LEAST_BITE = 1e-6;

/**
 * The first touch of a moving ball on the triangles that it is shown, from either side. A triangle that the ball is
 * leaving does not count, so a round is free to go after a bounce.
 */
export class BallSweep {
  readonly from = new Vec3();
  readonly delta = new Vec3();
  radius = 0;
  /** Of the first touch so far; above 1 if there is none. */
  fraction = Infinity;
  readonly normal = new Vec3();

  private readonly face = new Vec3();
  private readonly edge = new Vec3();
  private readonly offset = new Vec3();
  private readonly drift = new Vec3();
  private readonly spare = new Vec3();

  start(from: Point, to: Point, radius: number): void {
    this.from.set(from.x, from.y, from.z);
    this.delta.set(to.x, to.y, to.z).subtract(this.from);
    this.radius = Math.max(radius, LEAST_RADIUS);
    this.fraction = Infinity;
  }

  meet(a: Vec3, b: Vec3, c: Vec3): void {
    const { face, offset, delta, radius } = this;
    face.copy(b).subtract(a).cross(this.edge.copy(c).subtract(a)).normalize();
    if (face.isZero()) return;
    const signedHeight = offset.copy(this.from).subtract(a).dot(face);
    const side = signedHeight === 0 ? (delta.dot(face) > 0 ? -1 : 1) : Math.sign(signedHeight);
    const gap = side * signedHeight - radius;
    const closing = -side * delta.dot(face);
    if (gap > 0 && gap > closing) return;

    const fraction = gap > 0 ? gap / closing : 0;
    offset.copy(this.from).addScaled(delta, fraction);
    if (this.isWithin(a, b) && this.isWithin(b, c) && this.isWithin(c, a)) {
      if (closing > 0) this.touch(fraction, face.scale(side));
      return;
    }
    this.meetEdge(a, b);
    this.meetEdge(b, c);
    this.meetEdge(c, a);
  }

  /** Whether `offset` lies over the triangle's side of one edge. */
  private isWithin(start: Vec3, end: Vec3): boolean {
    return this.edge.copy(end).subtract(start).cross(this.spare.copy(this.offset).subtract(start)).dot(this.face) >= 0;
  }

  /** The corner at `start`, and then the edge as a cylinder, which is the same test in the plane across it. */
  private meetEdge(start: Vec3, end: Vec3): void {
    const { edge, offset, drift, delta } = this;
    offset.copy(this.from).subtract(start);
    drift.copy(delta);
    const atCorner = this.entry();
    if (atCorner <= 1) this.touch(atCorner, this.spare.copy(offset).addScaled(drift, atCorner));

    const length = edge.copy(end).subtract(start).length();
    const along = offset.dot(edge.scale(1 / length));
    const advance = delta.dot(edge);
    offset.addScaled(edge, -along);
    drift.addScaled(edge, -advance);
    const atEdge = this.entry();
    const reached = along + advance * atEdge;
    if (atEdge <= 1 && reached >= 0 && reached <= length) this.touch(atEdge, offset.addScaled(drift, atEdge));
  }

  /** When `offset`, moving by `drift`, comes within the radius of zero. Working from the nearest pass keeps digits. */
  private entry(): number {
    const { offset, drift, spare } = this;
    const pace = drift.dot(drift);
    const nearest = -offset.dot(drift) / pace;
    if (!(nearest > 0)) return Infinity;
    spare.copy(offset).addScaled(drift, nearest);
    const squared = this.radius * this.radius;
    const bite = squared - spare.dot(spare);
    return bite > LEAST_BITE * squared ? Math.max(0, nearest - Math.sqrt(bite / pace)) : Infinity;
  }

  private touch(fraction: number, outward: Vec3): void {
    if (fraction >= this.fraction) return;
    this.fraction = fraction;
    this.normal.copy(outward).normalize();
  }
}
