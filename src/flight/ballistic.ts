import { vector } from "../schema/compound.ts";
import { amount } from "../schema/field.ts";
import { define } from "../world/definition.ts";
import { STEERED } from "../world/flags.ts";
import { Velocity6DOFComponent } from "../world/pose.ts";

export const BallisticComponent = define({
  name: "Ballistic",
  doc: "Gravity and air friction: a = gravity − drag · (v − wind).",
  fields: {
    gravity: vector({ default: [0, -9.81, 0], doc: "Units a second, each second." }),
    drag: amount(0, "The rate, each second, at which the velocity tends to the wind's."),
    wind: vector({ doc: "The air's velocity." }),
  },
  requires: [Velocity6DOFComponent],
  traits: STEERED,
});
