import { sinDegrees } from "../math/elementary.ts";
import type { Vec3 } from "../math/vector.ts";
import { boolean, number } from "../schema/field.ts";
import type { Contact } from "../space/contact.ts";
import { define, inColumn, type RecordOf } from "../world/definition.ts";

/** A round that starts deeper than this in a solid is buried in it, not touching it. */
const BURIED = 1e-3;

/** Makes a round bounce off walls and fly the rest of the step. */
export const RicochetComponent = define({
  name: "Ricochet",
  fields: {
    /** How many are left. */
    bounces: number({ default: 3, min: 0, isWhole: true }),
    /** The share of its speed into the surface that it keeps. */
    restitution: number({ default: 1, min: 0, max: 1 }),
    /** The steepest bounce, in degrees from grazing. */
    maxAngle: number({ default: 90, min: 0, max: 90 }),
    /** Whether it also bounces off a part, after hurting it. */
    offHulls: boolean(),
  },
  rules: { bounces: inColumn("bounces") },
});

export function glancesOff(ricochet: RecordOf<typeof RicochetComponent>, velocity: Vec3, contact: Contact): boolean {
  if (contact.depth > BURIED || (contact.kind === "hull" && !ricochet.offHulls)) return false;
  if (ricochet.maxAngle === 90) return true;
  const approach = contact.surfaceVelocity.dot(contact.normal) - velocity.dot(contact.normal);
  return approach <= velocity.distanceTo(contact.surfaceVelocity) * (sinDegrees(ricochet.maxAngle) + 1e-12);
}
