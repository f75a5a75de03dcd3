import { amount, number, text } from "../../schema/field.ts";
import { define, type FieldRule } from "../../world/definition.ts";
import { HOMING } from "../../world/flags.ts";
import { Velocity6DOFComponent } from "../../world/pose.ts";

const choosesAgain: FieldRule<string> = { onWrite: (round) => round.setColumn("quarry", 0) };

/** Steers a round onto the lead of one target, at constant speed. When that is gone, it flies straight on. */
export const HomingComponent = define({
  name: "Homing",
  fields: {
    /** The entity that it chases. */
    targetId: text(),
    /** With no targetId, it chooses the nearest with this tag, other than its own side. */
    targetTag: text(),
    /** Degrees a second. */
    turnRate: number({ default: 90, min: 0, max: 36_000 }),
    /** It goes off this near to its target's surface. 0 is no fuse. */
    fuseRadius: amount(0),
  },
  requires: [Velocity6DOFComponent],
  traits: HOMING,
  rules: { targetId: choosesAgain, targetTag: choosesAgain },
  onAttach(round, given) {
    if ("targetId" in given || "targetTag" in given) round.setColumn("quarry", 0);
  },
});
