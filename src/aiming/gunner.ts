import { CannonComponent } from "../launchers/cannon.ts";
import { livingWith } from "../launchers/launcher.ts";
import { MachineGunComponent } from "../launchers/machine-gun.ts";
import { cosDegrees } from "../math/elementary.ts";
import { Vec3 } from "../math/vector.ts";
import { number, text } from "../schema/field.ts";
import { define } from "../world/definition.ts";
import type { Handle } from "../world/handle.ts";
import { Transform6DOFComponent } from "../world/pose.ts";
import type { CoreSystem, Simulation } from "../world/simulation.ts";
import { Sights } from "./sights.ts";

export const GunnerComponent = define({
  name: "Gunner",
  doc: "Holds the trigger of its MachineGun or Cannon while the lead on an enemy is in range and within its cone.",
  fields: {
    cone: number({ default: 3, min: 0, max: 180, doc: "How far off the nose the lead may be, in degrees." }),
    targetTag: text({ doc: "Shoots at this tag, in place of the other teams." }),
  },
  requires: [Transform6DOFComponent],
});

class Gunners {
  private readonly sights: Sights;
  private readonly nose = new Vec3();

  constructor(sim: Simulation) {
    this.sights = sim.use(Sights);
  }

  pullTrigger(entity: Handle): void {
    const gun = entity.sheet.find(MachineGunComponent);
    const trigger = gun ?? entity.sheet.find(CannonComponent);
    if (trigger) trigger.isFiring = this.hasShot(entity, gun?.range ?? Number.POSITIVE_INFINITY);
  }

  private hasShot(entity: Handle, range: number): boolean {
    const { sights } = this;
    const { cone, targetTag } = entity.record(GunnerComponent);
    const others = sights.lookFrom(entity, targetTag);
    const nose = sights.own.forward(this.nose);
    const least = cosDegrees(cone) - 1e-15;
    for (let at = 0; at < others.length; at++) {
      if (sights.isEnemy(others[at]) && sights.lead(others[at]) <= range && sights.direction.dot(nose) >= least)
        return true;
    }
    return false;
  }
}

export const GunnerSystem: CoreSystem = {
  name: "Gunner",
  priority: 85,
  query: livingWith(GunnerComponent),
  run(sim, entities) {
    const gunners = sim.use(Gunners);
    for (let at = 0; at < entities.length; at++) gunners.pullTrigger(entities[at]);
  },
};
