import { Candidates } from "../aiming/candidates.ts";
import { DRIVE_STATE, type DriveState, drive, Engines } from "../aiming/drive.ts";
import { atan2, clamp, cos, RADIANS_PER_DEGREE, sin } from "../math/elementary.ts";
import { Vec3 } from "../math/vector.ts";
import { number, text } from "../schema/field.ts";
import { sourceOf } from "../space/sides.ts";
import { DEAD } from "../world/archetype.ts";
import { loadPose } from "../world/carriers.ts";
import { define } from "../world/definition.ts";
import { CURVED } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import { Motion } from "../world/motion.ts";
import { Velocity6DOFComponent } from "../world/pose.ts";
import type { Filter } from "../world/roster.ts";
import type { Simulation } from "../world/simulation.ts";
import { type CoreSystem, reactingWhile } from "../world/system.ts";

/** Drives an entity along its heading on the XZ plane, turned by the game or chasing a tag. */
export const SteeringComponent = define({
  name: "Steering",
  fields: {
    /** Negative goes backward. */
    speed: number(),
    /** Degrees a second. */
    turnRate: number({ default: 180, min: 0, max: 36_000 }),
    /** Chases the nearest entity with this tag. */
    targetTag: text(),
    /** The wheel, while there is nothing to chase. 1 adds to yaw at the full rate. */
    turn: number({ min: -1, max: 1 }),
  },
  state: DRIVE_STATE,
  isStateful: true,
  requires: [Velocity6DOFComponent],
  automates: "flight",
  extensions: [Engines.add((entity): DriveState => entity.record(SteeringComponent))],
  systems: (): CoreSystem[] => [SteeringSystem],
});

const DRIVERS: Filter = { required: [SteeringComponent] };

class Drivers {
  private readonly sim: Simulation;
  private readonly quarries: Candidates;
  private readonly own = new Motion();
  private readonly other = new Motion();
  private readonly velocity = new Vec3();
  private readonly spin = new Vec3();

  constructor(sim: Simulation) {
    this.sim = sim;
    this.quarries = new Candidates(sim);
  }

  steer(entity: Handle): void {
    const { sim, own, velocity, spin } = this;
    const { index } = entity;
    const steering = entity.record(SteeringComponent);
    const throttle = entity.hasTag(DEAD) ? 0 : 1;
    const nose = own.load(sim.store.columns, index).forward(velocity);
    const { targetTag } = steering;
    const quarry =
      targetTag === "" ? undefined : this.quarries.takeUp(sourceOf(entity), targetTag).nearestTo(own.position);
    const fullRate = throttle * steering.turnRate * RADIANS_PER_DEGREE;
    let rate = steering.turn * fullRate;
    if (quarry) {
      const { x, z } = loadPose(quarry, this.other).position.subtract(own.position).normalize();
      rate = clamp(atan2(nose.z * x - nose.x * z, nose.x * x + nose.z * z) / sim.dt, -fullRate, fullRate);
    }
    // Moving along the chord of the step's arc puts it in the same place at any rate.
    const half = (rate * sim.dt) / 2;
    const heading = atan2(nose.x, nose.z) + half;
    velocity.set(sin(heading), 0, cos(heading)).scale(throttle * steering.speed * (half === 0 ? 1 : sin(half) / half));
    const climb = sim.store.columns.vy[index];
    drive(entity, steering, velocity, spin.set(0, rate, 0));
    // Height is left to gravity, where there is any.
    if (sim.store.flags[index] & CURVED) sim.store.columns.vy[index] = climb;
  }
}

export const SteeringSystem: CoreSystem = {
  name: "Steering",
  priority: 85,
  order: 1,
  query: DRIVERS,
  nextBreak: reactingWhile(DRIVERS),
  run(sim, entities) {
    const drivers = sim.use(Drivers);
    if (sim.dt > 0) for (let at = 0; at < entities.length; at++) drivers.steer(entities[at]);
  },
};
