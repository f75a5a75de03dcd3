const INK = "#0b0a16";

/** Fills and strokes SVG paths on a canvas. */
export class Brush {
  readonly context: CanvasRenderingContext2D;

  constructor(context: CanvasRenderingContext2D) {
    this.context = context;
    context.lineCap = context.lineJoin = "round";
  }

  fill(path: string, color: string): void {
    this.context.fillStyle = color;
    this.context.fill(new Path2D(path));
  }

  line(path: string, color: string, width: number): void {
    Object.assign(this.context, { strokeStyle: color, lineWidth: width });
    this.context.stroke(new Path2D(path));
  }

  /** With a dark outline, so that it stands out of a crowd. */
  body(path: string, color: string, outline = 2): void {
    this.line(path, INK, outline);
    this.fill(path, color);
  }

  /** A round gradient about the origin, through evenly spaced colours. */
  glow(radius: number, ...colors: string[]): void {
    const gradient = this.context.createRadialGradient(0, 0, 0, 0, 0, radius);
    for (const [at, color] of colors.entries()) gradient.addColorStop(at / (colors.length - 1), color);
    this.context.fillStyle = gradient;
    this.context.fillRect(-radius, -radius, 2 * radius, 2 * radius);
  }

  shadow(y: number, radius: number): void {
    this.fill(oval(0, y, radius, 0.35 * radius), "#00000055");
  }

  letter(text: string): void {
    const { context } = this;
    Object.assign(context, { font: "900 13px system-ui, sans-serif", textAlign: "center", textBaseline: "middle" });
    Object.assign(context, { strokeStyle: INK, lineWidth: 3, fillStyle: "#ffffff" });
    context.strokeText(text, 0, 0);
    context.fillText(text, 0, 0);
  }
}

export const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`;

/** The same oval on each side of the middle. */
export const pair = (x: number, y: number, across: number, down = across): string =>
  oval(-x, y, across, down) + oval(x, y, across, down);

/** A square canvas of `size` units about its middle, with `density` pixels to a unit. */
export function painted(size: number, density: number, paint: (brush: Brush) => void): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = size * density;
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.setTransform(density, 0, 0, density, canvas.width / 2, canvas.height / 2);
  paint(new Brush(context));
  return canvas;
}
