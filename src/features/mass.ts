import { beforePush } from "../aiming/drive.ts";
import { DamageStages } from "../damage/apply-damage.ts";
import type { Hit } from "../damage/hit.ts";
import { clamp } from "../math/elementary.ts";
import { Vec3 } from "../math/vector.ts";
import { RoundBehaviours } from "../rounds/behaviour.ts";
import type { Impact } from "../rounds/impact.ts";
import { number } from "../schema/field.ts";
import { LIMITS } from "../schema/limits.ts";
import { isMounted } from "../world/carriers.ts";
import { define } from "../world/definition.ts";
import { KINEMATIC } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import { Velocity6DOFComponent } from "../world/pose.ts";

/** Lets knockback move an entity. On both a round and its target, the hit also hands over the round's momentum. */
export const MassComponent = define({
  name: "Mass",
  fields: {
    /** In any unit. An impulse, or a round's momentum, is divided by it. */
    mass: number({ default: 1, min: 1e-12 }),
  },
  requires: [Velocity6DOFComponent],
  extensions: [RoundBehaviours.add({ afterContact: handOverMomentum }, 2), DamageStages.add({ landed: knockBack })],
});

function handOverMomentum({ sheet, contact, outcome, arrival, flyer }: Impact): void {
  const target = contact.entity;
  const targetMass = target?.sheet.find(MassComponent)?.mass;
  if (!target || targetMass === undefined || outcome === "passes") return;
  const change = new Vec3().copy(arrival);
  if (outcome === "bounces") change.subtract(flyer.path.velocity);
  change.scale((sheet.find(MassComponent)?.mass ?? 0) / targetMass);
  push(target, change);
}

function knockBack({ target, impulse }: Hit): void {
  if (impulse.isZero() || target.sim.store.flags[target.index] & KINEMATIC || isMounted(target)) return;
  push(target, new Vec3().copy(impulse).scale(1 / target.record(MassComponent).mass));
}

function accelerate(target: Handle, column: string, change: number): void {
  target.setColumn(column, clamp(target.column(column) + change, -LIMITS.magnitude, LIMITS.magnitude));
}

function push(target: Handle, change: Vec3): void {
  const { sim } = target;
  const add = (): void => {
    if (!target.active) return;
    beforePush(target);
    accelerate(target, "vx", change.x);
    accelerate(target, "vy", change.y);
    accelerate(target, "vz", change.z);
  };
  // A push waits for the end of the pass, because every round of a pass must meet the same moving target.
  if (sim.timeline.isRunning) sim.timeline.at(sim.dt, sim.instant, add);
  else add();
}
