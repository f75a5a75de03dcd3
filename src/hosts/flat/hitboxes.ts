import type { Entity, Query } from "../../api/types.ts";
import type { World } from "../../api/world.ts";
import type { PartDef } from "../../damage/part-defs.ts";
import { quatOf } from "../../math/quaternion.ts";
import { type Triple, Vec3 } from "../../math/vector.ts";
import { POSE_LENGTH } from "../../world/read-poses.ts";
import { Frame } from "../frame.ts";
import { alphaFor } from "./look.ts";

/** A host's thin lines, over everything else. */
export interface Pen {
  clear(): void;
  line(fromX: number, fromY: number, toX: number, toY: number): void;
  circle(x: number, y: number, radius: number): void;
  /** Draws, in one colour, what `trace` gives to `line` and `circle`. */
  stroke(color: number, trace: () => void): void;
  destroy(): void;
}

const [HULL, HP, WALL, ROUND, HAZARD] = [0x3cff3c, 0xffffff, 0x8fa8ff, 0x40e0ff, 0xff9030];
const HULLS: Query = { required: ["Health"], excludedTags: ["dead"] };
const HAZARDS: Query = { required: ["Hazard"], excludedTags: ["dead"] };
const ROUNDS: Query = { anyOf: ["Bullet", "SpaceShooterBullet"] };
/** In pixels: a round with no radius is still seen, and a bar of HP stands clear of its hull. */
const [LEAST_RADIUS, BAR_GAP] = [1, 3];

/** The debug overlay: hulls, walls, hazards and rounds, seen from above. */
export class Hitboxes {
  private readonly pose = new Float64Array(POSE_LENGTH);
  private alpha = 1;

  constructor(
    private readonly world: World,
    readonly pen: Pen,
  ) {}

  draw(alpha: number): void {
    this.alpha = alpha;
    this.pen.clear();
    this.strokeEach({ required: ["Obstacle"] }, WALL, this.traceWall);
    this.strokeEach(HULLS, HULL, this.traceHull);
    this.strokeEach(HULLS, HP, this.traceHp);
    this.strokeEach(HAZARDS, HAZARD, this.traceHazard);
    this.strokeEach(ROUNDS, ROUND, this.traceRound);
  }

  private strokeEach(query: Query, color: number, trace: (entity: Entity, frame: Frame) => void): void {
    const entities = this.world.query(query);
    if (entities.length === 0) return;
    this.pen.stroke(color, () => {
      for (const entity of entities) trace.call(this, entity, this.frameOf(entity));
    });
  }

  private frameOf(entity: Entity): Frame {
    entity.readPose(this.pose, alphaFor(entity, this.alpha));
    const [x, y, z, qx, qy, qz, w] = this.pose;
    return new Frame(new Vec3().set(x, y, z), quatOf({ x: qx, y: qy, z: qz, w }));
  }

  private traceWall(entity: Entity, frame: Frame): void {
    const wall = entity.get("Obstacle");
    if (!wall?.blocksBullets) return;
    this.box(frame, [wall.halfWidth, Number.isFinite(wall.halfHeight) ? wall.halfHeight : 0, wall.halfDepth]);
  }

  /** Its living parts, and a line from its middle toward its nose. */
  private traceHull(entity: Entity, frame: Frame): void {
    const parts = entity.get("Parts");
    const reach = reachOf(entity);
    if (reach === 0) return;
    if (!parts?.defs.length) this.pen.circle(frame.origin.x, frame.origin.z, reach);
    for (const def of parts?.defs ?? []) if (parts?.hp(def.name)) this.part(frame, def);
    this.edge(frame, [0, 0, 0], [0, 0, reach]);
  }

  /** A bar above a hull that has been hurt, as long as what it has left. */
  private traceHp(entity: Entity, { origin }: Frame): void {
    const health = entity.get("Health");
    if (!health || health.hp >= health.maxHp) return;
    const reach = reachOf(entity);
    const [left, top] = [origin.x - reach, origin.z - reach - BAR_GAP];
    this.pen.line(left, top, left + (2 * reach * health.hp) / health.maxHp, top);
  }

  private traceHazard(entity: Entity, frame: Frame): void {
    const hazard = entity.get("Hazard");
    if (hazard?.isActive) this.capsule(frame, Math.max(hazard.radius, LEAST_RADIUS), [0, 0, hazard.halfLength]);
  }

  private traceRound(entity: Entity, { origin }: Frame): void {
    const radius = (entity.get("Bullet") ?? entity.get("SpaceShooterBullet"))?.radius ?? 0;
    this.pen.circle(origin.x, origin.z, Math.max(radius, LEAST_RADIUS));
  }

  private part(hull: Frame, { center, q, shape = "box", halfExtents, radius = 0, halfHeight = 0 }: PartDef): void {
    const frame = hull.outside(new Frame(new Vec3().fromTriple(center), q && quatOf(q)));
    if (shape === "box") this.box(frame, halfExtents);
    else this.capsule(frame, radius, [0, shape === "capsule" ? halfHeight : 0, 0]);
  }

  /** All twelve edges, since a part may be tilted. */
  private box(frame: Frame, [x, y, z]: Triple): void {
    for (const a of [-1, 1]) {
      for (const b of [-1, 1]) {
        this.edge(frame, [-x, a * y, b * z], [x, a * y, b * z]);
        this.edge(frame, [a * x, -y, b * z], [a * x, y, b * z]);
        this.edge(frame, [a * x, b * y, -z], [a * x, b * y, z]);
      }
    }
  }

  /** Its straight part runs from `-end` to `end`. */
  private capsule(frame: Frame, radius: number, end: Triple): void {
    const [top, foot] = [pointOf(frame, end), pointOf(frame, [-end[0], -end[1], -end[2]])];
    this.pen.circle(top.x, top.z, radius);
    const across = new Vec3().set(foot.z - top.z, 0, top.x - foot.x);
    if (across.isZero()) return;
    this.pen.circle(foot.x, foot.z, radius);
    const { x, z } = across.normalize().scale(radius);
    for (const side of [-1, 1]) this.pen.line(top.x + side * x, top.z + side * z, foot.x + side * x, foot.z + side * z);
  }

  private edge(frame: Frame, start: Triple, end: Triple): void {
    const [from, to] = [pointOf(frame, start), pointOf(frame, end)];
    this.pen.line(from.x, from.z, to.x, to.z);
  }
}

const pointOf = ({ origin, turn }: Frame, point: Triple): Vec3 => turn.rotate(new Vec3().fromTriple(point)).add(origin);

/** About how far a hull reaches from its origin, on the plane. */
function reachOf(entity: Entity): number {
  const reaches = entity.get("Parts")?.defs.map(({ center: [x, , z], halfExtents: [width, , depth], radius = 0 }) => {
    return Math.hypot(x, z) + Math.max(width, depth, radius);
  });
  return reaches?.length ? Math.max(...reaches) : (entity.get("Health")?.radius ?? 0);
}
