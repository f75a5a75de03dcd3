import { addVertex, emptyGeometry, type Geometry, merge, type Point, polygon, WHITE } from "./geometry.ts";
import { block } from "./hard-surfaces.ts";

/** A point of an outline that is spun about Y, with the outward normal there. */
type Profile = readonly [radius: number, y: number, normalOut: number, normalUp: number];

/** Spins an outline that runs upwards on its outer side. */
function lathe(outline: readonly Profile[], sides: number): Geometry {
  const geometry = emptyGeometry();
  outline.forEach(([radius, y, normalOut, normalUp], row) => {
    for (let side = 0; side < sides; side++) {
      const [x, z] = [Math.sin((2 * Math.PI * side) / sides), Math.cos((2 * Math.PI * side) / sides)];
      addVertex(geometry, [x * radius, y, z * radius], [x * normalOut, normalUp, z * normalOut], WHITE);
      const [here, next] = [row * sides + side, row * sides + ((side + 1) % sides)];
      if (row > 0) geometry.indices.push(here - sides, next - sides, next, here - sides, next, here);
    }
  });
  return geometry;
}

/** Part of a circle about (`out`, `y`), between two angles above the horizontal that are given in turns. */
function arc(radius: number, from: number, to: number, steps: number, { out = 0, y = 0 } = {}): Profile[] {
  return Array.from({ length: steps + 1 }, (_, step) => {
    const angle = 2 * Math.PI * (from + ((to - from) * step) / steps);
    return [out + radius * Math.cos(angle), y + radius * Math.sin(angle), Math.cos(angle), Math.sin(angle)];
  });
}

function twoSided(corners: readonly Point[]): Geometry {
  return merge(polygon(corners, WHITE), polygon(corners.toReversed(), WHITE));
}

const SQUARE = [
  [-0.5, -0.5],
  [0.5, -0.5],
  [0.5, 0.5],
  [-0.5, 0.5],
];

// Each primitive is one unit across. What a scale cannot change is a parameter.

export const box = (): Geometry => block(WHITE, [0, 0, 0], [0.5, 0.5, 0.5]);

export const plane = (): Geometry => twoSided(SQUARE.map(([x, y]) => [x, y, 0]));

export const ground = (): Geometry => twoSided(SQUARE.map(([x, z]) => [x, 0, z]));

export const sphere = (sides: number): Geometry => lathe(arc(0.5, -0.25, 0.25, Math.ceil(sides / 2)), sides);

export function disc(sides: number): Geometry {
  const angles = Array.from({ length: sides }, (_, side) => (2 * Math.PI * side) / sides);
  return twoSided(angles.map((angle) => [Math.cos(angle) / 2, Math.sin(angle) / 2, 0]));
}

export function cylinder(sides: number, topDiameter: number, bottomDiameter: number): Geometry {
  const [top, bottom] = [topDiameter / 2, bottomDiameter / 2];
  const band = (from: Profile, radius: number, y: number) => lathe([from, [radius, y, from[2], from[3]]], sides);
  return merge(
    band([0, -0.5, 0, -1], bottom, -0.5),
    band([bottom, -0.5, 1, bottom - top], top, 0.5),
    band([top, 0.5, 0, 1], 0, 0.5),
  );
}

/** `height` runs from tip to tip. */
export function capsule(sides: number, height: number): Geometry {
  const [y, steps] = [Math.max(0, height - 1) / 2, Math.ceil(sides / 4)];
  return lathe([...arc(0.5, -0.25, 0, steps, { y: -y }), ...arc(0.5, 0, 0.25, steps, { y })], sides);
}

/** Lies flat, one unit across the middle of its tube. */
export function torus(sides: number, thickness: number): Geometry {
  return lathe(arc(thickness / 2, 0, 1, 12, { out: 0.5 }), sides);
}
