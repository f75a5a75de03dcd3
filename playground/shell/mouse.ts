import type { Pixel } from "./controls.ts";
import type { Keys } from "./keys.ts";
import { clamp } from "./vector.ts";

const STEPS_FOR_A_WHEEL_NOTCH = 6;

/** Moves a stick's rest toward the middle of the view, as far as the mouse has come. */
const drawnIn = (rest: number, offset: number): number => clamp(offset, Math.min(0, rest), Math.max(0, rest));

/** The mouse over a game's picture. Its buttons go to `keys`. */
export class Mouse {
  /** Nothing while it is asleep, captured or off the picture. */
  at: Pixel | undefined;
  /** As `Pointer` has it. */
  stick = { x: 0, y: 0 };
  /** In a first-person game, the pixels that it has moved since the last step, right and up. */
  travel: { x: number; y: number } | undefined;
  private readonly surface: HTMLElement;
  private readonly isFirstPerson: boolean;
  private wantsCapture = false;
  private rest: { x: number; y: number } | undefined;
  private wheelSteps = 0;

  constructor(surface: HTMLElement, keys: Keys, isFirstPerson: boolean) {
    this.surface = surface;
    this.isFirstPerson = isFirstPerson;
    // Mouse events, because pointer events do not report a second button.
    surface.addEventListener("mousemove", (event) => this.point(event));
    surface.addEventListener("mousedown", (event) => {
      this.point(event);
      keys.press(`Mouse${event.button}`);
      if (this.wantsCapture) this.capture(true);
    });
    addEventListener("mouseup", (event) => keys.release(`Mouse${event.button}`));
    surface.addEventListener("mouseleave", () => {
      this.at = undefined;
    });
    surface.addEventListener("contextmenu", (event) => event.preventDefault());
    surface.addEventListener("wheel", (event) => this.turnWheel(event), { passive: true });
  }

  /** Hides and holds a first-person mouse, or lets it go. If the player frees it, a click captures it again. */
  capture(isOn: boolean): void {
    this.wantsCapture = isOn && this.isFirstPerson;
    if (this.isCaptured && !isOn) document.exitPointerLock();
    if (this.isCaptured || !this.wantsCapture || matchMedia("(pointer: coarse)").matches) return;
    // A browser may refuse, as it does in some frames. The game is then played with a free mouse.
    this.surface.requestPointerLock?.()?.catch(() => {});
  }

  /** Until it next moves. */
  sleep(): void {
    this.at = this.rest = undefined;
  }

  forgetWheel(): void {
    this.wheelSteps = 0;
  }

  /** The way that the wheel turns in this step. */
  readWheel(): number {
    const way = Math.sign(this.wheelSteps);
    this.wheelSteps -= way;
    return way;
  }

  private get isCaptured(): boolean {
    return document.pointerLockElement === this.surface;
  }

  private point({ offsetX, offsetY, movementX, movementY }: MouseEvent): void {
    // A free mouse that comes onto the picture reports all the way that it came.
    if (this.isFirstPerson && (this.isCaptured || this.at)) {
      this.travel = { x: (this.travel?.x ?? 0) + movementX, y: (this.travel?.y ?? 0) - movementY };
    }
    if (this.isCaptured) {
      this.sleep();
      return;
    }
    const x = (2 * offsetX) / this.surface.clientWidth - 1;
    const y = 1 - (2 * offsetY) / this.surface.clientHeight;
    this.at = { x: offsetX, y: offsetY };
    this.rest = { x: drawnIn(this.rest?.x ?? x, x), y: drawnIn(this.rest?.y ?? y, y) };
    this.stick = { x: x - this.rest.x, y: y - this.rest.y };
  }

  private turnWheel(event: WheelEvent): void {
    this.wheelSteps = -Math.sign(event.deltaY) * STEPS_FOR_A_WHEEL_NOTCH;
  }
}
