import type { Point } from "../../math/vector.ts";
import { ROUND } from "../../world/flags.ts";
import type { Simulation } from "../../world/simulation.ts";
import { cornersOf, extentOf } from "../geometry/extent.ts";
import { Moment } from "./moment.ts";
import type { Wardrobe } from "./wardrobe.ts";

/** A sphere around the meshes of all but rounds and debris. */
export function boundsOf(sim: Simulation, wardrobe: Wardrobe): { center: Point; radius: number } {
  const moment = new Moment(sim);
  const corners = sim.entities.select({ excludedTraits: ROUND }).flatMap(({ sheet, index }) => {
    const { figure, wreck } = wardrobe.outfitOf(sheet);
    if (wreck || figure.members.length === 0) return [];
    moment.visit(index);
    const own = figure.members.flatMap(({ piece, matrix }) => cornersOf(piece.mesh.extent, matrix));
    return cornersOf(extentOf(own), moment.matrix);
  });
  if (corners.length === 0) return { center: { x: 0, y: 0, z: 0 }, radius: 1 };
  const { low, high } = extentOf(corners);
  const [x, y, z] = low.map((value, axis) => (value + high[axis]) / 2);
  let radius = 0;
  for (let at = 0; at < corners.length; at += 3) {
    radius = Math.max(radius, Math.hypot(corners[at] - x, corners[at + 1] - y, corners[at + 2] - z));
  }
  return { center: { x, y, z }, radius };
}
