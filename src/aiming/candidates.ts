import { ignores, PLAIN_DAMAGE } from "../damage/hit.ts";
import type { Vec3 } from "../math/vector.ts";
import type { Collider } from "../space/collider.ts";
import { HitFilter } from "../space/hit-filter.ts";
import { Nearby } from "../space/nearby.ts";
import { isEnemy, mayChoose } from "../space/sides.ts";
import type { Handle } from "../world/handle.ts";
import type { Simulation } from "../world/simulation.ts";
import type { Source } from "../world/source.ts";

/** Why something is not chosen, wherever it may be. */
export type Refusal = "side" | "no-shape" | "immune";

/** Whom a weapon, a pilot or a missile may choose, and the search for them. */
export class Candidates extends HitFilter {
  readonly nearby: Nearby;
  private damage = PLAIN_DAMAGE;

  constructor(sim: Simulation) {
    super();
    this.nearby = new Nearby(sim);
  }

  /** With no tag, they are the source's enemies. `damage` is what it would hurt them with. */
  takeUp(source: Source, tag: string, damage = PLAIN_DAMAGE): this {
    this.source = source;
    this.damage = damage;
    this.nearby.tag = tag;
    this.nearby.takesShapeless = tag !== "";
    return this;
  }

  /** One that is named, by its id or by the tag, is taken whatever its shape. */
  refuse(target: Handle, hull: Collider, isNamed: boolean): Refusal | undefined {
    if (!(isNamed ? mayChoose(this.source, target) : !hull.isWreckage && isEnemy(this.source, target))) return "side";
    if (!isNamed && hull.shapes.length === 0) return "no-shape";
    return ignores(this.damage, target) ? "immune" : undefined;
  }

  override sift(entity: Handle, collider: Collider): Collider | undefined {
    if (collider.isWall || !entity.isAlive || entity.index === this.self) return undefined;
    return this.refuse(entity, collider, this.nearby.tag !== "") ? undefined : collider;
  }

  /** Starts to go through them, nearest first. `takesAll` says that most will be looked at. */
  around(center: Vec3, maxDistance: number, takesAll = false): Nearby {
    this.nearby.takesAll = takesAll;
    this.nearby.center.copy(center);
    this.nearby.maxDistance = maxDistance;
    return this.nearby.begin(this);
  }

  nearestTo(center: Vec3): Handle | undefined {
    return this.around(center, Number.POSITIVE_INFINITY).next()?.entity;
  }
}
