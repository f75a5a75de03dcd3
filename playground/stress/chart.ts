import type { Overlay } from "../shell/overlay.ts";
import { KEPT, type Samples } from "./samples.ts";

const FRAME_MS = 1000 / 60;
const [WIDTH, HEIGHT, BAR] = [3 * KEPT, 90, 3];

/** A bar for each recent step, under a line at the length of a frame. */
export function drawChart(overlay: Overlay, steps: Samples): void {
  if (overlay.lens.width < 760) return;
  const [left, floor] = [overlay.lens.width - WIDTH - 26, overlay.lens.height - 26];
  const pixelsAMs = HEIGHT / Math.max(1.25 * FRAME_MS, steps.most || 0);
  const panel = { color: "#0b1020", opacity: 0.85, isFilled: true };
  overlay.box({ x: left - 12, y: floor - HEIGHT - 28 }, WIDTH + 24, HEIGHT + 40, panel);
  overlay.text(`THE LAST ${KEPT} STEPS`, { x: left, y: floor - HEIGHT - 13 }, { color: "#9ba7c4" }, 10, "left");
  steps.values.forEach((ms, index) => {
    const pen = { color: ms > FRAME_MS ? "#ff6b6b" : "#6ff0b4", isFilled: true };
    overlay.box({ x: left + BAR * index, y: floor - ms * pixelsAMs }, BAR - 1, ms * pixelsAMs, pen);
  });
  const y = floor - FRAME_MS * pixelsAMs;
  const ends = [left, left + WIDTH].map((x) => ({ x, y }));
  overlay.line(ends, { color: "#ffffff", width: 1, opacity: 0.7, dash: [3, 4] });
  overlay.text("a frame at 60 Hz", { x: left + WIDTH, y: y - 8 }, { color: "#ffffff" }, 10, "right");
}
