import { integrated, SLOWEST, STRIDE } from "../flight/integrator.ts";
import { type FlightModel, FlightRules, type Force, type SteadyForce, type Trial } from "../flight/model.ts";
import type { Trajectory } from "../flight/trajectory.ts";
import { LONGEST_RUN } from "../kernel/abi.ts";
import { Vec3 } from "../math/vector.ts";
import { RoundBehaviours } from "../rounds/behaviour.ts";
import { bound, number } from "../schema/field.ts";
import { define } from "../world/definition.ts";
import { CURVED, FLYING, GUIDED, IN_DOUBT } from "../world/flags.ts";
import { Motion } from "../world/motion.ts";
import { Velocity6DOFComponent } from "../world/pose.ts";
import type { Sheet } from "../world/sheet.ts";
import type { Simulation } from "../world/simulation.ts";
import { hintIfLeftOut } from "./misuse.ts";

/** Pushes a round along the line of its launch, or of its flight if it homes: a rocket or, if negative, a boomerang. */
export const ThrustComponent = define({
  name: "Thrust",
  fields: {
    /** Units a second, each second. */
    acceleration: number(),
    /** The push stops when the round has this speed in the direction of the push. Unlimited if left out. */
    maxSpeed: bound(),
  },
  columns: { thrustX: "private", thrustY: "private", thrustZ: "private" },
  requires: [Velocity6DOFComponent],
  traits: CURVED,
  controls: "force",
  extensions: [FlightRules.add(addThrust, 3), RoundBehaviours.add({ onLaunch: keepLine })],
  onArrive: ({ sim, index }) => keepLine(sim, index, new Motion().load(sim.store.columns, index).velocity),
  prepare(given, reading): void {
    hintIfLeftOut(given, reading, "acceleration");
  },
});

/** One that starts at rest is pushed the way that it faces. */
function keepLine({ store }: Simulation, round: number, bore: Vec3): void {
  const { thrustX, thrustY, thrustZ } = store.extraColumns;
  const line = bore.isZero() ? new Motion().load(store.columns, round).forward(new Vec3()) : bore;
  const length = line.length();
  thrustX[round] = line.x / length;
  thrustY[round] = line.y / length;
  thrustZ[round] = line.z / length;
}

/** This far above its top speed still counts as at it. */
const SLACK = 1e-3;

// `room` is how much faster a round may go, and `resistance` how hard all else holds it back along its line.

/** How quickly its speed nears the top, from below or from above. */
function closingRate(room: number, strength: number, resistance: number): number {
  return room > SLOWEST ? strength - resistance : room < -SLACK ? resistance : 0;
}

/** At its top speed it only makes up for what holds it back. V8 would not inline `clamp` here. */
function throttle(room: number, strength: number, resistance: number): number {
  return room > SLOWEST ? strength : room < -SLACK ? 0 : Math.min(strength, Math.max(0, resistance));
}

class Engine implements Force, SteadyForce {
  readonly steady: SteadyForce | undefined;
  private readonly sim: Simulation;
  private readonly homes: boolean;
  readonly strength: number;
  private readonly sign: number;
  private readonly topSpeed: number;
  private readonly line = new Vec3();
  /** How much faster it may go, as of the start of the chord that is being planned. */
  private room = 0;
  private closing = 0;

  constructor(sheet: Sheet, sim: Simulation) {
    const { acceleration, maxSpeed } = sheet.find(ThrustComponent) ?? ThrustComponent.defaults;
    this.sim = sim;
    this.homes = (sheet.traits & GUIDED) !== 0;
    this.strength = Math.abs(acceleration);
    this.sign = acceleration < 0 ? -1 : 1;
    // A push against its own flight can only stop it.
    this.topSpeed = this.homes && acceleration < 0 ? 0 : maxSpeed;
    this.steady = this.homes ? undefined : this;
  }

  addTo({ acceleration, velocity, time }: Trial, path: Trajectory): void {
    const line = this.lineOf(velocity, path).scale(this.sign);
    const resistance = -acceleration.dot(line);
    if (time === path.time) {
      this.room = this.topSpeed - velocity.dot(line);
      this.closing = closingRate(this.room, this.strength, resistance);
    }
    acceleration.addScaled(line, throttle(this.room, this.strength, resistance));
  }

  fill({ push }: FlightModel, first: number, end: number, pushes: Float64Array): void {
    const { sign, topSpeed, strength, sim } = this;
    const { flags, columns, extraColumns } = sim.store;
    const { vx, vy, vz } = columns;
    const { thrustX, thrustY, thrustZ } = extraColumns;
    const { x: pushX, y: pushY, z: pushZ } = push;
    const seconds = 1.001 * sim.dt;
    // V8 would read an imported constant again for each round.
    const plane = LONGEST_RUN | 0;
    for (let i = first, at = 0; i < end; i++, at++) {
      const x = thrustX[i] * sign;
      const y = thrustY[i] * sign;
      const z = thrustZ[i] * sign;
      const resistance = -(pushX * x + pushY * y + pushZ * z);
      const room = topSpeed - (vx[i] * x + vy[i] * y + vz[i] * z);
      const reachesTop = closingRate(room, strength, resistance) * seconds > Math.abs(room);
      if (reachesTop && (flags[i] & FLYING) === FLYING) flags[i] |= IN_DOUBT;
      const force = throttle(room, strength, resistance);
      pushes[at] = pushX + x * force;
      pushes[at + plane] = pushY + y * force;
      pushes[at + 2 * plane] = pushZ + z * force;
    }
  }

  /** A constant push needs no short strides, only one that ends as the top speed is reached, even in haste. */
  timeScale({ haste }: Trajectory): number {
    return this.closing > 0 ? Math.abs(this.room) / (STRIDE * haste * this.closing) : Number.POSITIVE_INFINITY;
  }

  private lineOf(velocity: Vec3, { index, bore }: Trajectory): Vec3 {
    const { line } = this;
    if (this.homes && !velocity.isZero()) return line.copy(velocity).normalize();
    if (!bore.isZero()) return line.copy(bore);
    const { thrustX, thrustY, thrustZ } = this.sim.store.extraColumns;
    line.x = thrustX[index];
    line.y = thrustY[index];
    line.z = thrustZ[index];
    return line;
  }
}

function addThrust(model: FlightModel, sheet: Sheet, sim: Simulation): void {
  model.thrust = Math.max(0, sheet.find(ThrustComponent)?.acceleration ?? 0);
  integrated(model).forces.push(new Engine(sheet, sim));
}
