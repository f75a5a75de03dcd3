import { type Geometry, merge, type Point, polygon } from "./geometry.ts";

/** A cut across a body: where it is along Z, its half width and half height, and the height of its middle. */
export type Section = readonly [z: number, halfWidth: number, halfHeight: number, y?: number];

/** Skins rings of equally many corners, each counter-clockwise as seen from the next, and caps both ends. */
function skin(rings: readonly (readonly Point[])[], color: number): Geometry {
  const faces = [polygon(rings[0].toReversed(), color), polygon(rings[rings.length - 1], color)];
  for (let index = 1; index < rings.length; index++) {
    const [near, far] = [rings[index - 1], rings[index]];
    near.forEach((corner, at) => {
      const next = (at + 1) % near.length;
      faces.push(polygon([corner, near[next], far[next], far[at]], color));
    });
  }
  return merge(...faces);
}

/** An eight-sided body through sections given from tail to nose. A `bevel` of 0 is square and one of 1 a diamond. */
export function loft(color: number, sections: readonly Section[], { x = 0, bevel = 0.55 } = {}): Geometry {
  const flat = 1 - bevel;
  const across = [1, flat, -flat, -1, -1, -flat, flat, 1];
  const up = [flat, 1, 1, flat, -flat, -1, -1, -flat];
  const ringAt = ([z, halfWidth, halfHeight, y = 0]: Section) =>
    across.map((side, corner): Point => [x + side * halfWidth, y + up[corner] * halfHeight, z]);
  return skin(sections.map(ringAt), color);
}

export function block(color: number, [x, y, z]: Point, [halfX, halfY, halfZ]: Point, bevel = 0): Geometry {
  const ends = [z - halfZ, z + halfZ].map((end): Section => [end, halfX, halfY, y]);
  return loft(color, ends, { x, bevel });
}

/** A wing or a fin: a convex outline given a thickness, with edges that slope in towards its faces. */
export function plate(color: number, outline: readonly Point[], halfThickness: number, slope = 0.12): Geometry {
  const normal = polygon(outline, color).normals;
  const middle = [0, 1, 2].map((axis) => outline.reduce((sum, corner) => sum + corner[axis], 0) / outline.length);
  const face = (lift: number) =>
    outline.map((corner): Point => {
      const along = (axis: number) => corner[axis] + (middle[axis] - corner[axis]) * slope + normal[axis] * lift;
      return [along(0), along(1), along(2)];
    });
  return skin([face(-halfThickness), outline, face(halfThickness)], color);
}
