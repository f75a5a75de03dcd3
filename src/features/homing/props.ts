import { amount, number, text, type ValuesOf } from "../../schema/field.ts";

export const HOMING_FIELDS = {
  /** The entity that it chases. */
  targetId: text(),
  /** With no targetId, it chooses the nearest with this tag, other than its own side. */
  targetTag: text(),
  /** Degrees a second. */
  turnRate: number({ default: 90, min: 0, max: 36_000 }),
  /** It goes off this near to its target's surface. 0 is no fuse. */
  fuseRadius: amount(0),
};

export type HomingProps = ValuesOf<typeof HOMING_FIELDS>;
