import { type Controls, IDLE, type Pointer } from "../../shell/controls.ts";
import { clamp, distance, minus, shortestTurn, vector, yawOf } from "../../shell/vector.ts";
import { OPENING_SHOT, type Shot, SPEEDS, TEE } from "./holes.ts";

/** How fast a held key changes each part of a shot, in its units a second. */
const RATES: Shot = { z: 9, yaw: 30, speed: 2.5 };
const WIDEST_AIM = 80;
/** A drag that starts this near the tee slides the chute. Any other aims it. */
const GRIP = 3.5;
const DRAG_FOR_TOP_SPEED = 36;
const SECONDS_TO_FULL_RATE = 0.5;

/** The shot that the player is setting up. */
export class Aiming {
  shot = OPENING_SHOT;
  private drag: "slide" | "aim" | undefined;
  private heldFor = 0;

  adjust({ moveX, moveY, aimX, aimY, pointer }: Controls, dt: number): void {
    // A key starts slowly, so that a tap is a fine correction.
    this.heldFor = moveX || moveY || aimX || aimY ? this.heldFor + dt : 0;
    const seconds = dt * clamp(this.heldFor / SECONDS_TO_FULL_RATE, 0.2, 1);
    const { z, yaw, speed } = this.dragged(pointer);
    this.shot = {
      z: clamp(z - moveY * RATES.z * seconds, -TEE.reach, TEE.reach),
      yaw: 90 + clamp(shortestTurn(yaw - 90) + aimY * RATES.yaw * seconds, -WIDEST_AIM, WIDEST_AIM),
      speed: clamp(speed + clamp(aimX + moveX) * RATES.speed * seconds, SPEEDS.min, SPEEDS.max),
    };
  }

  /** The sticks that lead to `goal`, or nothing once it is reached. */
  controlsToward(goal: Shot): Controls | undefined {
    const [z, yaw, speed] = (["z", "yaw", "speed"] as const).map((key) => (goal[key] - this.shot[key]) / RATES[key]);
    if (Math.hypot(z, yaw, speed) < 0.0005) return undefined;
    return { ...IDLE, moveY: clamp(-12 * z), aimY: clamp(12 * yaw), aimX: clamp(12 * speed) };
  }

  private dragged(pointer: Pointer | undefined): Shot {
    if (!pointer?.isDown) {
      this.drag = undefined;
      return this.shot;
    }
    const { ground } = pointer;
    this.drag ??= ground.x < TEE.x + GRIP ? "slide" : "aim";
    if (this.drag === "slide") return { ...this.shot, z: ground.z };
    const chute = vector(TEE.x, 0, this.shot.z);
    const speed = SPEEDS.min + ((SPEEDS.max - SPEEDS.min) * distance(ground, chute)) / DRAG_FOR_TOP_SPEED;
    return { z: chute.z, yaw: yawOf(minus(ground, chute)), speed };
  }
}
