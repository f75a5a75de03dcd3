import { applyDamage } from "../damage/apply-damage.ts";
import { Hit } from "../damage/hit.ts";
import { RoundBehaviours } from "../rounds/behaviour.ts";
import type { Impact } from "../rounds/impact.ts";
import { latencyOf, RoundFilter } from "../rounds/round-filter.ts";
import { frozenList } from "../schema/compound.ts";
import { amount, number, readNumber } from "../schema/field.ts";
import { LIMITS } from "../schema/limits.ts";
import { type Collider, colliderOf, Walls } from "../space/collider.ts";
import { HitFilter } from "../space/hit-filter.ts";
import { Nearby, type Neighbour } from "../space/nearby.ts";
import { clampTo } from "../space/nearness.ts";
import { sourceOf } from "../space/sides.ts";
import { define } from "../world/definition.ts";
import type { Handle } from "../world/handle.ts";
import type { Simulation } from "../world/simulation.ts";
import { hintIfLeftOut, hintUnlessRound } from "./misuse.ts";
import { Cover } from "./splash/cover.ts";

export const ChainEvents = Object.freeze({ CHAINED: "bullet.chained" } as const);

export interface ChainEventMap {
  /** One jump. The `health.damaged` that follows tells what it did. */
  "bullet.chained": { bulletId: string; fromId: string; targetId: string };
}

const MOST_JUMPS = 1000;

/** Makes each hit of a round jump at once to the nearest hull in sight that it has not hit, and on from there. */
export const ChainComponent = define({
  name: "Chain",
  fields: {
    /** The most jumps from one hit. */
    jumps: number({ min: 0, max: MOST_JUMPS, isWhole: true }),
    /** The longest jump, from one target's centre to the next one's surface. */
    radius: amount(0),
    /** The factor on the damage at each jump. */
    damageKept: amount(1),
  },
  state: {
    /** The hulls that a round which flies on has hit, each as its life less the round's own. */
    struck: frozenList<number, number>({ type: "number" }, (raw, place) => readNumber(raw, place, { isWhole: true })),
  },
  events: ChainEvents,
  extensions: [
    RoundBehaviours.add({
      onContact: (impact) => impact.sim.use(Lightning).findStart(impact),
      afterContact: (impact) => impact.sim.use(Lightning).strike(impact),
    }),
  ],
  prepare(given, reading): void {
    hintUnlessRound(reading);
    hintIfLeftOut(given, reading, "jumps", "radius");
  },
});

class OnlyOne extends HitFilter {
  wanted: Handle | undefined = undefined;

  override sift(entity: Handle, collider: Collider): Collider | undefined {
    return entity === this.wanted ? collider : undefined;
  }
}

class NotYetStruck extends RoundFilter {
  readonly lives: number[] = [];

  override sift(entity: Handle, collider: Collider): Collider | undefined {
    return collider.isWreckage || this.lives.includes(entity.life) ? undefined : super.sift(entity, collider);
  }
}

class Lightning {
  private readonly sim: Simulation;
  private readonly nearby: Nearby;
  /** Its eye is at the centre of the last hull that was hit. */
  private readonly cover: Cover;
  private readonly victimOnly = new OnlyOne();
  private readonly filter: NotYetStruck;
  private readonly viewer = new HitFilter();
  private readonly hit = new Hit("round", () => this.announce());
  private fromId = "";

  constructor(sim: Simulation) {
    this.sim = sim;
    this.nearby = new Nearby(sim);
    this.cover = new Cover(sim, false);
    this.filter = new NotYetStruck(sim);
  }

  /** Finds the victim's centre as the round sees it, which may be in the past, before the hit can take it away. */
  findStart({ round, victim, point }: Impact): void {
    const { nearby, victimOnly } = this;
    if (victim === undefined) return;
    victimOnly.wanted = victim;
    victimOnly.latency = latencyOf(this.sim, round);
    nearby.center.copy(point);
    nearby.maxDistance = Number.POSITIVE_INFINITY;
    this.cover.eye.copy(nearby.begin(victimOnly).next()?.pose.position ?? point);
  }

  strike({ round, sheet, victim, damage, outcome }: Impact): void {
    if (victim === undefined) return;
    const { sim, hit, filter } = this;
    const { lives } = filter;
    const { eye } = this.cover;
    const { jumps, radius, damageKept, struck } = sheet.find(ChainComponent) ?? ChainComponent.defaults;
    const ownLife = sim.store.columns.life[round];
    lives.length = 0;
    for (let at = 0; at < struck.length; at++) lives.push(ownLife + struck[at]);
    if (!lives.includes(victim.life)) lives.push(victim.life);
    filter.takeUp(round);
    hit.dealtBy(sim, round);
    hit.source = sim.store.sources[round];
    hit.round = round;
    hit.target = victim;
    hit.amount = damage;
    for (let jump = 0; jump < jumps; jump++) {
      const found = this.findNext(hit.target, radius);
      if (found === undefined) break;
      this.fromId = hit.target.id;
      hit.target = found.entity as Handle;
      hit.part = found.part;
      hit.amount = Math.min(LIMITS.magnitude, hit.amount * damageKept);
      clampTo((found.collider as Collider).shapes[found.part], found.pose, hit.point.copy(eye));
      hit.direction.copy(found.pose.position).subtract(eye);
      eye.copy(found.pose.position);
      lives.push(hit.target.life);
      applyDamage(hit);
    }
    if (outcome !== "stops") this.remember(round);
  }

  private findNext(from: Handle, radius: number): Neighbour | undefined {
    const { nearby, cover, viewer, hit } = this;
    // A hull that is a wall too must not hide all from its own centre.
    viewer.source = colliderOf(Walls, from) ? sourceOf(from) : hit.source;
    nearby.center.copy(cover.eye);
    nearby.maxDistance = radius;
    let found = nearby.begin(this.filter).next();
    while (found && cover.hides(found, found.part, viewer)) found = nearby.next();
    return found;
  }

  private remember(index: number): void {
    const round = this.sim.entities.handle(index);
    round.store(ChainComponent, "struck", Object.freeze(this.filter.lives.map((life) => life - round.life)));
  }

  private announce(): void {
    const { events, entities } = this.sim;
    if (!events.isHeard(ChainEvents.CHAINED)) return;
    events.raise<ChainEventMap["bullet.chained"]>(ChainEvents.CHAINED, {
      bulletId: entities.idOf(this.hit.round),
      fromId: this.fromId,
      targetId: this.hit.target.id,
    });
  }
}
