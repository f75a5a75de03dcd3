import type { Point } from "../geometry/geometry.ts";
import { newMatrix, transformPoint } from "./matrix.ts";
import { Style } from "./sprite-shader.ts";
import type { Brush, Sprites } from "./sprites.ts";

const CIRCLE_STEPS = 24;

/** Characters of three by five dots: an octal digit for each row, from the top. */
const GLYPHS: Record<string, number> = {
  0: 0o75557,
  1: 0o26227,
  2: 0o71747,
  3: 0o71317,
  4: 0o55711,
  5: 0o74717,
  6: 0o74757,
  7: 0o71122,
  8: 0o75757,
  9: 0o75717,
  "/": 0o11244,
  ".": 0o00002,
};

/** Lines and figures that show through everything. Points are in `frame`. */
export class Wires {
  readonly frame = newMatrix();
  private readonly brush: Brush = { style: Style.line, color: 0, radius: 0, opacity: 0.5 };
  private readonly point = new Float64Array(3);
  private readonly head = new Float64Array(3);
  private readonly tail = new Float64Array(3);

  constructor(private readonly sprites: Sprites) {}

  ink(color: number, opacity = 1): void {
    this.brush.color = color;
    this.brush.opacity = opacity;
  }

  line(from: ArrayLike<number>, to: ArrayLike<number>): void {
    this.place(this.head, from);
    this.place(this.tail, to);
    for (let axis = 0; axis < 3; axis++) this.tail[axis] -= this.head[axis];
    this.brush.style = Style.line;
    this.brush.radius = 0;
    this.sprites.add(this.head, this.tail, this.brush);
  }

  box([x, y, z]: Point): void {
    for (const a of [-1, 1]) {
      for (const b of [-1, 1]) {
        this.line([-x, a * y, b * z], [x, a * y, b * z]);
        this.line([a * x, -y, b * z], [a * x, y, b * z]);
        this.line([a * x, b * y, -z], [a * x, b * y, z]);
      }
    }
  }

  /** Along Y. With no `halfHeight` it is a sphere. */
  capsule(radius: number, halfHeight = 0): void {
    const lift = (up: number) => up + Math.sign(up) * halfHeight;
    for (const y of new Set([halfHeight, -halfHeight])) this.circle(radius, (x, z) => [x, y, z]);
    this.circle(radius, (x, y) => [x, lift(y), 0]);
    this.circle(radius, (z, y) => [0, lift(y), z]);
  }

  /** Digits, points and slashes, centred on the frame's origin. They hide while `radius` looks small, unless it is 0. */
  label(text: string, radius = 0): void {
    this.place(this.head, [0, 0, 0]);
    this.brush.style = Style.glyph;
    this.brush.radius = radius;
    [...text].forEach((character, index) => {
      this.tail.set([4 * index - 2 * (text.length - 1), 0, GLYPHS[character] ?? 0]);
      this.sprites.add(this.head, this.tail, this.brush);
    });
  }

  private circle(radius: number, toPoint: (a: number, b: number) => Point): void {
    // Half a step round, so that no corner lies on a capsule's waist.
    const corner = (step: number) => {
      const angle = (2 * Math.PI * (step + 0.5)) / CIRCLE_STEPS;
      return toPoint(radius * Math.cos(angle), radius * Math.sin(angle));
    };
    for (let step = 0; step < CIRCLE_STEPS; step++) this.line(corner(step), corner(step + 1));
  }

  private place(out: Float64Array, point: ArrayLike<number>): void {
    this.point.set(point);
    transformPoint(out, this.frame, this.point);
  }
}
