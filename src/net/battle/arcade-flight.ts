import type { Entity } from "../../api/types.ts";
import { exp, RADIANS_PER_DEGREE } from "../../math/elementary.ts";
import { quatOf } from "../../math/quaternion.ts";
import { Vec3 } from "../../math/vector.ts";
import { amount, number, readArguments } from "../../schema/field.ts";
import type { Input, Rules } from "./rules.ts";
import { setOnLaunchers } from "./weapons.ts";

const CONTROLS = Object.freeze({ yaw: "axis", pitch: "axis", roll: "axis", boost: "button", fire: "button" } as const);

export type FlightControls = typeof CONTROLS;

export interface FlightOptions {
  /** The default is 46. */
  speed?: number;
  /** Degrees a second. The default is 80. */
  turnRate?: number;
}

const OPTIONS = { speed: amount(46), turnRate: number({ default: 80, min: 0, max: 3600 }) };

const BOOST = 1.9;
/** Roll for each radian of yaw with the stick hard over, and when it only leans into a turn. */
const ROLLING = 1.6;
const BANKING = 0.55;
/** The rates, each second, at which the wings come level, and the spin and the speed reach what is asked. */
const LEVELLING = 1.3;
const SPIN_RESPONSE = 7;
const SPEED_RESPONSE = 2;

function steer(ship: Entity, input: Input<FlightControls>, options: Required<FlightOptions>, dt: number): void {
  const pose = ship.get("Transform6DOF");
  const motion = ship.get("Velocity6DOF");
  if (!pose || !motion) return;
  const q = quatOf(pose.q);
  const turnRate = options.turnRate * RADIANS_PER_DEGREE;
  const leftWingHeight = q.rotate(new Vec3().set(1, 0, 0)).y;
  const lean = BANKING * input.yaw * turnRate - LEVELLING * leftWingHeight;
  const roll = input.roll === 0 ? lean : ROLLING * input.roll * turnRate;

  const asked = q.rotate(new Vec3().set(-input.pitch * turnRate, -input.yaw * turnRate, roll));
  const spin = new Vec3().set(motion.wx, motion.wy, motion.wz);
  spin.addScaled(asked.subtract(spin), 1 - exp(-SPIN_RESPONSE * dt));

  const velocity = new Vec3().set(motion.vx, motion.vy, motion.vz);
  const cruise = options.speed * (input.boost ? BOOST : 1);
  const speed = cruise + (velocity.length() - cruise) * exp(-SPEED_RESPONSE * dt);
  q.rotate(velocity.set(0, 0, speed));
  Object.assign(motion, { vx: velocity.x, vy: velocity.y, vz: velocity.z, wx: spin.x, wy: spin.y, wz: spin.z });
}

/** Rules in which a ship goes where its nose points, and `fire` pulls every trigger on it. Axes are right and up. */
export function arcadeFlight(options: FlightOptions = {}): Rules<FlightControls> {
  const checked = readArguments("arcadeFlight", OPTIONS, options);
  return {
    controls: CONTROLS,
    control(ship, input, dt) {
      steer(ship, input, checked, dt);
      setOnLaunchers(ship, ({ trigger = "isFiring" }) => trigger, input.fire);
    },
  };
}
