import { cosDegrees } from "../math/elementary.ts";
import { Vec3, type VectorLike } from "../math/vector.ts";
import { RoundFilter } from "../rounds/round-filter.ts";
import { vector } from "../schema/compound.ts";
import { bound, readArguments } from "../schema/field.ts";
import { isObject } from "../schema/names.ts";
import { type Collider, NO_HULL } from "../space/collider.ts";
import { LineOfSight } from "../space/line-of-sight.ts";
import { Nearby, type Neighbour } from "../space/nearby.ts";
import { clampTo } from "../space/nearness.ts";
import { ROUND } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import { Population } from "../world/population.ts";
import type { Simulation } from "../world/simulation.ts";
import { AREA_FILTER, type AreaFilter, GameFilter, readFilter } from "./query-filter.ts";

/** A hull near a point. */
export interface AreaHit {
  entityId: string;
  /** Its nearest part. */
  part: string;
  /** To that part's surface, and 0 inside. */
  distance: number;
}

const AREA = { center: vector(), radius: bound() };

/** A query's ball, with its cone and its line of sight. */
class Area {
  readonly center = new Vec3();
  readonly radius: number;
  readonly limit: number;
  readonly filter: GameFilter;
  readonly tag: string;
  private readonly sim: Simulation;
  /** The walls that can hide something, if it needs a line of sight. */
  private readonly walls: GameFilter | undefined;
  private readonly axis: Vec3 | undefined;
  private readonly leastCosine: number;

  constructor(sim: Simulation, call: string, center: VectorLike, radius: number, options: AreaFilter) {
    const ball = readArguments(call, AREA, { center, radius }, ["center", "radius"]);
    if (isObject(center) && "y" in center && !("z" in center)) {
      sim.hint(`${call}: the point has no z, and its y is a height; in a flat game, pass it through toWorld`);
    }
    const given = readFilter(call, AREA_FILTER, options);
    if (given.cone !== undefined && !given.direction) throw new TypeError(`${call}.cone: needs a direction`);
    if (given.cone === undefined && given.direction) throw new TypeError(`${call}.direction: needs a cone`);
    this.sim = sim;
    this.center.fromTriple(ball.center);
    this.radius = Math.min(ball.radius, given.maxDistance);
    this.limit = given.limit;
    this.filter = new GameFilter(sim, call, given);
    this.tag = (given.at === undefined && given.tags?.[0]) || "";
    this.walls = given.lineOfSight ? Object.assign(new GameFilter(sim, call, given), { meetsHulls: false }) : undefined;
    this.axis = given.direction && new Vec3().fromTriple(given.direction).normalize();
    if (this.axis?.isZero()) throw new RangeError(`${call}.direction: cannot be zero`);
    this.leastCosine = cosDegrees(given.cone ?? 180) - 1e-12;
  }

  get isBall(): boolean {
    return !this.walls && !this.axis;
  }

  faces(point: Vec3): boolean {
    const { axis, center } = this;
    return !axis || point.dot(axis) - center.dot(axis) >= this.leastCosine * point.distanceTo(center);
  }

  sees(point: Vec3, target: Handle | undefined): boolean {
    return !this.walls || this.sim.use(LineOfSight).isClear(this.center, point, this.filter, target, 0, this.walls);
  }

  /** A part is in the cone if its nearest point or its centre is. */
  holds({ collider, part, pose, entity }: Neighbour): boolean {
    const shape = (collider as Collider).shapes[part];
    const nearest = clampTo(shape, pose, new Vec3().copy(this.center));
    const middle = pose.orientation.rotate(new Vec3().copy(shape.center)).add(pose.position);
    return (
      (nearest.distanceTo(this.center) < 1e-9 || this.faces(nearest) || this.faces(middle)) &&
      this.sees(nearest, entity)
    );
  }
}

/** The game may ask from a damage hook, while a weapon's own search is under way. */
class GameSearch extends Nearby {}

function hullsIn(sim: Simulation, area: Area, limit: number): AreaHit[] {
  const nearby = sim.use(GameSearch);
  nearby.center.copy(area.center);
  nearby.maxDistance = area.radius;
  nearby.tag = area.tag;
  nearby.takesAll = limit === Number.POSITIVE_INFINITY;
  nearby.begin(area.filter);
  const hits: AreaHit[] = [];
  while (hits.length < limit) {
    const found = nearby.next();
    if (!found) break;
    const { id, collider, part, distance } = found;
    if (area.isBall || area.holds(found))
      hits.push({ entityId: id, part: (collider as Collider).parts[part].name, distance });
  }
  return hits;
}

export function overlap(sim: Simulation, center: VectorLike, radius: number, options: AreaFilter): AreaHit[] {
  const area = new Area(sim, "overlap", center, radius, options);
  return hullsIn(sim, area, area.limit);
}

export function nearest(sim: Simulation, point: VectorLike, options: AreaFilter): AreaHit | null {
  const area = new Area(sim, "nearest", point, Number.POSITIVE_INFINITY, options);
  return hullsIn(sim, area, Math.min(1, area.limit))[0] ?? null;
}

class Rounds extends Population {
  constructor(sim: Simulation) {
    super(sim, ROUND);
  }
}

export function roundsNear(sim: Simulation, center: VectorLike, radius: number, options: AreaFilter): Handle[] {
  const area = new Area(sim, "roundsNear", center, radius, options);
  const { filter } = area;
  if (filter.latency > 0) throw new RangeError("roundsNear.at: a world's history holds hulls, and no rounds");
  const rounds = sim.use(Rounds);
  const { x, y, z } = sim.store.columns;
  const [place, threat] = [new Vec3(), new RoundFilter(sim)];
  const found: { round: Handle; distance: number }[] = [];
  for (let at = 0, count = rounds.list(); at < count; at++) {
    const index = rounds.indexes[at];
    const distance = place.set(x[index], y[index], z[index]).distanceTo(area.center);
    if (distance > area.radius || !area.faces(place)) continue;
    const round = sim.entities.handle(index);
    const isEnemy = !filter.viewer || threat.takeUp(index).sift(filter.viewer, NO_HULL) !== undefined;
    if (isEnemy && filter.keeps(round) && area.sees(place, round)) found.push({ round, distance });
  }
  found.sort((a, b) => a.distance - b.distance || a.round.life - b.round.life);
  return found.slice(0, area.limit).map(({ round }) => round);
}
