import { Heap, isEarlier, type Timed } from "../math/heap.ts";
import { Vec3 } from "../math/vector.ts";
import { loadPose } from "../world/carriers.ts";
import type { Handle } from "../world/handle.ts";
import { Motion } from "../world/motion.ts";
import type { Simulation } from "../world/simulation.ts";
import { TagIndex } from "../world/tagged.ts";
import { type Collider, NO_HULL, type Solids } from "./collider.ts";
import { FOOTPRINT_LENGTH } from "./grid.ts";
import { GridSearch } from "./grid-search.ts";
import { HitFilter } from "./hit-filter.ts";
import { BOUNDS_MARGIN } from "./layout.ts";
import { Nearness } from "./nearness.ts";
import { Space } from "./space.ts";
import { Targets } from "./targets.ts";

/** A hull near a point, or a tagged entity that has no shape. */
export class Neighbour implements Timed {
  /** Undefined for a hull of the past that is gone. */
  entity: Handle | undefined = undefined;
  id = "";
  /** As the filter left it. With no shapes, the distance is to the entity's origin. */
  collider: Collider | undefined = undefined;
  /** Its nearest part. */
  part = 0;
  readonly pose = new Motion();
  /** @internal Its distance and its life, by which it is sorted. */
  time = 0;
  /** @internal */
  rank = 0;

  /** To that part's surface, and 0 inside. */
  get distance(): number {
    return this.time;
  }
}

const NEAR_ENOUGH = 1e-9;

/**
 * The one search by distance: goes through the hulls around a point, nearest first and the older of equals first. It
 * looks no farther than it must for each answer, so whoever takes the first pays for little more.
 */
export class Nearby {
  readonly center = new Vec3();
  maxDistance = Number.POSITIVE_INFINITY;
  /** If given, only entities with this tag count. */
  tag = "";
  /** Whether those count though they have no shape. */
  takesShapeless = false;
  /** Whether distances are to origins, as seen from above. */
  isFromAbove = false;
  /** Whether all within `maxDistance` will be taken, so that one look is quicker than several. */
  takesAll = false;

  private readonly sim: Simulation;
  private readonly search = new GridSearch();
  private readonly nearness = new Nearness();
  private readonly waiting = new Heap<Neighbour>(isEarlier);
  /** Rows that have not been measured, each as its least possible distance and its number. */
  private readonly unmeasured = new Heap<Timed>(isEarlier);
  private readonly bounds: Timed[] = [];
  private readonly neighbours: Neighbour[] = [];
  private used = 0;
  private solids: Solids | undefined = undefined;
  private filter = new HitFilter();
  private instant = 0;
  /** All that are this near have been found. */
  private searched = 0;
  private tried = 0;

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  /** Starts at the present instant, less the filter's latency. What it finds is good until it starts again. */
  begin(filter: HitFilter): this {
    const space = this.sim.use(Space);
    const solids = space.seenWith(filter.latency);
    this.instant = space.instant;
    this.solids = solids;
    this.filter = filter;
    this.waiting.size = this.unmeasured.size = this.used = this.tried = 0;
    this.searched = -1;
    this.search.begin(solids.grid);
    if (this.tag !== "" && filter.latency === 0) this.addTagged(solids);
    return this;
  }

  next(): Neighbour | undefined {
    const { waiting, unmeasured, search, maxDistance } = this;
    const solids = this.solids as Solids;
    for (;;) {
      for (; this.tried < search.count; this.tried++) this.bound(solids, search.rows[this.tried]);
      while (unmeasured.size > 0 && (waiting.size === 0 || unmeasured.first.time <= waiting.first.time)) {
        this.tryRow(solids, unmeasured.pop().rank);
      }
      const isDone = search.isComplete || this.searched >= maxDistance;
      if (waiting.size > 0 && (isDone || waiting.first.time < this.searched)) return waiting.pop();
      if (isDone) return undefined;

      const wanted = waiting.size > 0 ? waiting.first.time + NEAR_ENOUGH : Number.POSITIVE_INFINITY;
      const wider = this.searched < 0 ? 0.5 / solids.grid.scales[0] : 2 * this.searched;
      this.searched = this.takesAll
        ? maxDistance
        : Math.min(maxDistance, wanted > this.searched ? wanted : wider, wider);
      search.center.copy(this.center);
      search.extent.x = search.extent.y = search.extent.z = this.searched;
      if (this.isFromAbove) search.extent.y = Number.MAX_SAFE_INTEGER;
      search.addBox();
    }
  }

