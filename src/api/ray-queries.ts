import { Vec3, type VectorLike } from "../math/vector.ts";
import { vector } from "../schema/compound.ts";
import { bound, readArguments } from "../schema/field.ts";
import { Contact, Segment } from "../space/contact.ts";
import { Sweep } from "../space/sweep.ts";
import type { Simulation } from "../world/simulation.ts";
import { GameFilter, RAY_FILTER, type RaycastOptions, readFilter } from "./query-filter.ts";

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

interface GivenRay {
  origin: VectorLike;
  direction: VectorLike;
  maxDistance: number;
}

const RAY = { origin: vector(), direction: vector(), maxDistance: bound() };
/** Stands for a ray without end: far beyond any world in which the sweep is exact. */
const LONGEST_RAY = 1e9;

/** Lets the ray pass through hulls, and keeps its first contact with each. */
class PassingFilter extends GameFilter {
  readonly passed = new Map<string, Contact>();

  override accepts(contact: Contact): boolean {
    if (contact.kind !== "hull") return true;
    const first = this.passed.get(contact.surfaceId) ?? new Contact();
    if (contact.isBefore(first)) first.copy(contact);
    this.passed.set(contact.surfaceId, first);
    return false;
  }
}

function segmentOf(sim: Simulation, call: string, ray: GivenRay, radius: number): Segment {
  const { origin, direction, maxDistance } = readArguments(call, RAY, ray, ["origin", "direction"]);
  const segment = new Segment();
  segment.from.fromTriple(origin);
  if (segment.delta.fromTriple(direction).normalize().isZero())
    throw new RangeError(`${call}.direction: cannot be zero`);
  segment.delta.scale(Math.min(maxDistance, LONGEST_RAY));
  segment.start = sim.instant;
  segment.radius = segment.ownRadius = radius;
  return segment;
}

function describe(
  { from, delta }: Segment,
  { kind, surfaceId, parts, part, fraction, normal, material }: Contact,
): RayHit {
  const { x, y, z } = new Vec3().copy(from).addScaled(delta, fraction).toPoint();
  const { x: nx, y: ny, z: nz } = normal.toPoint();
  const distance = fraction * delta.length();
  const hit = { entityId: surfaceId, part: kind === "hull" ? parts[part].name : "", distance, x, y, z, nx, ny, nz };
  return material ? { ...hit, material } : hit;
}

export function raycast(sim: Simulation, ray: GivenRay, options: RaycastOptions): RayHit | null {
  const given = readFilter("raycast", RAY_FILTER, options);
  const segment = segmentOf(sim, "raycast", ray, given.radius);
  const contact = new Contact();
  sim.use(Sweep).findFirst(segment, new GameFilter(sim, "raycast", given), contact);
  return contact.fraction > 1 || given.limit === 0 ? null : describe(segment, contact);
}

export function raycastAll(sim: Simulation, ray: GivenRay, options: RaycastOptions): RayHit[] {
  const given = readFilter("raycastAll", RAY_FILTER, options);
  const segment = segmentOf(sim, "raycastAll", ray, given.radius);
  const filter = new PassingFilter(sim, "raycastAll", given);
  const wall = new Contact();
  sim.use(Sweep).findFirst(segment, filter, wall);
  const hulls = [...filter.passed.values()]
    .filter((hull) => hull.isBefore(wall))
    .sort((a, b) => (a.isBefore(b) ? -1 : 1));
  return [...hulls, ...(wall.fraction > 1 ? [] : [wall])]
    .slice(0, given.limit)
    .map((contact) => describe(segment, contact));
}
