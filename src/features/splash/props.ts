import { amount, boolean } from "../../schema/field.ts";

export const SPLASH_FIELDS = {
  /** How far the blast reaches. The damage falls linearly to 0 there. */
  radius: amount(0),
  /** The damage at the centre. */
  damage: amount(0),
  /** The damage is whole this far out, and falls from there. */
  innerRadius: amount(0),
  /** The share of the damage that the owner takes. Above 0, the owner also takes the full knockback. */
  self: amount(0),
  /** Whether walls and the level give shelter. */
  cover: boolean({ default: true }),
};
