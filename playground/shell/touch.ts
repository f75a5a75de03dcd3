import type { Pixel } from "./controls.ts";
import type { Devices } from "./devices.ts";
import { element, setText } from "./dom.ts";
import type { Gesture } from "./fingers.ts";
import type { Match, ScreenButton, TouchLayout } from "./game.ts";

/** Whether the player is using fingers: a guess at first, and then whatever last pressed the picture. */
export const usesTouch = (): boolean => document.body.classList.contains("touch");

const setUsesTouch = (isOn: boolean): boolean => document.body.classList.toggle("touch", isOn);

/** A game's touch layout on the page: the strip for the thumbs, with its stick and buttons, and drags on the picture. */
export class TouchControls {
  readonly element = element("div", { className: "thumbs" });
  private readonly surface: HTMLElement;
  private readonly devices: Devices;
  private readonly gestures: readonly [left: Gesture, right: Gesture];
  private readonly stick = element("div", { className: "stick" });
  private readonly buttons: Map<ScreenButton, HTMLElement>;

  /** `surface` is the top layer of the picture, whatever draws it. */
  constructor({ drag, hint, buttons = [] }: TouchLayout, surface: HTMLElement, devices: Devices) {
    this.surface = surface;
    this.devices = devices;
    this.gestures = typeof drag === "string" ? [drag, drag] : drag;
    this.buttons = new Map(buttons.map((declared) => [declared, this.createButton(declared)]));
    this.element.append(
      this.gestures.includes("stick") ? element("div", { className: "socket" }, this.stick) : element("p", {}, hint),
      element("div", { className: "buttons" }, ...this.buttons.values()),
    );

    setUsesTouch(matchMedia("(pointer: coarse)").matches);
    surface.addEventListener("pointerdown", (event) => setUsesTouch(event.pointerType !== "mouse"));
    surface.addEventListener("pointerdown", (event) => this.land(event, this.gestureAt(event)));
    this.element.addEventListener("pointerdown", (event) => {
      // A thumb that misses a button points at nothing.
      if (this.gestureAt(event) !== "point") this.land(event, this.gestureAt(event));
    });
    this.element.addEventListener("contextmenu", (event) => event.preventDefault());
    addEventListener("pointermove", (event) => devices.fingers.move(event.pointerId, this.placeOf(event)));
    for (const name of ["pointerup", "pointercancel"] as const) {
      addEventListener(name, (event) => devices.fingers.lift(event.pointerId));
    }
  }

  /** Call in each frame. */
  refresh(match: Match): void {
    for (const [{ label, key, latch }, button] of this.buttons) {
      const isLatched = latch?.isOn(match);
      button.classList.toggle("held", this.devices.keys.isDown(key));
      button.classList.toggle("latched", isLatched === true);
      setText(button, latch && isLatched ? latch.label : label);
    }
    this.drawStick();
  }

  private createButton({ label, key, swipes, isForMouseToo }: ScreenButton): HTMLElement {
    const { keys } = this.devices;
    const button = element("button", { type: "button", tabIndex: -1, className: isForMouseToo ? "always" : "" }, label);
    // Not a click: a button is held, and a second finger makes no click.
    button.onpointerdown = (event) => {
      event.stopPropagation();
      button.setPointerCapture(event.pointerId);
      keys.press(key);
      if (swipes) this.land(event, "swipe");
    };
    button.onlostpointercapture = () => keys.release(key);
    // So that it takes no focus, which would keep Space from the game.
    button.onmousedown = (event) => event.preventDefault();
    return button;
  }

  private land(event: PointerEvent, gesture: Gesture): void {
    if (event.pointerType === "mouse") return;
    // Or the browser follows a tap with a mouse's events.
    event.preventDefault();
    this.devices.fingers.land(event.pointerId, gesture, this.placeOf(event));
  }

  private gestureAt(event: PointerEvent): Gesture {
    return this.gestures[this.placeOf(event).x < this.surface.clientWidth / 2 ? 0 : 1];
  }

  private placeOf({ clientX, clientY }: PointerEvent): Pixel {
    const { left, top } = this.surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  private drawStick(): void {
    const { stick } = this.devices.fingers;
    this.stick.classList.toggle("held", stick !== undefined);
    if (!stick) {
      this.stick.removeAttribute("style");
      return;
    }
    const { left, top } = this.surface.getBoundingClientRect();
    const { centre, x, y } = stick;
    this.stick.style.cssText = `left: ${left + centre.x}px; top: ${top + centre.y}px; --x: ${x}; --y: ${y}`;
  }
}
