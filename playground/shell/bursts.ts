import type { World } from "gunnery";
import type { Overlay } from "./overlay.ts";
import { scramble } from "./random.ts";
import { heading, plus, type Vector } from "./vector.ts";

interface Burst {
  readonly at: Vector;
  readonly color: string;
  readonly radius: number;
  readonly caption: string;
  readonly born: number;
}

const SECONDS = 0.8;
const SPARKS = 16;

/** Short flourishes on the overlay of a flat game: a ring, a spray and a rising caption. */
export class Bursts {
  private readonly world: World;
  private bursts: Burst[] = [];

  constructor(world: World) {
    this.world = world;
  }

  add(at: Vector, color: string, radius: number, caption = ""): void {
    this.bursts = [...this.live(), { at, color, radius, caption, born: this.world.time }];
  }

  draw(overlay: Overlay): void {
    for (const { at, color, radius, caption, born } of this.live()) {
      const left = 1 - (this.world.time - born) / SECONDS;
      const reach = radius * (1 - left ** 3);
      overlay.ring(at, reach * 0.8, { color, width: 4 * left, opacity: left ** 2 });
      for (let spark = 0; spark < SPARKS; spark++) {
        const luck = scramble(spark, Math.round(born * 60), 0);
        const pixel = overlay.lens.project(plus(at, heading((360 * (spark + luck)) / SPARKS), reach * (0.4 + luck)));
        overlay.circle(pixel, pixel.scale * 0.22 * left, { color, isFilled: true });
      }
      const { x, y } = overlay.lens.project(at);
      overlay.text(caption, { x, y: y - 50 + 30 * left }, { color: "#ffffff", opacity: Math.min(1, 2 * left) }, 17);
    }
  }

  private live(): Burst[] {
    return this.bursts.filter(({ born }) => this.world.time - born < SECONDS);
  }
}
