import { type Container, Graphics } from "pixi.js";
import type { Pen } from "../flat/hitboxes.ts";

export function penIn(parent: Container): Pen {
  const add = () => parent.addChild(new Graphics({ label: "hitboxes", eventMode: "none" }));
  let graphics = add();
  return {
    clear() {
      // A game that clears its container for a new level destroys this too, and drawing on it would then throw.
      if (graphics.destroyed) graphics = add();
      graphics.clear();
      // Giving a zIndex would switch sorting on in a container of the game's that has it off.
      if (parent.sortableChildren) graphics.zIndex = Number.MAX_SAFE_INTEGER;
      else if (parent.children.at(-1) !== graphics) parent.addChild(graphics);
    },
    line: (fromX, fromY, toX, toY) => void graphics.moveTo(fromX, fromY).lineTo(toX, toY),
    circle: (x, y, radius) => void graphics.circle(x, y, radius),
    stroke(color, trace) {
      graphics.beginPath();
      trace();
      graphics.stroke({ color, pixelLine: true });
    },
    destroy() {
      if (!graphics.destroyed) graphics.destroy();
    },
  };
}
