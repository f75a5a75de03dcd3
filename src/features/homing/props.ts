import { amount, boolean, number, text, type ValuesOf } from "../../schema/field.ts";

export const HOMING_FIELDS = {
  /** The entity that it chases. */
  targetId: text(),
  /** With no targetId, it chooses the nearest with this tag, in place of the other teams. */
  targetTag: text(),
  /** Degrees a second. */
  turnRate: number({ default: 90, min: 0, max: 36_000 }),
  /** It goes off this near to its target's surface. 0 is no fuse. */
  fuseRadius: amount(0),
  /** It chooses and keeps only a target within this many degrees of its flight. */
  cone: number({ default: 180, min: 0, max: 180 }),
  /** Whether it chooses again, as if it had no targetId, when it loses its target. */
  retarget: boolean(),
};

export type HomingProps = ValuesOf<typeof HOMING_FIELDS>;
