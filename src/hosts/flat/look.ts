import type { Entity } from "../../api/types.ts";
import { type FlatPoint, flatFacingOf } from "./plane.ts";

export interface TurnOptions {
  /** The way that the picture faces: "+x" unless given, and "-y" for one that points up. */
  forward?: `${"+" | "-"}${"x" | "y"}` | FlatPoint;
  /** False leaves the sprite's rotation alone. */
  rotates?: boolean;
}

/** How a pool is drawn. */
export interface Look<Texture, Sprite> extends TurnOptions {
  texture: Texture;
  scale?: number;
  /** As 0xRRGGBB. */
  tint?: number;
  /**
   * Called at each draw for each sprite, once it is placed, with the number of the slot that it shows. Sprites pass from
   * slot to slot, so what this sets for one it must set for all.
   */
  update?(sprite: Sprite, slot: number): void;
}

export const TURN_KEYS = ["forward", "rotates"];
export const LOOK_KEYS = [...TURN_KEYS, "texture", "scale", "tint", "update"];

/** The angle at which a picture points when its rotation is 0. */
export function pictureAngleOf({ forward }: TurnOptions): number {
  const { x, y } = flatFacingOf(forward).forward;
  return Math.atan2(y, x);
}

/** What the game moves is drawn where the game put it, as the game's own sprites are. */
export const alphaFor = (entity: Entity, alpha: number): number => (entity.has("Kinematic") ? 1 : alpha);
