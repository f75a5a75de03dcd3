import type { World } from "gunnery";
import type { Pixel } from "../../shell/controls.ts";
import { positionOf } from "../../shell/entities.ts";
import type { Overlay } from "../../shell/overlay.ts";
import type { Vector } from "../../shell/vector.ts";

const SECONDS = 0.9;
/** The pixels that one figure needs. */
const ROOM = { width: 38, height: 16 };

interface Figure {
  readonly at: Vector;
  readonly text: string;
  readonly born: number;
  /** Pixels by which it clears older figures. All rise at one speed, so it is found once. */
  lift?: number;
}

function liftClear({ x, y }: Pixel, taken: readonly Pixel[]): number {
  const column = taken.filter((other) => Math.abs(other.x - x) < ROOM.width).sort((a, b) => b.y - a.y);
  return y - column.reduce((top, other) => (Math.abs(other.y - top) < ROOM.height ? other.y - ROOM.height : top), y);
}

/** The damage that each hit did, floating over its target. */
export class DamageFigures {
  private readonly world: World;
  private figures: Figure[] = [];

  constructor(world: World) {
    this.world = world;
    for (const name of ["bullet.hit", "splash.hit"] as const) {
      world.on(name, ({ targetId, damage }) => this.add(targetId, damage));
    }
  }

  clear(): void {
    this.figures = [];
  }

  draw(overlay: Overlay): void {
    const taken: Pixel[] = [];
    for (const figure of this.live()) {
      const left = 1 - (this.world.time - figure.born) / SECONDS;
      const { x, y, scale } = overlay.lens.project(figure.at);
      const above = y - 3 * scale - 44 + 24 * left;
      figure.lift ??= liftClear({ x, y: above }, taken);
      const place = { x, y: above - figure.lift };
      taken.push(place);
      overlay.text(figure.text, place, { color: "#ffffff", opacity: Math.min(1, 3 * left) }, 15);
    }
  }

  /** Pellets and bursts would be a blizzard of ones, so only heavier hits are counted. */
  private add(targetId: string, damage: number): void {
    const target = this.world.getEntity(targetId);
    if (damage <= 1 || !target?.hasTag("target")) return;
    this.figures = [...this.live(), { at: positionOf(target), text: damage.toFixed(1), born: this.world.time }];
  }

  private live(): Figure[] {
    return this.figures.filter(({ born }) => this.world.time - born < SECONDS);
  }
}
