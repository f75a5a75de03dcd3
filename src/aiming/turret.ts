import { choice, number, text } from "../schema/field.ts";
import type { Place } from "../schema/problems.ts";
import { define } from "../world/definition.ts";
import { Transform6DOFComponent } from "../world/pose.ts";

export const TurretComponent = define({
  name: "Turret",
  doc: "Turns its launcher onto the lead of the nearest enemy that it can reach, and fires when it is there. A Gunner beside it takes over the trigger.",
  fields: {
    turnRate: number({ default: 90, min: 0, max: 1e6, doc: "Degrees a second." }),
    minPitch: number({ default: -90, min: -90, max: 90, doc: "Degrees above its parent's deck, or the horizon." }),
    maxPitch: number({ default: 90, min: -90, max: 90 }),
    targetTag: text({ doc: "Shoots at this tag, in place of the other teams." }),
    arc: choice({ choices: ["low", "high"], doc: "Which of a falling round's two arcs it uses." }),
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
