import type { Lens } from "../stage/camera.ts";
import type { Controls, Pointer } from "./controls.ts";
import { isMeantElsewhere } from "./dom.ts";
import { PAD, Pad } from "./gamepad.ts";
import { clamp } from "./vector.ts";

const SCROLLING_KEYS = /^(Space|Arrow)/;
const STEPS_FOR_A_WHEEL_NOTCH = 6;

/** Keyboard, mouse and gamepad, read as one set of controls. */
export class Devices {
  readonly pad = new Pad();
  private readonly held = new Set<string>();
  /** Pressed since the last step: a tap counts even if it is over before a slow frame ends. */
  private readonly tapped = new Set<string>();
  private mouse: { x: number; y: number } | undefined;
  private wheelSteps = 0;

  constructor(surface: HTMLElement) {
    addEventListener("keydown", (event) => {
      if (isMeantElsewhere(event)) return;
      if (SCROLLING_KEYS.test(event.code)) event.preventDefault();
      this.held.add(event.code);
      this.tap(event.code);
    });
    addEventListener("keyup", (event) => this.held.delete(event.code));
    addEventListener("blur", () => this.held.clear());

    // Mouse events, because pointer events do not report a second button.
    surface.addEventListener("mousemove", (event) => this.point(event));
    surface.addEventListener("mousedown", (event) => {
      this.point(event);
      this.held.add(`Mouse${event.button}`);
      this.tap(`Mouse${event.button}`);
    });
    addEventListener("mouseup", (event) => this.held.delete(`Mouse${event.button}`));
    surface.addEventListener("mouseleave", () => {
      this.mouse = undefined;
    });
    surface.addEventListener("contextmenu", (event) => event.preventDefault());
    surface.addEventListener("wheel", (event) => this.turnWheel(event), { passive: true });
  }

  tap(code: string): void {
    this.tapped.add(code);
  }

  /** Drops what was pressed while no match was listening. */
  forgetTaps(): void {
    this.tapped.clear();
    this.wheelSteps = 0;
  }

  /** The controls for one step. */
  read(lens: Lens): Controls {
    const { pad } = this;
    const bumpers = Number(pad.isHeld(PAD.rightBumper)) - Number(pad.isHeld(PAD.leftBumper));
    const controls = {
      moveX: clamp(this.axis("KeyA", "KeyD") + pad.axis(0)),
      moveY: clamp(this.axis("KeyS", "KeyW") - pad.axis(1)),
      aimX: clamp(this.axis("ArrowLeft", "ArrowRight") + pad.axis(2)),
      aimY: clamp(this.axis("ArrowDown", "ArrowUp") - pad.axis(3)),
      dial: clamp(this.axis("KeyQ", "KeyE") + bumpers + this.wheelSteps),
      fire: this.isDown("Space") || pad.isHeld(PAD.a) || pad.isHeld(PAD.rightTrigger),
      boost: ["ShiftLeft", "ShiftRight", "Mouse2"].some((code) => this.isDown(code)) || pad.isHeld(PAD.leftTrigger),
    };
    // Steering by key or stick puts the mouse to sleep until it next moves.
    if (controls.moveX || controls.aimX || controls.aimY) this.mouse = undefined;
    const pointer = this.pointer(lens);
    this.tapped.clear();
    this.wheelSteps -= Math.sign(this.wheelSteps);
    return { ...controls, pointer };
  }

  private pointer(lens: Lens): Pointer | undefined {
    if (!this.mouse) return undefined;
    const { x, y } = this.mouse;
    const across = { x: (2 * x) / lens.width - 1, y: 1 - (2 * y) / lens.height };
    return { ...across, ground: lens.groundAt(x, y), ray: lens.rayAt(x, y), isDown: this.isDown("Mouse0") };
  }

  private point(event: MouseEvent): void {
    this.mouse = { x: event.offsetX, y: event.offsetY };
  }

  private turnWheel(event: WheelEvent): void {
    this.wheelSteps = -Math.sign(event.deltaY) * STEPS_FOR_A_WHEEL_NOTCH;
  }

  private isDown(code: string): boolean {
    return this.held.has(code) || this.tapped.has(code);
  }

  private axis(negative: string, positive: string): number {
    return Number(this.isDown(positive)) - Number(this.isDown(negative));
  }
}
