import { multiply, newMatrix, transformPoint } from "../drawing/matrix.ts";
import { Style } from "../drawing/sprite-shader.ts";
import type { Brush, Sprites } from "../drawing/sprites.ts";
import type { Member } from "../models/figure.ts";

export const FLASH_SECONDS = 0.06;
const FLASH_COLOR = 0xffb050;
const SHIELD_SECONDS = 0.5;
const SHIELD_COLOR = 0x48b8ff;
/** How far a shield stands off its hull, as a multiple of the hull's reach. */
export const SHIELD_SIZE = 1.3;
/** The speed at which an engine's flame is at its longest. */
const FULL_THROTTLE = 70;

/** An entity at the instant being drawn. */
interface Bearer {
  readonly now: number;
  readonly matrix: Float64Array;
  readonly velocity: Float64Array;
}

/** Light that is fixed to a ship, and so is drawn anew each frame: engine flames, a gun's flash and a shield. */
export class Fittings {
  private readonly placed = newMatrix();
  private readonly local = new Float64Array(3);
  private readonly head = new Float64Array(3);
  private readonly tail = new Float64Array(3);
  private readonly brush: Brush = { style: 0, color: 0, radius: 0.5, opacity: 0.5 };

  constructor(
    private readonly sprites: Sprites,
    private readonly bearer: Bearer,
  ) {}

  drawFlames({ piece, matrix }: Member): void {
    const { placed, local, head, tail, brush } = this;
    const { now, velocity } = this.bearer;
    multiply(placed, this.bearer.matrix, matrix);
    const scale = Math.sqrt(placed[0] ** 2 + placed[1] ** 2 + placed[2] ** 2);
    const throttle = Math.min(1, Math.sqrt(velocity[0] ** 2 + velocity[1] ** 2 + velocity[2] ** 2) / FULL_THROTTLE);
    for (let index = 0; index < piece.nozzles.length; index++) {
      const { at, radius, color } = piece.nozzles[index];
      const flicker = 1 + 0.12 * Math.sin(83 * now + 9 * at[0]);
      for (let axis = 0; axis < 3; axis++) {
        local[axis] = at[axis];
        tail[axis] = -placed[8 + axis] * radius * (2.5 + 7 * throttle) * flicker;
      }
      transformPoint(head, placed, local);
      brush.style = Style.glow;
      brush.color = color;
      brush.radius = 1.7 * radius * scale;
      brush.opacity = 0.9;
      this.sprites.add(head, tail, brush);
    }
  }

  drawShield(hull: { shieldedAt: number; shieldedFrom: Float64Array; shieldReach: number }): void {
    const { head, brush } = this;
    const { now, matrix } = this.bearer;
    const left = 1 - (now - hull.shieldedAt) / SHIELD_SECONDS;
    // Under a beam the last hit is always a little ahead of the picture; after a rewind it is far ahead.
    if (left <= 0 || left > 1.2) return;
    for (let axis = 0; axis < 3; axis++) head[axis] = matrix[12 + axis];
    brush.style = Style.shield;
    brush.color = SHIELD_COLOR;
    brush.radius = SHIELD_SIZE * hull.shieldReach;
    brush.opacity = Math.min(1, left * left);
    this.sprites.add(head, hull.shieldedFrom, brush);
  }

  /** Call within FLASH_SECONDS of the shot. */
  drawFlash(
    { muzzle: head, direction }: { readonly muzzle: Float64Array; readonly direction: Float64Array },
    shot: { readonly firedAt: number; readonly shotsSeen: number },
  ): void {
    const { tail, brush } = this;
    const left = 1 - (this.bearer.now - shot.firedAt) / FLASH_SECONDS;
    for (let axis = 0; axis < 3; axis++) tail[axis] = 2.6 * direction[axis];
    brush.style = Style.glow;
    brush.color = FLASH_COLOR;
    brush.radius = 0.5;
    brush.opacity = left;
    this.sprites.add(head, tail, brush);
    // Each shot gets rays of its own.
    tail[0] = (shot.shotsSeen % 61) / 61;
    brush.style = Style.flare;
    brush.radius = 1.9;
    this.sprites.add(head, tail, brush);
  }
}