  /** Entities without Health are in no grid, and a rare tag is quicker to find among its own members. */
  private addTagged(solids: Solids): void {
    const { entities } = this.sim;
    entities.tagged ??= new TagIndex(entities);
    const { targets, others } = entities.tagged.membersOf(this.tag);
    if (this.takesShapeless) for (const entity of others) this.tryShapeless(entity);
    if (targets.size * targets.size > 4 * solids.grid.rows) return;
    for (const { index } of targets) {
      const row = this.sim.use(Targets).hullRowOf(index);
      if (row >= 0) this.search.add(row);
    }
    this.search.isComplete = true;
  }

  private tryShapeless(entity: Handle): void {
    if (!this.filter.sift(entity, NO_HULL)) return;
    const found = this.spare();
    found.collider = NO_HULL;
    found.entity = entity;
    found.id = entity.id;
    found.time = this.distanceTo(loadPose(entity, found.pose).position);
    this.keep(found);
  }

  /** A look at a row's entity is what costs, so that waits until its footprint says that it may be next. */
  private bound(solids: Solids, row: number): void {
    const { footprints } = solids.grid;
    const at = row * FOOTPRINT_LENGTH;
    const x = footprints[at] - this.center.x;
    const y = this.isFromAbove ? 0 : footprints[at + 1] - this.center.y;
    const z = footprints[at + 2] - this.center.z;
    const least = Math.sqrt(x * x + y * y + z * z) - footprints[at + 3];
    if (least > this.maxDistance) return;
    if (this.takesAll) {
      this.tryRow(solids, row);
      return;
    }
    while (this.bounds.length <= this.tried) this.bounds.push({ time: 0.5, rank: 0 });
    const bound = this.bounds[this.tried];
    bound.time = least;
    bound.rank = row;
    this.unmeasured.push(bound);
  }

  private tryRow(solids: Solids, row: number): void {
    const found = this.spare();
    const { pose } = found;
    pose.seconds = this.instant;
    if (!solids.poseOf(row, pose)) return;
    const entity = solids.entityOf(row);
    if (this.tag !== "" && !entity?.hasTag(this.tag)) return;
    const collider = solids.sift(row, this.filter);
    if (collider === undefined || collider.isWall) return;

    found.time = this.distanceTo(pose.position);
    if (found.time - collider.reach > this.maxDistance + BOUNDS_MARGIN) return;
    const { distance, part } = this.nearness.measure(this.center, collider, pose);
    if (distance < Number.POSITIVE_INFINITY) found.time = this.isFromAbove ? found.time : distance;
    else if (!this.takesShapeless) return;
    found.part = part;
    found.collider = collider;
    found.entity = entity;
    found.id = solids.idOf(row);
    this.keep(found);
  }

  private distanceTo(origin: Vec3): number {
    const x = origin.x - this.center.x;
    const z = origin.z - this.center.z;
    return this.isFromAbove ? Math.sqrt(x * x + z * z) : origin.distanceTo(this.center);
  }

  private spare(): Neighbour {
    if (this.used === this.neighbours.length) this.neighbours.push(new Neighbour());
    return this.neighbours[this.used];
  }

  private keep(found: Neighbour): void {
    if (found.time > this.maxDistance) return;
    found.rank = found.entity?.life ?? 0;
    this.used++;
    this.waiting.push(found);
  }
}
