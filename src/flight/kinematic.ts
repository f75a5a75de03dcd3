import { Quat } from "../math/quaternion.ts";
import { Vec3 } from "../math/vector.ts";
import { number } from "../schema/field.ts";
import { LIMITS } from "../schema/limits.ts";
import { define } from "../world/definition.ts";
import { KINEMATIC } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import { Motion } from "../world/motion.ts";
import { Velocity6DOFComponent } from "../world/pose.ts";
import type { Filter } from "../world/roster.ts";
import type { Simulation } from "../world/simulation.ts";
import { POSE_COLUMNS } from "../world/store.ts";
import type { CoreSystem } from "../world/system.ts";
import { STEP_EDGE } from "../world/timing.ts";

/** Makes the pose that an entity now has the one that its next sweep starts from. */
export function settleKinematic(entity: Handle): void {
  const swept = entity.sheet.find(KinematicComponent);
  if (!swept) return;
  for (const name of POSE_COLUMNS) swept[name] = entity.column(name);
  swept.written = POSE_COLUMNS.map((name) => entity.column(name));
}

/** The game writes its pose, and each step sweeps it there from the last. Its velocity is the one that implies. */
export const KinematicComponent = define({
  name: "Kinematic",
  fields: {},
  // How far the sweep has come. Under `advance` that trails the game's pose by the part of a step carried over.
  state: {
    x: number(),
    y: number(),
    z: number(),
    qx: number(),
    qy: number(),
    qz: number(),
    qw: number({ default: 1 }),
  },
  // The game's pose, set aside while the step uses the columns.
  rebuilt: { written: [0, 0, 0, 0, 0, 0, 1] },
  isStateful: true,
  requires: [Velocity6DOFComponent],
  controls: "motion",
  traits: KINEMATIC,
  systems: (): CoreSystem[] => [KinematicSystem, KinematicHandBackSystem],
  onEnter: (sim, index): void => settleKinematic(sim.entities.handle(index)),
});

const KINEMATICS: Filter = { required: [KinematicComponent] };

class Kinematics {
  private readonly sim: Simulation;
  private readonly motion = new Motion();
  private readonly goal = new Vec3();
  private readonly goalOrientation = new Quat();

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  /** Puts it back where the last sweep ended, with the velocity and spin that bring it to the game's pose in time. */
  rewind(entity: Handle): void {
    const { sim, motion, goal, goalOrientation } = this;
    const { columns } = sim.store;
    const { index } = entity;
    const swept = entity.record(KinematicComponent);
    const { position, orientation, velocity, spin } = motion.load(columns, index);
    goal.copy(position);
    goalOrientation.copy(orientation);
    for (let at = 0; at < POSE_COLUMNS.length; at++) swept.written[at] = columns[POSE_COLUMNS[at]][index];

    const seconds = sim.dt + sim.stepLeft + sim.frameLeft;
    position.set(swept.x, swept.y, swept.z);
    orientation.set(swept.qx, swept.qy, swept.qz, swept.qw).normalize();
    velocity
      .copy(goal)
      .subtract(position)
      .scale(1 / seconds);
    const angle = orientation.rotationTo(goalOrientation, spin).length();
    spin.scale(1 / Math.max(seconds, angle / LIMITS.spin));
    motion.savePosition(columns, index);
    motion.saveOrientation(columns, index);
    motion.saveVelocity(columns, index);
    motion.saveSpin(sim.store, index);

    motion.seconds = Math.max(0, sim.dt - Math.max(0, columns.since[index] - sim.time));
    motion.coast();
    swept.x = position.x;
    swept.y = position.y;
    swept.z = position.z;
    swept.qx = orientation.x;
    swept.qy = orientation.y;
    swept.qz = orientation.z;
    swept.qw = orientation.w;
  }

  /** Gives the game its pose back, apart from anything that it has written in the meantime. */
  handBack(entity: Handle): void {
    const { sim } = this;
    const swept = entity.record(KinematicComponent);
    const hasArrived = sim.stepLeft + sim.frameLeft < STEP_EDGE;
    for (let at = 0; at < POSE_COLUMNS.length; at++) {
      const name = POSE_COLUMNS[at];
      const column = sim.store.columns[name];
      if (column[entity.index] === swept[name]) column[entity.index] = swept.written[at];
      if (hasArrived) swept[name] = swept.written[at];
    }
  }
}

function forEachKinematic(priority: number, action: "rewind" | "handBack"): CoreSystem {
  const run = (sim: Simulation, entities: readonly Handle[]): void => {
    if (sim.dt > 0) for (let at = 0; at < entities.length; at++) sim.use(Kinematics)[action](entities[at]);
  };
  return { name: "Kinematic", priority, query: KINEMATICS, run };
}

export const KinematicSystem = forEachKinematic(87, "rewind");
export const KinematicHandBackSystem = forEachKinematic(45, "handBack");
