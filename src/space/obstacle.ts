import { Vec3 } from "../math/vector.ts";
import { amount, boolean, bound, text } from "../schema/field.ts";
import { define } from "../world/definition.ts";
import { SOLID } from "../world/flags.ts";
import { Transform6DOFComponent } from "../world/pose.ts";
import type { Sheet } from "../world/sheet.ts";
import { type Collider, Walls } from "./collider.ts";
import { Shape } from "./shape.ts";

/** A wall at its entity's pose, which stops rounds or bounces them. */
export const ObstacleComponent = define({
  name: "Obstacle",
  fields: {
    /** Along its own X. */
    halfWidth: amount(1),
    /** Along its own Z. */
    halfDepth: amount(1),
    /** Along its own Y. Endlessly tall if left out. */
    halfHeight: bound(),
    /** If false, rounds pass through it. */
    blocksBullets: boolean({ default: true }),
    /** What it is made of. Events and ray hits report it. */
    material: text(),
  },
  requires: [Transform6DOFComponent],
  traits: SOLID,
  extensions: [Walls.add(wallOf)],
});

export function wallOf(sheet: Sheet): Collider {
  const { halfWidth, halfHeight, halfDepth, blocksBullets } =
    sheet.find(ObstacleComponent) ?? ObstacleComponent.defaults;
  const isEndless = !Number.isFinite(halfHeight);
  const shapes = blocksBullets ? [Shape.box(new Vec3().set(halfWidth, halfHeight, halfDepth))] : [];
  const reach = new Vec3().set(halfWidth, isEndless ? 0 : halfHeight, halfDepth).length();
  return { isWall: true, shapes, parts: [], hp: undefined, reach, isEndless, isWreckage: false };
}
