import { falloffOf } from "../flight/range.ts";
import { amount, boolean, choice, number, text } from "../schema/field.ts";
import { define } from "../world/definition.ts";
import { Transform6DOFComponent } from "../world/pose.ts";

export const PRIMITIVES = ["box", "sphere", "cylinder", "capsule", "ground", "torus", "disc", "plane"] as const;

export const RenderableComponent = define({
  name: "Renderable",
  doc: "How an entity looks: a shape, scaled and tinted, or a model. Only a renderer reads it.",
  fields: {
    shape: choice({
      choices: [...PRIMITIVES, "bullet", "tracer", "spaceplane", "kilrathi", "freighter-head", "freighter-car"],
    }),
    sx: number({ default: 1 }),
    sy: number({ default: 1 }),
    sz: number({ default: 1 }),
    r: amount(1),
    g: amount(1),
    b: amount(1),
    opacity: number({ default: 1, min: 0, max: 1, doc: "A view shows it faded by Range." }),
    glow: boolean(),
    model: text({ doc: "The path of a glTF file, drawn in place of the shape." }),
  },
  requires: [Transform6DOFComponent],
  rules: { opacity: { shown: (entity, opacity) => opacity * falloffOf(entity, "endOpacity") } },
});
