import { LEG_END, LEG_LENGTH, LEG_START } from "../collision/layout.ts";
import { Nearness } from "../collision/nearness.ts";
import { Targets } from "../collision/targets.ts";
import { partName, settle, wound } from "../damage/harm.ts";
import { isOwn, isSpared } from "../damage/team.ts";
import type { Point, Vec3 } from "../math/vector.ts";
import { amount } from "../schema/field.ts";
import { define } from "../world/definition.ts";
import type { Handle } from "../world/handle.ts";
import { Motion } from "../world/motion.ts";
import type { Simulation } from "../world/simulation.ts";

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

export const SplashComponent = define({
  name: "Splash",
  doc: "On any impact or a fuse, hurts the nearest part of each hull around, apart from the one hit and the owner.",
  fields: {
    radius: amount(0, "The damage falls linearly to nothing here."),
    damage: amount(0, "At the centre."),
  },
});

export class Blasts {
  private readonly sim: Simulation;
  private readonly targets: Targets;
  private readonly nearness = new Nearness();
  private readonly pose = new Motion();

  constructor(sim: Simulation) {
    this.sim = sim;
    this.targets = sim.use(Targets);
  }

  /** Sets off the round at an index, if it has a Splash, at the present instant. */
  burst(index: number, center: Vec3, victim: Handle | undefined): void {
    const { sim, targets } = this;
    const splash = sim.store.sheets[index].find(SplashComponent);
    if (splash === undefined) return;
    const { radius } = splash;
    const cause = { shooterId: sim.store.owners[index], bulletId: sim.entities.idOf(index), ...center.toPoint() };
    sim.events.raise<SplashEventMap["splash.burst"]>(SplashEvents.BURST, { ...cause, radius });

    let previous: Handle | undefined;
    for (let leg = 0; leg < targets.count; leg++) {
      const target = targets.entities[leg];
      if (target === victim || target === previous || !this.mayReach(leg, center, radius)) continue;
      previous = target;
      if (!target.isAlive || isOwn(target, index) || isSpared(target, index)) continue;
      const { distance, part } = this.nearness.measure(
        center,
        targets.colliders[leg],
        targets.motionOf(leg, this.pose),
      );
      if (!(distance < radius)) continue;
      const damage = wound(target, part, splash.damage * (1 - distance / radius), cause.shooterId);
      const hit = { ...cause, targetId: target.id, part: partName(target, part), damage, distance };
      sim.events.raise<SplashEventMap["splash.hit"]>(SplashEvents.HIT, hit);
      settle(target, part, cause.shooterId);
    }
  }

  private mayReach(leg: number, center: Vec3, radius: number): boolean {
    const { legs, colliders } = this.targets;
    const { instant } = this.sim;
    const at = leg * LEG_LENGTH;
    if (colliders[leg].isWall || instant < legs[at + LEG_START] || instant > legs[at + LEG_END] + 1e-12) return false;
    return this.targets.placeOf(leg, this.pose.position).distanceTo(center) < radius + colliders[leg].reach;
  }
}
