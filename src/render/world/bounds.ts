import type { Point } from "../../math/vector.ts";
import { ROUND } from "../../world/flags.ts";
import type { Simulation } from "../../world/simulation.ts";
import { reachOf } from "../models/figure.ts";
import type { Wardrobe } from "./wardrobe.ts";

/** A sphere around the meshes of all but rounds and debris. */
export function boundsOf(sim: Simulation, wardrobe: Wardrobe): { center: Point; radius: number } {
  const balls = sim.entities.select({ excludedTraits: ROUND }).flatMap((entity) => {
    const { figure, wreck } = wardrobe.outfitOf(entity.sheet);
    if (wreck || figure.members.length === 0) return [];
    return { at: [entity.column("x"), entity.column("y"), entity.column("z")], reach: reachOf(figure) };
  });
  if (balls.length === 0) return { center: { x: 0, y: 0, z: 0 }, radius: 1 };
  const most = (measure: (ball: (typeof balls)[number]) => number) =>
    balls.reduce((largest, ball) => Math.max(largest, measure(ball)), Number.NEGATIVE_INFINITY);
  const [x, y, z] = [0, 1, 2].map(
    (axis) => (most(({ at, reach }) => at[axis] + reach) - most(({ at, reach }) => reach - at[axis])) / 2,
  );
  return { center: { x, y, z }, radius: most(({ at, reach }) => Math.hypot(at[0] - x, at[1] - y, at[2] - z) + reach) };
}
