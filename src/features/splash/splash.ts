import { applyDamage } from "../../damage/apply-damage.ts";
import { Hit } from "../../damage/hit.ts";
import { partName } from "../../damage/part-hp.ts";
import { clamp } from "../../math/elementary.ts";
import type { Point, Vec3 } from "../../math/vector.ts";
import { RoundBehaviours } from "../../rounds/behaviour.ts";
import type { Impact } from "../../rounds/impact.ts";
import { isLagging, Remains } from "../../rounds/lag.ts";
import { amount } from "../../schema/field.ts";
import type { Collider } from "../../space/contact.ts";
import { History } from "../../space/history.ts";
import { LEG_END, LEG_LENGTH, LEG_START } from "../../space/layout.ts";
import { Nearness } from "../../space/nearness.ts";
import { sourceOfRound, spares } from "../../space/sides.ts";
import { Targets } from "../../space/targets.ts";
import { define } from "../../world/definition.ts";
import type { Handle } from "../../world/handle.ts";
import { Motion } from "../../world/motion.ts";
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
  /** The round. */
  readonly index: number;
  readonly center: Vec3;
  readonly radius: number;
  readonly damage: number;
  readonly cause: Omit<SplashEventMap["splash.burst"], "radius">;
}

function burst({ sim, round, point, victim }: Impact): void {
  sim.use(Blasts).burst(round, point, victim);
}

class Blasts {
  private readonly sim: Simulation;
  private readonly targets: Targets;
  private readonly nearness = new Nearness();
  private readonly pose = new Motion();
  private readonly remains = new Remains();

  constructor(sim: Simulation) {
    this.sim = sim;
    this.targets = sim.use(Targets);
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
    const blast = { index, center, radius, damage, cause };
    if (isLagging(sim.store.flags[index])) this.reachPast(blast, victim);
    else this.reachPresent(blast, victim);
  }

  private reachPresent(blast: Blast, victim: Handle | undefined): void {
    const { targets } = this;
    let previous: Handle | undefined;
    for (let leg = 0; leg < targets.count; leg++) {
      const target = targets.entities[leg];
      if (target === victim || target === previous || !this.mayReach(leg, blast.center, blast.radius)) continue;
      previous = target;
      this.hurt(blast, target, targets.colliders[leg], targets.motionOf(leg, this.pose));
    }
  }

  /** A round that meets hulls where they stood bursts among them there too. */
  private reachPast(blast: Blast, victim: Handle | undefined): void {
    const { sim } = this;
    const history = sim.use(History);
    const time = sim.time + sim.instant - sim.store.columns.latency[blast.index];
    const frame = history.frames.at(history.placeOf(time));
    if (frame === undefined) return;
    const instant = clamp(time - frame.start, 0, frame.length);
    const reached = new Set([victim]);
    for (let row = 0; row < frame.count; row++) {
      const { entity } = frame.hulls[row];
      const remains = frame.holdsAt(row, instant) && !reached.has(entity) && this.remains.of(frame.hulls[row]);
      if (!remains || !entity) continue;
      reached.add(entity);
      this.hurt(blast, entity, remains, frame.poseOf(row, instant, this.pose));
    }
  }

  private hurt(blast: Blast, target: Handle, collider: Collider, pose: Motion): void {
    const { index, center, radius, cause } = blast;
    if (!target.isAlive || target.index === index || spares(sourceOfRound(this.sim, index), target)) return;
    const { distance, part } = this.nearness.measure(center, collider, pose);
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
        source: this.sim.store.sources[index],
        amount: blast.damage * (1 - distance / radius),
      }),
    );
  }

  private mayReach(leg: number, center: Vec3, radius: number): boolean {
    const { legs, colliders } = this.targets;
    const { instant } = this.sim;
    const at = leg * LEG_LENGTH;
    if (colliders[leg].isWall || instant < legs[at + LEG_START] || instant > legs[at + LEG_END] + 1e-12) return false;
    return this.targets.placeOf(leg, this.pose.position).distanceTo(center) < radius + colliders[leg].reach;
  }
}
