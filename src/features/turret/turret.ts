import { choice, number, text } from "../../schema/field.ts";
import type { Place } from "../../schema/problems.ts";
import { define } from "../../world/definition.ts";
import { Transform6DOFComponent } from "../../world/pose.ts";

/**
 * Turns its launcher onto the lead of the nearest enemy that it can reach, and fires when it is there. A Gunner
 * beside it takes over the trigger.
 */
export const TurretComponent = define({
  name: "Turret",
  fields: {
    /** Degrees a second. */
    turnRate: number({ default: 90, min: 0, max: 1e6 }),
    /** Degrees above its parent's deck, or the horizon. */
    minPitch: number({ default: -90, min: -90, max: 90 }),
    /** The highest that it points. */
    maxPitch: number({ default: 90, min: -90, max: 90 }),
    /** Shoots at this tag, in place of the other teams. */
    targetTag: text(),
    /** Which of a falling round's two arcs it uses. */
    arc: choice({ choices: ["low", "high"] }),
  },
  requires: [Transform6DOFComponent],
  rules: {
    minPitch: { guard: (turret, min, place): void => checkPitch(min, turret.record(TurretComponent).maxPitch, place) },
    maxPitch: { guard: (turret, max, place): void => checkPitch(turret.record(TurretComponent).minPitch, max, place) },
  },
  prepare(given, { base, place }): void {
    const former: { minPitch: number; maxPitch: number } | undefined = base?.sheet.find(TurretComponent);
    checkPitch(
      given.minPitch ?? former?.minPitch ?? -90,
      given.maxPitch ?? former?.maxPitch ?? 90,
      place.field("minPitch"),
    );
  },
});

function checkPitch(min: number, max: number, place: Place): void {
  if (min > max) place.error(`minPitch, ${min}, cannot be above maxPitch, ${max}`);
}
