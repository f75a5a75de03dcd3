/** Too small to move any other number, and enough to give 0 a sign. */
const NUDGE = 1e-300;

/**
 * `Math.atan2` for drawing: exact along the axes, and elsewhere as fine as a GPU keeps. It has no branch for a crowd's
 * random headings to defeat, which makes it several times quicker.
 */
export function angleOf(y: number, x: number): number {
  const across = Math.abs(x + NUDGE);
  const down = Math.abs(y + NUDGE);
  // The tangent of the angle from the quadrant's diagonal, and a Chebyshev fit of its arctangent.
  const t = (down - across) / (down + across);
  const s = t * t;
  const tail = -0.057747268 + s * (0.036668013 + s * (-0.016249366 + s * 0.003440405));
  const fromDiagonal = t * (Math.PI / 4 + (1 - s) * (0.214601482 + s * (-0.118696455 + s * (0.080682462 + s * tail))));
  const fromVertical = ((x + NUDGE) / across) * (Math.PI / 4 - fromDiagonal);
  return ((y + NUDGE) / down) * (Math.PI / 2 - fromVertical);
}

/** The rotation at which to draw one of the poses that `readPoses` wrote. */
export function rotationAt(poses: Float64Array, at: number): number {
  const x = poses[at + 3];
  const y = poses[at + 4];
  const z = poses[at + 5];
  const w = poses[at + 6];
  return angleOf(0.5 - x * x - y * y, x * z + w * y);
}
