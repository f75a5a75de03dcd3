import { describe, expect, test } from "vitest";
import { mirror } from "../../src/render/geometry/geometry.ts";
import { block, plate } from "../../src/render/geometry/hard-surfaces.ts";
import { box, capsule, cylinder, sphere, torus } from "../../src/render/geometry/primitives.ts";

const triple = (values, index) => values.slice(3 * index, 3 * index + 3);
const minus = (a, b) => a.map((value, axis) => value - b[axis]);
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

function triangles({ positions, normals, indices }) {
  return Array.from({ length: indices.length / 3 }, (_, index) => {
    const corners = triple(indices, index);
    const [a, b, c] = corners.map((corner) => triple(positions, corner));
    return { a, area: cross(minus(b, a), minus(c, a)), normal: triple(normals, corners[0]) };
  });
}

// biome-ignore format: a table
const SOLIDS = [
  ["box", box(), 1],
  ["sphere", sphere(96), Math.PI / 6],
  ["cylinder", cylinder(96, 1, 1), Math.PI / 4],
  ["cone", cylinder(96, 0, 1), Math.PI / 12],
  ["capsule", capsule(96, 3), Math.PI / 6 + Math.PI / 2],
  ["torus", torus(96, 0.2), Math.PI * 12 * 0.5 * 0.1 ** 2 * Math.sin(Math.PI / 6)],
  ["plate", plate(0, [[0, 0, 0], [2, 0, 0], [2, 0, 3], [0, 0, 3]], 0.25, 0), 3],
  ["mirrored block", mirror(block(0, [5, 1, 2], [1, 2, 3])), 48],
];

describe.each(SOLIDS)("a %s", (_name, geometry, volume) => {
  test("is closed, faces outwards and holds its volume", () => {
    const enclosed = triangles(geometry).reduce((sum, { a, area }) => sum + dot(a, area) / 6, 0);
    expect(enclosed / volume).toBeCloseTo(1, 2);
  });

  test("has normals on the outer side of its triangles", () => {
    expect(triangles(geometry).filter(({ area, normal }) => dot(area, normal) < -1e-12)).toEqual([]);
  });
});
