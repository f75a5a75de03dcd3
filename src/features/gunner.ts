import { Lead } from "../aiming/lead.ts";
import { Sights } from "../aiming/sights.ts";
import { launchersOf, livingWith } from "../launchers/launcher.ts";
import { cosDegrees } from "../math/elementary.ts";
import { number, text } from "../schema/field.ts";
import { isSilenced } from "../world/carriers.ts";
import { define } from "../world/definition.ts";
import type { Handle } from "../world/handle.ts";
import { Transform6DOFComponent } from "../world/pose.ts";
import type { Simulation } from "../world/simulation.ts";
import { type CoreSystem, reactingWhile } from "../world/system.ts";
import { TurretComponent } from "./turret/turret.ts";

/** Holds the trigger of its launcher while the lead on an enemy is in range and within its cone. */
export const GunnerComponent = define({
  name: "Gunner",
  fields: {
    /** How far off the bore the lead may be, in degrees. */
    cone: number({ default: 3, min: 0, max: 180 }),
    /** Shoots at this tag, in place of the other teams. */
    targetTag: text(),
  },
  requires: [Transform6DOFComponent],
  automates: "trigger",
  systems: (): CoreSystem[] => [GunnerSystem],
});

const GUNNERS = livingWith(GunnerComponent);

class Gunners {
  private readonly sights: Sights;
  private readonly lead: Lead;

  constructor(sim: Simulation) {
    this.sights = sim.use(Sights);
    this.lead = sim.use(Lead);
  }

  pullTrigger(entity: Handle): void {
    const launcher = launchersOf(entity).at(0);
    if (launcher) this.lead.takeUp(launcher);
    launcher?.setTrigger(!isSilenced(entity) && this.hasShot(entity));
  }

  private hasShot(entity: Handle): boolean {
    const { sights } = this;
    const { cone, targetTag } = entity.record(GunnerComponent);
    const others = sights.lookFrom(entity, targetTag || (entity.sheet.find(TurretComponent)?.targetTag ?? ""));
    const least = cosDegrees(cone) - 1e-15;
    for (let at = 0; at < others.length; at++) {
      if (sights.isEnemy(others[at]) && this.bearsOn(others[at], least)) return true;
    }
    return false;
  }

  private bearsOn(enemy: Handle, leastCosine: number): boolean {
    const { lead } = this;
    if (!lead.reaches(enemy, false)) return false;
    if (lead.direction.dot(lead.bore) >= leastCosine) return true;
    return lead.isBoreAbove && lead.reaches(enemy, true) && lead.direction.dot(lead.bore) >= leastCosine;
  }
}

export const GunnerSystem: CoreSystem = {
  name: "Gunner",
  priority: 85,
  order: 3,
  query: GUNNERS,
  nextBreak: reactingWhile(GUNNERS),
  run(sim, entities) {
    const gunners = sim.use(Gunners);
    for (let at = 0; at < entities.length; at++) gunners.pullTrigger(entities[at]);
  },
};
