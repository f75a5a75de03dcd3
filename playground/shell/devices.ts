import type { Lens } from "../stage/camera.ts";
import { AXES, type Axis, type Controls, type Pointer } from "./controls.ts";
import { isMeantElsewhere } from "./dom.ts";
import { Fingers } from "./fingers.ts";
import { PAD, Pad } from "./gamepad.ts";
import { Keys } from "./keys.ts";
import { Mouse } from "./mouse.ts";
import { clamp } from "./vector.ts";

const SCROLLING_KEYS = /^(Space|Arrow)/;

/** What a pixel of the picture shows. A flat picture can say that too. */
type Picker = Pick<Lens, "groundAt" | "rayAt">;

/** Keyboard, mouse, gamepad and fingers, read as one set of controls. */
export class Devices {
  readonly keys = new Keys();
  readonly pad = new Pad();
  readonly fingers = new Fingers();
  readonly mouse: Mouse;
  /** Steering along these by key or stick puts the mouse to sleep. */
  private readonly mouseAxes: readonly Axis[];

  constructor(surface: HTMLElement, axesBesideMouse: readonly Axis[] = [], isFirstPerson = false) {
    this.mouse = new Mouse(surface, this.keys, isFirstPerson);
    this.mouseAxes = AXES.filter((axis) => !axesBesideMouse.includes(axis));
    addEventListener("keydown", (event) => {
      if (isMeantElsewhere(event)) return;
      if (SCROLLING_KEYS.test(event.code)) event.preventDefault();
      this.keys.press(event.code);
    });
    addEventListener("keyup", (event) => this.keys.release(event.code));
    addEventListener("blur", () => this.keys.releaseAll());
  }

  /** Drops what was pressed, and where the mouse was left, while no match was listening. */
  reset(): void {
    this.endStep();
    this.mouse.sleep();
    this.mouse.forgetWheel();
  }

  /** The controls for one step. */
  read(picker: Picker): Controls {
    const { keys, pad, mouse, fingers } = this;
    const axes = {
      moveX: clamp(keys.axis("KeyA", "KeyD") + pad.axis(0) + (fingers.stick?.x ?? 0)),
      moveY: clamp(keys.axis("KeyS", "KeyW") - pad.axis(1) + (fingers.stick?.y ?? 0)),
      aimX: clamp(keys.axis("ArrowLeft", "ArrowRight") + pad.axis(2)),
      aimY: clamp(keys.axis("ArrowDown", "ArrowUp") - pad.axis(3)),
    };
    if (this.mouseAxes.some((axis) => axes[axis] !== 0)) mouse.sleep();
    // A mouse that steers also fires, and goes on doing so in its sleep.
    const isClicked = !mouse.at && this.mouseAxes.length > 0 && keys.isDown("Mouse0");
    const bumpers = Number(pad.isHeld(PAD.rightBumper)) - Number(pad.isHeld(PAD.leftBumper));
    const controls = {
      ...axes,
      dial: clamp(keys.axis("KeyQ", "KeyE") + bumpers + mouse.readWheel()),
      fire: keys.isDown("Space") || isClicked || pad.isHeld(PAD.a) || pad.isHeld(PAD.rightTrigger),
      boost: keys.isDown("ShiftLeft", "ShiftRight", "Mouse2") || pad.isHeld(PAD.leftTrigger),
      reload: keys.isDown("KeyR") || pad.isHeld(PAD.x),
      pointer: this.pointer(picker),
      swipe: fingers.swipe ?? (mouse.travel && { ...mouse.travel, isMouse: true }),
    };
    this.endStep();
    return controls;
  }

  private pointer(picker: Picker): Pointer | undefined {
    const finger = this.fingers.point;
    const at = finger ?? this.mouse.at;
    if (!at) return undefined;
    return {
      ...(finger ? { x: 0, y: 0 } : this.mouse.stick),
      ground: picker.groundAt(at.x, at.y),
      ray: picker.rayAt(at.x, at.y),
      isDown: finger !== undefined || this.keys.isDown("Mouse0"),
    };
  }

  private endStep(): void {
    this.keys.forgetTaps();
    this.fingers.endStep();
    this.mouse.travel = undefined;
  }
}
