import type { Pixel } from "./controls.ts";

/**
 * What a finger does from where it lands until it lifts.
 * - `stick` is a thumbstick centred where it landed, which gives `moveX` and `moveY`.
 * - `swipe` gives `swipe`, as a trackpad would.
 * - `point` gives `pointer`, as the mouse would with its button down.
 */
export type Gesture = "stick" | "swipe" | "point";

/** Pixels from a stick's centre to full tilt. */
const STICK_REACH = 50;

interface Finger {
  readonly gesture: Gesture;
  /** A stick's centre, or where a swipe was at the last step. */
  from: Pixel;
  at: Pixel;
  /** It still counts for one step, so that no tap is lost to a slow frame. */
  isLifted: boolean;
}

const travelOf = ({ from, at }: Finger) => ({ x: at.x - from.x, y: from.y - at.y });

/** The fingers on the screen, by pointer id. Places are in pixels from the picture's corner. */
export class Fingers {
  private readonly fingers = new Map<number, Finger>();

  land(id: number, gesture: Gesture, at: Pixel): void {
    this.fingers.set(id, { gesture, from: at, at, isLifted: false });
  }

  move(id: number, at: Pixel): void {
    const finger = this.fingers.get(id);
    if (!finger || finger.isLifted) return;
    finger.at = at;
    if (finger.gesture !== "stick") return;
    // The centre trails a thumb that overshoots, so that turning back takes effect at once.
    const { x, y } = travelOf(finger);
    const share = Math.min(1, STICK_REACH / Math.hypot(x, y));
    finger.from = { x: at.x - x * share, y: at.y + y * share };
  }

  lift(id: number): void {
    const finger = this.fingers.get(id);
    if (finger) finger.isLifted = true;
  }

  /** The tilt runs from −1 to 1, right and up. */
  get stick(): { centre: Pixel; x: number; y: number } | undefined {
    const finger = this.making("stick").find(({ isLifted }) => !isLifted);
    if (!finger) return undefined;
    const { x, y } = travelOf(finger);
    return { centre: finger.from, x: x / STICK_REACH, y: y / STICK_REACH };
  }

  get swipe(): { x: number; y: number } | undefined {
    const travels = this.making("swipe").map(travelOf);
    return travels.length > 0 ? travels.reduce((a, b) => ({ x: a.x + b.x, y: a.y + b.y })) : undefined;
  }

  get point(): Pixel | undefined {
    return this.making("point").at(0)?.at;
  }

  endStep(): void {
    for (const [id, finger] of this.fingers) {
      if (finger.isLifted) this.fingers.delete(id);
      if (finger.gesture === "swipe") finger.from = finger.at;
    }
  }

  private making(gesture: Gesture): Finger[] {
    return [...this.fingers.values()].filter((finger) => finger.gesture === gesture);
  }
}
