import type { Point } from "../../math/vector.ts";
import { Style } from "../drawing/sprite-shader.ts";
import type { Brush, Sprites } from "../drawing/sprites.ts";
import { Rays } from "./rays.ts";

const SECONDS = 0.22;
const COLOR = 0x70b0ff;
const KINKS = 7;
/** As shares of an arc's length: how far a kink strays, and how thick it is. */
const [STRAY, THICKNESS] = [0.07, 0.022];
const SHAPES_A_SECOND = 30;

/** Lightning between two points. */
export class Arcs {
  private readonly rays: Rays<undefined>;
  private readonly head = new Float64Array(3);
  private readonly tail = new Float64Array(3);
  private readonly brush: Brush = { style: Style.beam, color: COLOR, radius: 0.5, opacity: 0.5 };

  constructor(
    private readonly sprites: Sprites,
    clock: { readonly now: number },
  ) {
    this.rays = new Rays(SECONDS, clock);
  }

  add(from: Point, to: Point, time: number): void {
    const { rays } = this;
    rays.start.set([from.x, from.y, from.z]);
    rays.span.set([to.x - from.x, to.y - from.y, to.z - from.z]);
    rays.birth = time;
    rays.add(undefined);
  }

  undoFrom(time: number): void {
    this.rays.undoFrom(time);
  }

  draw(): void {
    this.rays.forEach(this.drawOne);
  }

  private readonly drawOne = (): void => {
    const { head, tail, brush } = this;
    const { start, span, birth, left } = this.rays;
    const length = Math.sqrt(span[0] ** 2 + span[1] ** 2 + span[2] ** 2);
    // Its shape is a formula of its age, so it holds still while the world is paused.
    const seed = birth + length + start[0] + Math.floor(left * SECONDS * SHAPES_A_SECOND);
    brush.radius = THICKNESS * length;
    brush.opacity = left;
    head.set(start);
    for (let kink = 1; kink <= KINKS + 1; kink++) {
      const stray = kink > KINKS ? 0 : STRAY * length;
      for (let axis = 0; axis < 3; axis++) {
        const noise = (9973 * Math.sin(17 * seed + 3 * kink + axis)) % 1;
        tail[axis] = start[axis] + (span[axis] * kink) / (KINKS + 1) + stray * noise - head[axis];
      }
      this.sprites.add(head, tail, brush);
      for (let axis = 0; axis < 3; axis++) head[axis] += tail[axis];
    }
  };
}
