import type { Entity } from "gunnery";
import type { Controls } from "../../shell/controls.ts";
import { viewOf } from "../../shell/entities.ts";
import { clamp, DEGREES, easing, FORWARD, mix, ORIGIN, rotated, scaled, vector } from "../../shell/vector.ts";
import { CRUISE_SPEED } from "./scene.ts";

const TURN_RATE = 80 * DEGREES;
const ROLL_RATE = 130 * DEGREES;
/** Roll for each radian of yaw, so that the ship leans into a turn. */
const BANKING = 0.55;
/** How hard the wings are drawn back level with the train. */
const LEVELLING = 1.3;
const BOOST = 1.9;
const MOUSE_DEAD_ZONE = 0.03;

export const mouseAxis = (offset = 0): number =>
  Math.sign(offset) * 2.2 * Math.max(0, Math.abs(offset) - MOUSE_DEAD_ZONE);

/** Arcade flight: the ship goes where its nose points. Lost wings slow its turns, and lost engines its speed. */
export class Flight {
  private readonly ship: Entity;
  private spin = ORIGIN;
  speed = CRUISE_SPEED;

  constructor(ship: Entity) {
    this.ship = ship;
  }

  fly(controls: Controls, dt: number): void {
    const { ship } = this;
    const { q } = viewOf(ship, "Transform6DOF");
    const parts = viewOf(ship, "Parts");
    const agility = 0.6 + 0.2 * ["lwing", "rwing"].filter((wing) => parts.hp(wing) > 0).length;
    const thrust = parts.hp("engines") > 0 ? (controls.boost ? BOOST : 1) : 0.7;

    const right = clamp(controls.moveX + controls.aimX + mouseAxis(controls.pointer?.x)) * TURN_RATE * agility;
    const up = clamp(controls.moveY + controls.aimY + mouseAxis(controls.pointer?.y)) * TURN_RATE * agility;
    const leftWingHeight = 2 * (q.x * q.y + q.z * q.w);
    const roll = controls.dial ? controls.dial * ROLL_RATE : BANKING * right - LEVELLING * leftWingHeight;
    this.spin = mix(this.spin, vector(-up, -right, roll), easing(7, dt));
    this.speed += (CRUISE_SPEED * thrust - this.speed) * easing(2, dt);

    const spin = rotated(this.spin, q);
    const { x: vx, y: vy, z: vz } = scaled(rotated(FORWARD, q), this.speed);
    Object.assign(viewOf(ship, "Velocity6DOF"), { vx, vy, vz, wx: spin.x, wy: spin.y, wz: spin.z });
    viewOf(ship, "MachineGun").isFiring = controls.fire || controls.pointer?.isDown === true;
  }

  /** Lets go of the stick and the trigger. */
  coast(): void {
    Object.assign(viewOf(this.ship, "Velocity6DOF"), { wx: 0, wy: 0, wz: 0 });
    viewOf(this.ship, "MachineGun").isFiring = false;
  }
}
