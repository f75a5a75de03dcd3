import { vector } from "../../schema/compound.ts";
import { amount, choice, number } from "../../schema/field.ts";
import { define } from "../../world/definition.ts";
import { CURVED } from "../../world/flags.ts";
import { Velocity6DOFComponent } from "../../world/pose.ts";

/** Gravity and air friction: a = gravity − drag · (v − wind). */
export const BallisticComponent = define({
  name: "Ballistic",
  fields: {
    /** Units a second, each second. */
    gravity: vector({ default: [0, -9.81, 0] }),
    /** The rate, each second, at which the velocity tends to the wind's. */
    drag: amount(0),
    /** The air's velocity. */
    wind: vector(),
    /** G1 and G7 add a real bullet's drag by Mach number. Units are then metres. */
    model: choice({ choices: ["linear", "G1", "G7"] }),
    /** The ballistic coefficient for that model, in lb/in², as printed on the box. */
    bc: number({ default: 1, min: 1e-4 }),
    /** The air's density over 1.225 kg/m³. */
    densityRatio: amount(1),
    /** Metres a second. */
    speedOfSound: number({ default: 340.294, min: 1e-3 }),
  },
  requires: [Velocity6DOFComponent],
  traits: CURVED,
});
