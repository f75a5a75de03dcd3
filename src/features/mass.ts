import { Vec3 } from "../math/vector.ts";
import { RoundBehaviours } from "../rounds/behaviour.ts";
import type { Impact } from "../rounds/impact.ts";
import { number } from "../schema/field.ts";
import { define } from "../world/definition.ts";
import { Velocity6DOFComponent } from "../world/pose.ts";

/** On both a round and its target: the hit hands over the round's momentum. */
export const MassComponent = define({
  name: "Mass",
  fields: {
    /** In any unit: only the ratio of the round's to the target's counts. */
    mass: number({ default: 1, min: 1e-12 }),
  },
  requires: [Velocity6DOFComponent],
  extensions: [RoundBehaviours.add({ afterContact: handOverMomentum }, 2)],
});

function handOverMomentum({ sim, sheet, contact, outcome, arrival, flyer }: Impact): void {
  const target = contact.entity;
  const targetMass = target?.sheet.find(MassComponent)?.mass;
  if (!target || targetMass === undefined || outcome === "passes") return;
  const change = new Vec3().copy(arrival);
  if (outcome === "bounces") change.subtract(flyer.path.velocity);
  change.scale((sheet.find(MassComponent)?.mass ?? 0) / targetMass);
  // A push waits for the end of the pass, because every round of a pass must meet the same moving target.
  sim.timeline.at(sim.dt, sim.instant, () => {
    if (!target.active) return;
    const { vx, vy, vz } = sim.store.columns;
    vx[target.index] += change.x;
    vy[target.index] += change.y;
    vz[target.index] += change.z;
  });
}
