import { vector } from "../schema/compound.ts";
import { amount, choice, number } from "../schema/field.ts";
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
    model: choice({
      choices: ["linear", "G1", "G7"],
      doc: "G1 and G7 add a real bullet's drag by Mach number. Units are then metres.",
    }),
    bc: number({
      default: 1,
      min: 1e-4,
      doc: "The ballistic coefficient for that model, in lb/in², as printed on the box.",
    }),
    densityRatio: amount(1, "The air's density over 1.225 kg/m³."),
    speedOfSound: number({ default: 340.294, min: 1e-3, doc: "Metres a second." }),
  },
  requires: [Velocity6DOFComponent],
  traits: STEERED,
});
