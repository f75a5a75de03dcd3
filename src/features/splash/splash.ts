import { applyDamage } from "../../damage/apply-damage.ts";
import { Hit } from "../../damage/hit.ts";
import { partName } from "../../damage/part-hp.ts";
import type { Point, Vec3 } from "../../math/vector.ts";
import { RoundBehaviours } from "../../rounds/behaviour.ts";
import type { Impact } from "../../rounds/impact.ts";
import { latencyOf } from "../../rounds/round-filter.ts";
import { amount } from "../../schema/field.ts";
import { HitFilter } from "../../space/hit-filter.ts";
import { Nearby, type Neighbour } from "../../space/nearby.ts";
import { sourceOfRound } from "../../space/sides.ts";
import { define } from "../../world/definition.ts";
import type { Handle } from "../../world/handle.ts";
import type { Simulation } from "../../world/simulation.ts";

export const SplashEvents = Object.freeze({ BURST: "splash.burst", HIT: "splash.hit" } as const);

export interface SplashEventMap {
  /** Once for each blast, whether or not it reaches anything. */
  "splash.burst": Point & { shooterId: string; bulletId: string; radius: number };
  /** The place is the blast's centre, and `distance` is from there to the part. */
  "splash.hit": Point & {
    shooterId: string;
    bulletId: string;
    targetId: string;
    part: string;
    damage: number;
    distance: number;
  };
}

/** On any impact or a fuse, hurts the nearest part of each hull around, apart from the one hit and the owner. */
export const SplashComponent = define({
  name: "Splash",
  fields: {
    /** The damage falls linearly to nothing here. */
    radius: amount(0),
    /** At the centre. */
    damage: amount(0),
  },
  events: SplashEvents,
  extensions: [
    RoundBehaviours.add(
      {
        afterContact: burst,
        onEnd: (impact, reason) => void ((reason === "fused" || reason === "contact") && burst(impact)),
      },
      3,
    ),
  ],
});

interface Blast {
  readonly radius: number;
  readonly damage: number;
  readonly cause: Omit<SplashEventMap["splash.burst"], "radius">;
}

function burst({ sim, round, point, victim }: Impact): void {
  sim.use(Blasts).burst(round, point, victim);
}

class Blasts {
  private readonly sim: Simulation;
  private readonly nearby: Nearby;
  private readonly filter = new HitFilter();

  constructor(sim: Simulation) {
    this.sim = sim;
    this.nearby = new Nearby(sim);
  }

  /** Sets off the round at an index, if it has a Splash, at the present instant. */
  burst(index: number, center: Vec3, victim: Handle | undefined): void {
    const { sim } = this;
    const splash = sim.store.sheets[index].find(SplashComponent);
    if (splash === undefined) return;
    const { radius, damage } = splash;
    const cause = {
      shooterId: sim.store.sources[index].ownerId,
      bulletId: sim.entities.idOf(index),
      ...center.toPoint(),
    };
    sim.events.raise<SplashEventMap["splash.burst"]>(SplashEvents.BURST, { ...cause, radius });
    const { nearby } = this;
    nearby.center.copy(center);
    nearby.maxDistance = radius;
    this.filter.source = sourceOfRound(sim, index);
    this.filter.self = index;
    this.filter.latency = latencyOf(sim, index);
    nearby.begin(this.filter);
    for (let found = nearby.next(); found; found = nearby.next()) {
      if (found.entity !== victim) this.hurt({ radius, damage, cause }, found);
    }
  }

  private hurt(blast: Blast, { entity, distance, part }: Neighbour): void {
    const { radius, cause } = blast;
    const target = entity as Handle;
    if (!(distance < radius)) return;
    const announce = ({ dealt }: Hit): void =>
      this.sim.events.raise<SplashEventMap["splash.hit"]>(SplashEvents.HIT, {
        ...cause,
        targetId: target.id,
        part: partName(target, part),
        damage: dealt,
        distance,
      });
    applyDamage(
      Object.assign(new Hit("splash", announce), {
        target,
        part,
        source: this.filter.source,
        amount: blast.damage * (1 - distance / radius),
      }),
    );
  }
}
