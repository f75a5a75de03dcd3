import type { Overlay } from "../shell/overlay.ts";
import { distance, plus, vector } from "../shell/vector.ts";

const LINES = 8;
const COLOR = "#9db4ff";

/** A faint grid on y = 0, by which to judge size and motion. Its squares are a power of ten that suits the view. */
export function drawScale(overlay: Overlay): void {
  const { camera, width, height } = overlay.lens;
  const square = 10 ** Math.round(Math.log10(distance(camera.position, camera.target) / 12));
  const snap = (value: number): number => square * Math.round(value / square);
  const middle = vector(snap(camera.target.x), 0, snap(camera.target.z));
  for (let row = -LINES; row <= LINES; row++) {
    for (let column = -LINES; column <= LINES; column++) {
      const corner = plus(middle, vector(column, 0, row), square);
      const opacity = 0.2 * (1 - Math.hypot(row, column) / LINES);
      if (opacity <= 0) continue;
      const edges = [vector(1, 0, 0), vector(0, 0, 0), vector(0, 0, 1)].map((way) => plus(corner, way, square));
      overlay.path(edges, { color: COLOR, width: 1, opacity });
    }
  }
  overlay.text(
    `one square = ${square}`,
    { x: width - 14, y: height - 16 },
    { color: COLOR, opacity: 0.6 },
    11,
    "right",
  );
}
