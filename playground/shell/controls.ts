import type { Vector } from "./vector.ts";

/** The mouse, while it is the device in use. */
export interface Pointer {
  /** From −1 to 1 across the view, right and up. */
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
  /** W A S D, or the left stick. */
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
  readonly pointer?: Pointer;
}

export const IDLE: Controls = { moveX: 0, moveY: 0, aimX: 0, aimY: 0, dial: 0, fire: false, boost: false };
