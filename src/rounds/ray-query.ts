import { partName } from "../damage/part-hp.ts";
import { Present } from "../flight/present.ts";
import { Vec3 } from "../math/vector.ts";
import { type Collider, Contact, Segment } from "../space/contact.ts";
import { ExactSweep } from "../space/exact-sweep.ts";
import { Level, takeLevelAnswer } from "../space/level.ts";
import type { PastHull } from "../space/past-frame.ts";
import type { Handle } from "../world/handle.ts";
import type { Motion } from "../world/motion.ts";
import type { Simulation } from "../world/simulation.ts";
import { PastSweep } from "./past-sweep.ts";
import { SOLIDS, WALLS } from "./solids.ts";

export interface RayHit {
  /** For the game's own level, the id that it gave. */
  entityId: string;
  /** Empty for a wall. */
  part: string;
  /** Of a wall or a piece of the level that has one. */
  material?: string;
  distance: number;
  x: number;
  y: number;
  z: number;
  nx: number;
  ny: number;
  nz: number;
}

/** A ray against the world at one instant, by the same exact test as a round's. It changes nothing. */
export class RayQuery {
  readonly segment = new Segment();
  private readonly sim: Simulation;
  private readonly exact = new ExactSweep();
  private readonly nearest = new Contact();
  private readonly candidate = new Contact();
  private readonly point = new Vec3();

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  /** Given a world time, hulls are as they then stood; walls are as they are. */
  cast(ignored: ReadonlySet<string>, at: number | undefined): RayHit | null {
    const { sim, segment, nearest } = this;
    const present = sim.use(Present);
    nearest.fraction = 2;
    for (const { filter, colliderOf } of at === undefined ? SOLIDS : [WALLS]) {
      for (const entity of sim.matching(filter)) {
        if (!ignored.has(entity.id))
          this.tryTarget(entity, entity.sheet.derive(colliderOf, sim), present.of(entity.index));
      }
    }
    const answer = sim.use(Level).ask(segment);
    if (answer && !ignored.has(answer.id)) takeLevelAnswer(answer, segment, nearest);
    if (at === undefined) return nearest.fraction > 1 ? null : this.describe(nearest);
    const past = sim.use(PastSweep);
    past.findFirst(segment, at, { siftPast: ({ id, collider }) => (ignored.has(id) ? undefined : collider) }, nearest);
    return nearest.fraction > 1 ? null : this.describe(nearest, past.found);
  }

  private tryTarget(entity: Handle, collider: Collider, pose: Motion): void {
    const { exact, segment, candidate } = this;
    const { from, delta } = exact;
    from.copy(segment.from).subtract(pose.position);
    delta.copy(segment.delta);
    const closest = Math.min(1, Math.max(0, -from.dot(delta) / delta.dot(delta)));
    const gap = this.point.copy(from).addScaled(delta, closest).length();
    if (gap > collider.reach + 1e-4 && !collider.isEndless) return;
    exact.near = 0;
    exact.far = 1;
    exact.target.orientation.copy(pose.orientation);
    if (!exact.test(segment, collider, candidate)) return;
    candidate.kind = collider.isWall ? "wall" : "hull";
    candidate.entity = entity;
    if (candidate.isBefore(this.nearest)) this.nearest.copy(candidate);
  }

  private describe({ kind, entity, surfaceId, part, fraction, normal, material }: Contact, past?: PastHull): RayHit {
    const { from, delta } = this.segment;
    const { x: nx, y: ny, z: nz } = normal.toPoint();
    return {
      entityId: past?.id ?? surfaceId,
      part: past?.defs[part].name ?? (entity && kind === "hull" ? partName(entity, part) : ""),
      ...(material && !past && { material }),
      distance: fraction * delta.length(),
      ...this.point.copy(from).addScaled(delta, fraction).toPoint(),
      ...{ nx, ny, nz },
    };
  }
}
