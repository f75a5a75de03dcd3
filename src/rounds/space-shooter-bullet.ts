import { boolean } from "../schema/field.ts";
import { define } from "../world/definition.ts";
import { ROUND } from "../world/flags.ts";
import { Velocity6DOFComponent } from "../world/pose.ts";
import { announceEnd, BulletEvents, findOwner, ROUND_RULES, roundFields } from "./round.ts";

/** A round that flies by its Velocity6DOF and is swept against hulls and walls. */
export const SpaceShooterBulletComponent = define({
  name: "SpaceShooterBullet",
  fields: {
    ...roundFields(0),
    /** Ends the player's own tracers once they are behind the ship. */
    cullBehindPlayer: boolean({ default: true }),
  },
  requires: [Velocity6DOFComponent],
  traits: ROUND,
  events: BulletEvents,
  rules: ROUND_RULES,
  onArrive: findOwner,
  onLeave: announceEnd,
});
