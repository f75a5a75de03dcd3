import { Vec3 } from "../math/vector.ts";
import { number } from "../schema/field.ts";
import { define } from "../world/definition.ts";
import type { Handle } from "../world/handle.ts";
import { Velocity6DOFComponent } from "../world/pose.ts";

/** On both a round and its target: the hit hands over the round's momentum. */
export const MassComponent = define({
  name: "Mass",
  fields: {
    /** In any unit: only the ratio of the round's to the target's counts. */
    mass: number({ default: 1, min: 1e-12 }),
  },
  requires: [Velocity6DOFComponent],
});

/** Pushes wait for the end of the pass, because every round of a step must meet the same moving target. */
export class Pushes {
  private readonly waiting: { target: Handle; change: Vec3 }[] = [];

  /** The round at an index lost the velocity `before − after` to a target. */
  add(target: Handle, round: number, before: Vec3, after?: Vec3): void {
    const roundMass = target.sim.store.sheets[round].find(MassComponent);
    const targetMass = roundMass && target.sheet.find(MassComponent);
    if (!roundMass || !targetMass) return;
    const change = new Vec3().copy(before);
    if (after) change.subtract(after);
    this.waiting.push({ target, change: change.scale(roundMass.mass / targetMass.mass) });
  }

  apply(): void {
    if (this.waiting.length === 0) return;
    for (const { target, change } of this.waiting.splice(0)) {
      if (!target.active) continue;
      const { vx, vy, vz } = target.sim.store.columns;
      vx[target.index] += change.x;
      vy[target.index] += change.y;
      vz[target.index] += change.z;
    }
  }
}
