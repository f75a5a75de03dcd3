import { applyDamage } from "../../damage/apply-damage.ts";
import { Hit, ignores } from "../../damage/hit.ts";
import { partName } from "../../damage/part-hp.ts";
import { type Point, Vec3 } from "../../math/vector.ts";
import type { Collider } from "../../space/collider.ts";
import { HitFilter } from "../../space/hit-filter.ts";
import { Nearby, type Neighbour } from "../../space/nearby.ts";
import { clampTo } from "../../space/nearness.ts";
import { isOnSide, isOwner } from "../../space/sides.ts";
import { ROUND } from "../../world/flags.ts";
import type { Handle } from "../../world/handle.ts";
import type { Simulation } from "../../world/simulation.ts";
import { Cover } from "./cover.ts";

export const SplashEvents = Object.freeze({ BURST: "splash.burst", HIT: "splash.hit" } as const);

export interface SplashEventMap {
  /** Once for each blast, whether or not it reaches anything. `bulletId` is empty for `world.explode`. */
  "splash.burst": Point & { shooterId: string; bulletId: string; radius: number };
  /** For each part that it reaches. The place is the blast's centre, and `distance` is from there to the part. */
  "splash.hit": Point & {
    shooterId: string;
    bulletId: string;
    targetId: string;
    part: string;
    damage: number;
    distance: number;
  };
}

export interface BlastProps {
  readonly radius: number;
  readonly damage: number;
  readonly innerRadius: number;
  readonly self: number;
  readonly cover: boolean;
}

class BlastFilter extends HitFilter {
  hurtsOwner = false;

  override sift(entity: Handle, collider: Collider): Collider | undefined {
    const { source } = this;
    if (!entity.isAlive || entity.index === this.self) return undefined;
    if (isOwner(source, entity)) return this.hurtsOwner ? collider : undefined;
    // Even with friendly fire, or the first missile of a salvo would destroy the rest.
    return entity.sheet.traits & ROUND && isOnSide(source, entity) ? undefined : super.sift(entity, collider);
  }
}

/** Hurts the hulls around a point, nearest first, at the present instant. Fill it in, and then call `goOff`. */
export class Blast {
  readonly center = new Vec3();
  /** Give it a `source`, `props`, a `seed` and a `round`. */
  readonly hit = new Hit("splash", () => this.announceHit());
  readonly cover: Cover;
  latency = 0;
  /** The round's own hit, if it ended with one. */
  direct: Hit | undefined = undefined;

  private readonly sim: Simulation;
  private readonly nearby: Nearby;
  private readonly filter = new BlastFilter();
  private readonly reached: Neighbour[] = [];
  /** To each part of the hull being hurt, and Infinity for one that is lost or done with. */
  private readonly distances: number[] = [];
  private distance = 0;
  private readonly point = new Vec3();

  constructor(sim: Simulation, isAtRound = false) {
    this.sim = sim;
    this.nearby = new Nearby(sim);
    this.cover = new Cover(sim, isAtRound);
  }

  goOff(props: BlastProps): void {
    const { nearby, filter, hit, reached } = this;
    const { events } = this.sim;
    if (events.isHeard(SplashEvents.BURST)) events.raise(SplashEvents.BURST, { ...this.cause(), radius: props.radius });
    filter.source = hit.source;
    filter.self = hit.round;
    filter.latency = this.latency;
    filter.hurtsOwner = props.self > 0;
    nearby.center.copy(this.center);
    nearby.maxDistance = props.radius;
    nearby.takesAll = true;
    nearby.begin(filter);
    // All are found before any is hurt, so that a blast does not reach the debris that it makes.
    let count = 0;
    for (let found = nearby.next(); found; found = nearby.next()) reached[count++] = found;
    for (let at = 0; at < count; at++) this.hurt(reached[at], props);
  }

  private hurt(found: Neighbour, props: BlastProps): void {
    const { hit, center } = this;
    const target = found.entity as Handle;
    if (!target.isAlive || ignores(hit.props, target)) return;
    this.measure(found);
    let part = this.nextPart(found, props);
    if (part < 0) return;

    const { radius, innerRadius } = props;
    const direct = this.direct?.target === target ? this.direct : undefined;
    hit.target = target;
    hit.falloff = this.distance <= innerRadius ? 1 : 1 - (this.distance - innerRadius) / (radius - innerRadius);
    const whole = props.damage * hit.falloff * (isOwner(hit.source, target) ? props.self : 1);
    hit.amount = Math.max(0, whole - (direct?.amount ?? 0));
    hit.isFollowUp = direct !== undefined && !direct.isSpared;
    hit.direction.copy(found.pose.position).subtract(center);
    while (part >= 0) {
      hit.part = part;
      clampTo((found.collider as Collider).shapes[part], found.pose, hit.point.copy(center));
      applyDamage(hit);
      hit.amount *= hit.unspent;
      hit.falloff = 0;
      hit.isFollowUp = true;
      part = target.isAlive && hit.amount > 0 ? this.nextPart(found, props) : -1;
    }
  }

  private measure({ collider, pose }: Neighbour): void {
    const { shapes, hp } = collider as Collider;
    for (let part = 0; part < shapes.length; part++) {
      const local = pose.orientation.unrotate(this.point.copy(this.center).subtract(pose.position));
      this.distances[part] = hp?.[part] === 0 ? Number.POSITIVE_INFINITY : Math.max(0, shapes[part].distanceTo(local));
    }
  }

  /** Takes the nearest part in reach that is not sheltered, and notes its distance. -1 if none is left. */
  private nextPart(found: Neighbour, { radius, cover }: BlastProps): number {
    const { distances } = this;
    const { length } = (found.collider as Collider).shapes;
    for (;;) {
      let nearest = 0;
      for (let part = 1; part < length; part++) if (distances[part] < distances[nearest]) nearest = part;
      this.distance = distances[nearest];
      if (!(this.distance < radius)) return -1;
      distances[nearest] = Number.POSITIVE_INFINITY;
      if (!cover || !this.cover.hides(found, nearest, this.filter)) return nearest;
    }
  }

  private cause(): Omit<SplashEventMap["splash.burst"], "radius"> {
    const { source, round } = this.hit;
    const { x, y, z } = this.center;
    return { shooterId: source.ownerId, bulletId: round < 0 ? "" : this.sim.entities.idOf(round), x, y, z };
  }

  private announceHit(): void {
    const { events } = this.sim;
    if (!events.isHeard(SplashEvents.HIT)) return;
    const { target, part, dealt } = this.hit;
    events.raise<SplashEventMap["splash.hit"]>(SplashEvents.HIT, {
      ...this.cause(),
      targetId: target.id,
      part: partName(target, part),
      damage: dealt,
      distance: this.distance,
    });
  }
}
