import { Present } from "../../flight/present.ts";
import { Vec3 } from "../../math/vector.ts";
import type { Impact } from "../../rounds/impact.ts";
import { type Collider, colliderOf, Walls } from "../../space/collider.ts";
import { type Contact, Segment } from "../../space/contact.ts";
import { Level, type LevelAnswer } from "../../space/level.ts";
import { Ray } from "../../space/ray.ts";
import type { Shape } from "../../space/shape.ts";
import type { Handle } from "../../world/handle.ts";
import { Motion } from "../../world/motion.ts";
import type { Simulation } from "../../world/simulation.ts";

/** Farther than any wall is thick. */
const FARTHEST = 1e6;
/** The deepest that a level is searched for its far side. */
const DEEPEST_IN_LEVEL = 1e3;
/** A level may be in single precision. */
const SKIN = 4e-4;
const FIRST_DEPTH = 0.02;
const MOST_FACES = 16;

/** Measures the wall that a round is entering, along the line of its centre. */
export class Gauge {
  /** From the contact to where its centre goes in; from there to where that comes out; and to where it is clear. */
  lead = 0;
  thickness = 0;
  length = 0;
  /** The round flies this far for each unit that it gains on a moving wall. */
  stretch = 1;
  /** The deepest that it has looked. A wall that goes on beyond that is endlessly thick. */
  deepest = 0;
  hardness = 0;

  private readonly sim: Simulation;
  private readonly ray = new Ray();
  private readonly probe = new Segment();
  private readonly pose = new Motion();
  private readonly origin = new Vec3();
  private readonly heading = new Vec3();

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  get comesOut(): boolean {
    return this.thickness <= this.deepest;
  }

  /** It looks no deeper than `power` would take the round. */
  measure({ contact, point, arrival, round }: Impact, power: number, hardness: number): this {
    this.hardness = hardness;
    const radius = this.sim.store.columns.radius[round];
    this.origin.copy(point);
    this.stretch = arrival.length() / this.heading.copy(arrival).subtract(contact.surfaceVelocity).length();
    this.heading.normalize();
    this.deepest = Math.min(power / hardness, contact.entity ? FARTHEST / 2 : DEEPEST_IN_LEVEL);
    if (contact.entity) this.measureWall(contact.entity, radius);
    else this.measureLevel(contact, radius, this.deepest);
    return this;
  }

  private measureWall(wall: Handle, radius: number): void {
    const { sim, origin, heading } = this;
    const [shape] = (colliderOf(Walls, wall) as Collider).shapes;
    const { position, orientation } = this.pose.copy(sim.use(Present).of(wall.index));
    orientation.unrotate(origin.subtract(position));
    orientation.unrotate(heading);
    this.lead = this.distanceTo(shape, 0, false);
    this.thickness = Math.max(0, this.distanceTo(shape, 0, true) - this.lead);
    this.length = this.distanceTo(shape, radius, true) + (radius > 0 ? 1e-6 : 0);
  }

  /** To the near side or the far side of a shape, or 0 if the line misses it. */
  private distanceTo(shape: Shape, inflation: number, isFarSide: boolean): number {
    const { ray } = this;
    const span = Math.min(FARTHEST, 4 * (shape.half.length() + inflation));
    ray.inflation = inflation;
    ray.origin.copy(this.origin).addScaled(this.heading, isFarSide ? span : 0);
    ray.delta.copy(this.heading).scale(isFarSide ? -span : span);
    return ray.cast(shape) ? span * (isFarSide ? 1 - ray.fraction : ray.fraction) : 0;
  }

  private measureLevel({ normal, material, levelId }: Contact, radius: number, deepest: number): void {
    this.lead = radius / Math.max(0.1, Math.abs(normal.dot(this.heading)));
    this.origin.addScaled(this.heading, this.lead);
    this.thickness = this.findFarSide(material, deepest + 2 * SKIN);
    this.length = 2 * this.lead + this.thickness + (radius > 0 ? SKIN : SKIN / 2);
    if (!Number.isFinite(this.thickness)) return;
    // A level that knows only faces would not notice a round that began beyond the face of the next piece.
    this.probe.from.copy(this.origin).addScaled(this.heading, this.thickness - SKIN);
    this.probe.delta.copy(this.heading).scale(2 * SKIN);
    const next = this.sim.use(Level).askInStep(this.probe);
    if (next && next.fraction > 0 && (next.material !== material || next.id !== levelId))
      this.length = this.thickness - SKIN;
  }

  /** Looks back from ever deeper, so that a second wall close behind is not taken for the first. */
  private findFarSide(material: string, deepest: number): number {
    let inside = 0;
    for (let depth = Math.min(deepest, FIRST_DEPTH); ; ) {
      const answer = this.lookBackFrom(depth);
      if (answer && (answer.fraction > 0 || answer.material !== material))
        return this.nearestFace(material, inside, depth, answer);
      if (answer) inside = depth;
      if (depth === deepest) return Number.POSITIVE_INFINITY;
      // Nothing is seen from inside a solid, so a long stride there could step over a gap.
      depth = Math.min(deepest, depth * (answer ? 1.25 : 4));
    }
  }

  private nearestFace(material: string, inside: number, from: number, first: LevelAnswer): number {
    let face = from;
    let depth = from;
    let answer: LevelAnswer | undefined = first;
    for (let faces = 0; answer && answer.fraction > 0 && faces < MOST_FACES; faces++) {
      face = depth - answer.fraction * (depth - SKIN);
      depth = face - SKIN;
      answer = depth > 2 * SKIN ? this.lookBackFrom(depth) : undefined;
    }
    if (!answer || answer.material === material) return face;

    // It ends where another material begins.
    for (let low = inside; face - low > SKIN / 4; ) {
      const middle = (low + face) / 2;
      const there = this.lookBackFrom(middle);
      if (middle <= SKIN || (there?.fraction === 0 && there.material === material)) low = middle;
      else face = middle;
    }
    return face;
  }

  private lookBackFrom(depth: number): LevelAnswer | undefined {
    const { probe, heading } = this;
    probe.from.copy(this.origin).addScaled(heading, depth);
    probe.delta.copy(heading).scale(SKIN - depth);
    return this.sim.use(Level).askInStep(probe);
  }
}
