import { amount, boolean, choice, number, text } from "../schema/field.ts";
import { define } from "../world/definition.ts";
import { ExtensionPoint } from "../world/extension.ts";
import type { Handle } from "../world/handle.ts";
import { Transform6DOFComponent } from "../world/pose.ts";

export const PRIMITIVES = ["box", "sphere", "cylinder", "capsule", "ground", "torus", "disc", "plane"] as const;

/** Each gives a factor on the opacity that a view shows. */
export const Fades = new ExtensionPoint<(entity: Handle) => number>();

/** How an entity looks: a shape, scaled and tinted, or a model. Only a renderer reads it. */
export const RenderableComponent = define({
  name: "Renderable",
  fields: {
    /** A primitive, a round or a built-in ship. */
    shape: choice({
      choices: [...PRIMITIVES, "bullet", "tracer", "spaceplane", "kilrathi", "freighter-head", "freighter-car"],
    }),
    /** Scale along its own X. */
    sx: number({ default: 1 }),
    /** Scale along its own Y. */
    sy: number({ default: 1 }),
    /** Scale along its own Z. */
    sz: number({ default: 1 }),
    /** Red, from 0 to 1. */
    r: amount(1),
    /** Green. */
    g: amount(1),
    /** Blue. */
    b: amount(1),
    /** A view shows it faded by Range. */
    opacity: number({ default: 1, min: 0, max: 1 }),
    /** Whether it shines without a light. */
    glow: boolean(),
    /** The path of a glTF file, drawn in place of the shape. */
    model: text(),
  },
  requires: [Transform6DOFComponent],
  rules: {
    opacity: {
      shown: (entity, opacity) => Fades.of(entity.sheet).reduce((left, fade) => left * fade(entity), opacity),
    },
  },
});
