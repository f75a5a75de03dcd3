import type Phaser from "phaser";
import type { Pen } from "../flat/hitboxes.ts";

/** `strokeCircle` would draw a hundred sides, however small the circle. */
const CIRCLE_SIDES = 24;

export function penIn(scene: Phaser.Scene): Pen {
  const graphics = scene.add.graphics().setName("hitboxes").setDepth(Number.MAX_SAFE_INTEGER);
  return {
    clear: () => void graphics.clear(),
    line: (fromX, fromY, toX, toY) => void graphics.lineBetween(fromX, fromY, toX, toY),
    circle: (x, y, radius) => void graphics.strokeEllipse(x, y, 2 * radius, 2 * radius, CIRCLE_SIDES),
    stroke(color, trace) {
      graphics.lineStyle(1 / scene.cameras.main.zoom, color);
      trace();
    },
    destroy: () => graphics.destroy(),
  };
}
