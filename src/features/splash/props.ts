import { amount, boolean } from "../../schema/field.ts";

export const SPLASH_FIELDS = {
  /** The damage falls linearly to nothing here. */
  radius: amount(0),
  /** At the centre. */
  damage: amount(0),
  /** The damage is whole this far out, and falls from there. */
  innerRadius: amount(0),
  /** The share of the damage that the owner takes. If it is above 0, the owner's knockback is whole. */
  self: amount(0),
  /** Whether walls and the level give shelter. */
  cover: boolean({ default: true }),
};
