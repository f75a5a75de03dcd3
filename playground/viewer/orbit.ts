import { isMeantElsewhere } from "../shell/dom.ts";
import { clamp, DEGREES, easing, mix, type Vector } from "../shell/vector.ts";
import { type Camera, orbitCamera } from "../stage/camera.ts";

export interface Sphere {
  readonly center: Vector;
  readonly radius: number;
  /** The camera stays on its centre, where it would otherwise glide after it. */
  readonly isLocked?: boolean;
}

const FOV = 45;
const DEGREES_PER_PIXEL = 0.3;
const KEY_MOVES: Record<string, readonly [yaw: number, pitch: number, zoom: number]> = {
  ArrowLeft: [-8, 0, 1],
  ArrowRight: [8, 0, 1],
  ArrowUp: [0, 5, 1],
  ArrowDown: [0, -5, 1],
  Equal: [0, 0, 0.85],
  Minus: [0, 0, 1 / 0.85],
};

/** A camera that keeps a moving sphere in view. Dragging or the arrows turn it; the wheel, + and − zoom. */
export class Orbit {
  private yaw = 20;
  private pitch = 28;
  private zoom = 1;
  private framed: Sphere | undefined;

  constructor(surface: HTMLElement) {
    surface.addEventListener("pointerdown", (event) => surface.setPointerCapture(event.pointerId));
    surface.addEventListener("pointermove", ({ buttons, movementX, movementY }) => {
      if (buttons) this.move(-movementX * DEGREES_PER_PIXEL, movementY * DEGREES_PER_PIXEL, 1);
    });
    surface.addEventListener("wheel", (event) => this.move(0, 0, 1.001 ** event.deltaY), { passive: true });
    addEventListener("keydown", (event) => {
      if (event.code in KEY_MOVES && !isMeantElsewhere(event)) this.move(...KEY_MOVES[event.code]);
    });
  }

  /** Jumps to the next subject instead of gliding there. The user's angle and zoom stay. */
  cut(): void {
    this.framed = undefined;
  }

  frame(subject: Sphere, seconds: number, aspect: number): Camera {
    const from = this.framed ?? subject;
    const share = easing(3, seconds);
    this.framed = {
      center: subject.isLocked ? subject.center : mix(from.center, subject.center, share),
      radius: from.radius + (subject.radius - from.radius) * share,
    };
    const halfAngle = Math.atan(Math.tan((FOV * DEGREES) / 2) * Math.min(1, aspect));
    const range = (this.zoom * this.framed.radius) / Math.sin(halfAngle);
    return orbitCamera(this.framed.center, this.yaw, this.pitch, range, FOV);
  }

  private move(yaw: number, pitch: number, zoom: number): void {
    this.yaw += yaw;
    this.pitch = clamp(this.pitch + pitch, -89, 89);
    this.zoom = clamp(this.zoom * zoom, 0.02, 50);
  }
}
