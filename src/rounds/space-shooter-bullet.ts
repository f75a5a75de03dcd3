import { boolean } from "../schema/field.ts";
import { define } from "../world/definition.ts";
import { ROUND } from "../world/flags.ts";
import { Velocity6DOFComponent } from "../world/pose.ts";
import { announceEnd, ROUND_RULES, roundFields } from "./round.ts";

export const SpaceShooterBulletComponent = define({
  name: "SpaceShooterBullet",
  doc: "A round that flies by its Velocity6DOF and is swept against hulls and walls.",
  fields: {
    ...roundFields(0),
    cullBehindPlayer: boolean({ default: true, doc: "Ends the player's own tracers once they are behind the ship." }),
  },
  requires: [Velocity6DOFComponent],
  traits: ROUND,
  rules: ROUND_RULES,
  onLeave: announceEnd,
});
