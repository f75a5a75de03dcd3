export type Point = readonly [x: number, y: number, z: number];

/** Triangles that wind counter-clockwise in right-handed space, with an sRGB colour and an alpha at each vertex. */
export interface Geometry {
  readonly positions: number[];
  readonly normals: number[];
  readonly colors: number[];
  readonly indices: number[];
}

export const WHITE = 0xffffff;

export function emptyGeometry(): Geometry {
  return { positions: [], normals: [], colors: [], indices: [] };
}

export function addVertex(geometry: Geometry, position: Point, normal: Point, color: number): void {
  const length = Math.hypot(...normal) || 1;
  geometry.positions.push(...position);
  geometry.normals.push(normal[0] / length, normal[1] / length, normal[2] / length);
  geometry.colors.push((color >> 16) / 255, ((color >> 8) & 255) / 255, (color & 255) / 255, 1);
}

/** A flat-shaded convex polygon. Newell's method gives a normal even when it is warped or has repeated corners. */
export function polygon(corners: readonly Point[], color: number): Geometry {
  const geometry = emptyGeometry();
  const normal: [number, number, number] = [0, 0, 0];
  corners.forEach((a, index) => {
    const b = corners[(index + 1) % corners.length];
    normal[0] += (a[1] - b[1]) * (a[2] + b[2]);
    normal[1] += (a[2] - b[2]) * (a[0] + b[0]);
    normal[2] += (a[0] - b[0]) * (a[1] + b[1]);
  });
  if (Math.hypot(...normal) < 1e-12) return geometry;
  for (const corner of corners) addVertex(geometry, corner, normal, color);
  for (let index = 2; index < corners.length; index++) geometry.indices.push(0, index - 1, index);
  return geometry;
}

export function merge(...parts: readonly Geometry[]): Geometry {
  const whole = emptyGeometry();
  for (const part of parts) {
    const first = whole.positions.length / 3;
    whole.positions.push(...part.positions);
    whole.normals.push(...part.normals);
    whole.colors.push(...part.colors);
    whole.indices.push(...part.indices.map((index) => first + index));
  }
  return whole;
}

/** The same shape on the other side of a ship. */
export function mirror({ positions, normals, colors, indices }: Geometry): Geometry {
  const flipX = (value: number, index: number) => (index % 3 === 0 ? -value : value);
  return { positions: positions.map(flipX), normals: normals.map(flipX), colors, indices: indices.toReversed() };
}

export function bothSides(...parts: readonly Geometry[]): Geometry {
  return merge(...parts, ...parts.map(mirror));
}
