import { Heap, isEarlier, type Timed } from "../math/heap.ts";
import { Vec3 } from "../math/vector.ts";
import { loadPose } from "../world/carriers.ts";
import type { Handle } from "../world/handle.ts";
import { Motion } from "../world/motion.ts";
import type { Simulation } from "../world/simulation.ts";
import { TagIndex } from "../world/tagged.ts";
import { CoarseGrid } from "./coarse-grid.ts";
import { type Collider, NO_HULL, type Solids } from "./collider.ts";
import { GridSearch } from "./grid-search.ts";
import { HitFilter } from "./hit-filter.ts";
import { BOUNDS_MARGIN, FOOTPRINT_LENGTH } from "./layout.ts";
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
  private readonly coarse: CoarseGrid;
  private readonly nearness = new Nearness();
  private readonly waiting = new Heap<Neighbour>(isEarlier);
  /** Rows that have not been measured, each as its least possible distance and its number. */
  private readonly unmeasured = new Heap<Timed>(isEarlier);
  private readonly bounds: Timed[] = [];
  private boundsUsed = 0;
  /** Rows that were found, but lie beyond `searched`. Most are never needed, so they wait in no order. */
  private farRows = new Int32Array(0);
  private farDistances = new Float64Array(0);
  private farCount = 0;
  private nearestFar = 0;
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
    this.coarse = sim.use(CoarseGrid);
  }

  /** Starts at the present instant, less the filter's latency. What it finds is good until it starts again. */
  begin(filter: HitFilter): this {
    const space = this.sim.use(Space);
    const solids = space.seenWith(filter.latency);
    this.instant = space.instant;
    this.solids = solids;
    this.filter = filter;
    this.waiting.size = this.unmeasured.size = this.used = this.tried = this.boundsUsed = this.farCount = 0;
    this.searched = -1;
    const { length } = this.search.begin(solids.grid).rows;
    if (this.farRows.length < length) {
      this.farRows = new Int32Array(length);
      this.farDistances = new Float64Array(length);
    }
    if (this.tag !== "" && filter.latency === 0) this.addTagged(solids);
    return this;
  }

  next(): Neighbour | undefined {
    const { waiting, unmeasured, search, maxDistance } = this;
    const solids = this.solids as Solids;
    for (;;) {
      if (this.tried < search.count) this.bound(solids);
      while (unmeasured.size > 0 && (waiting.size === 0 || unmeasured.first.time <= waiting.first.time)) {
        this.tryRow(solids, unmeasured.pop().rank);
      }
      const isDone = (search.isComplete && this.farCount === 0) || this.searched >= maxDistance;
      if (waiting.size > 0 && (isDone || waiting.first.time < this.searched)) return waiting.pop();
      if (isDone) return undefined;

      this.widen(solids);
    }
  }

  private widen(solids: Solids): void {
    const { waiting, search, maxDistance } = this;
    const wanted = waiting.size > 0 ? waiting.first.time + NEAR_ENOUGH : Number.POSITIVE_INFINITY;
    const doubled = this.searched < 0 ? 0.5 / solids.grid.scales[0] : 2 * this.searched;
    const wider = search.isComplete ? Math.max(doubled, this.nearestFar) : doubled;
    this.searched = this.takesAll ? maxDistance : Math.min(maxDistance, wanted > this.searched ? wanted : wider, wider);
    search.center.copy(this.center);
    search.extent.x = search.extent.y = search.extent.z = this.searched;
    if (this.isFromAbove) search.extent.y = Number.MAX_SAFE_INTEGER;
    const mayBeSparse = !this.takesAll && !search.isComplete && solids.grid === this.coarse.grid;
    if (!(mayBeSparse && this.coarse.addBox(search))) search.addBox();
    if (this.tried < search.count || this.farCount > 0) this.bound(solids);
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
  private bound(solids: Solids): void {
    const { footprints } = solids.grid;
    const { farRows, farDistances, maxDistance, searched, takesAll } = this;
    const { rows, count } = this.search;
    const { x: centerX, y: centerY, z: centerZ } = this.center;
    const heightWeight = this.isFromAbove ? 0 : 1;
    let end = this.farCount;
    for (let nth = this.tried; nth < count; nth++) {
      const at = rows[nth] * FOOTPRINT_LENGTH;
      const x = footprints[at] - centerX;
      const y = (footprints[at + 1] - centerY) * heightWeight;
      const z = footprints[at + 2] - centerZ;
      const least = Math.sqrt(x * x + y * y + z * z) - footprints[at + 3];
      if (least > maxDistance) continue;
      if (takesAll) this.tryRow(solids, rows[nth]);
      else {
        farRows[end] = rows[nth];
        farDistances[end++] = least;
      }
    }
    this.tried = count;

    let nearest = Number.POSITIVE_INFINITY;
    for (let nth = end - 1; nth >= 0; nth--) {
      const least = farDistances[nth];
      if (least > searched) {
        if (least < nearest) nearest = least;
        continue;
      }
      if (this.boundsUsed === this.bounds.length) this.bounds.push({ time: 0.5, rank: 0 });
      const bound = this.bounds[this.boundsUsed++];
      bound.time = least;
      bound.rank = farRows[nth];
      this.unmeasured.push(bound);
      farRows[nth] = farRows[--end];
      farDistances[nth] = farDistances[end];
    }
    this.farCount = end;
    this.nearestFar = nearest;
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
