import type { Lens } from "../stage/camera.ts";
import type { Pixel } from "./controls.ts";
import { heading, plus, type Vector } from "./vector.ts";

export interface Pen {
  readonly color: string;
  readonly width?: number;
  readonly opacity?: number;
  readonly dash?: number[];
  readonly isFilled?: boolean;
}

/** One frame of flat drawing over the 3D view: sights, paths and gauges. It is the same under either renderer. */
export class Overlay {
  readonly lens: Lens;
  private readonly context: CanvasRenderingContext2D;

  constructor(context: CanvasRenderingContext2D, lens: Lens) {
    this.context = context;
    this.lens = lens;
  }

  line(pixels: readonly Pixel[], pen: Pen): void {
    this.context.beginPath();
    for (const { x, y } of pixels) this.context.lineTo(x, y);
    this.finish(pen);
  }

  circle({ x, y }: Pixel, radius: number, pen: Pen): void {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    this.finish(pen);
  }

  box({ x, y }: Pixel, width: number, height: number, pen: Pen): void {
    this.context.beginPath();
    this.context.roundRect(x, y, width, height, 2);
    this.finish(pen);
  }

  gauge(corner: Pixel, width: number, share: number, color: string): void {
    this.box(corner, width, 5, { color: "#ffffff", opacity: 0.16, isFilled: true });
    if (share > 0) this.box(corner, width * share, 5, { color, isFilled: true });
  }

  text(text: string, { x, y }: Pixel, pen: Pen, size = 12, align: CanvasTextAlign = "center"): void {
    const font = `600 ${size}px system-ui, sans-serif`;
    Object.assign(this.context, { font, textAlign: align, textBaseline: "middle" });
    Object.assign(this.context, { fillStyle: pen.color, globalAlpha: pen.opacity ?? 1 });
    this.context.fillText(text, x, y);
  }

  /** A line through points of the world. */
  path(points: readonly Vector[], pen: Pen): void {
    const pixels = points.map((point) => this.lens.project(point));
    if (pixels.every((pixel) => pixel.isInFront)) this.line(pixels, pen);
  }

  /** A circle that lies flat in the world. */
  ring(centre: Vector, radius: number, pen: Pen): void {
    const points = Array.from({ length: 61 }, (_, i) => plus(centre, heading(i * 6), radius));
    this.path(points, pen);
  }

  private finish({ color, width = 1.5, opacity = 1, dash = [], isFilled }: Pen): void {
    const { context } = this;
    Object.assign(context, { strokeStyle: color, fillStyle: color, lineWidth: width, globalAlpha: opacity });
    context.lineCap = "round";
    context.setLineDash(dash);
    if (isFilled) context.fill();
    else context.stroke();
  }
}
