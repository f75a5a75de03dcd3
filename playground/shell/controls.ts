import type { Vector } from "./vector.ts";

/** A place in the picture, in CSS pixels from its top left corner. */
export interface Pixel {
  readonly x: number;
  readonly y: number;
}

/** The mouse while it is the device in use, or a finger that points. */
export interface Pointer {
  /**
   * The mouse as a stick: −1 to 1 across the view, right and up. It rests where it woke, so that it never starts
   * at full tilt, and its rest follows it in to the middle.
   */
  readonly x: number;
  readonly y: number;
  /** The point of the plane y = 0 under it. */
  readonly ground: Vector;
  /** The way from the camera through it. */
  readonly ray: Vector;
  readonly isDown: boolean;
}

/** What the player asks for in one step, whatever the device. Axes run from −1 to 1, right and up. */
export interface Controls {
  /** W A S D, the left stick, or a finger's stick. */
  readonly moveX: number;
  readonly moveY: number;
  /** The arrows, or the right stick. */
  readonly aimX: number;
  readonly aimY: number;
  /** Q and E, the wheel, or the bumpers. */
  readonly dial: number;
  /** Space, A or the right trigger. */
  readonly fire: boolean;
  /** Shift, the right mouse button or the left trigger. */
  readonly boost: boolean;
  /** R or X, in a first-person game. */
  readonly reload?: boolean;
  readonly pointer?: Pointer;
  /** While a finger swipes, or a first-person mouse moves, the CSS pixels that it has moved since the last step, right and up. */
  readonly swipe?: { readonly x: number; readonly y: number; readonly isMouse?: boolean };
}

export const AXES = ["moveX", "moveY", "aimX", "aimY"] as const;
export type Axis = (typeof AXES)[number];

export const IDLE: Controls = { moveX: 0, moveY: 0, aimX: 0, aimY: 0, dial: 0, fire: false, boost: false };
