import { Present } from "../../flight/present.ts";
import type { Trajectory } from "../../flight/trajectory.ts";
import { carrierOf, loadPose, parentOf, type Rig } from "../../world/carriers.ts";
import { CURVED, FRESH, ROUND } from "../../world/flags.ts";
import type { Handle } from "../../world/handle.ts";
import { Motion } from "../../world/motion.ts";
import type { Simulation } from "../../world/simulation.ts";

/** Where a hazard is at any instant of the pass, whatever carries it. */
export class Course {
  /** How far it rides from its carrier's origin. */
  arm = 0;
  /** Whether its carrier flies a curve. */
  bends = false;
  private readonly sim: Simulation;
  private readonly path: Trajectory;
  private hazard: Handle = undefined as never;
  private carrier: Handle = undefined as never;
  private isRound = false;
  /** A round's own columns change as it flies, so its motion at the instant `start.seconds` is kept here. */
  private readonly start = new Motion();

  constructor(sim: Simulation, path: Trajectory) {
    this.sim = sim;
    this.path = path;
  }

  /** Starts at the instant `pose.seconds`, and writes the hazard's motion then. `bounce` is that of its round. */
  begin(hazard: Handle, pose: Motion, bounce: Trajectory | undefined): void {
    const { sim, start } = this;
    const { columns, flags } = sim.store;
    const carrier = carrierOf(hazard);
    this.hazard = hazard;
    this.carrier = carrier;
    this.isRound = (flags[carrier.index] & ROUND) !== 0;
    this.bends = (flags[carrier.index] & CURVED) !== 0;
    start.load(columns, carrier.index);
    if (bounce) {
      // A round that has begun to fly is already turned as it will be when the pass ends.
      start.seconds = pose.seconds - sim.dt;
      start.coastOrientation().position.copy(bounce.position);
      start.velocity.copy(bounce.velocity);
    }
    start.seconds = pose.seconds;
    this.arm = hazard === carrier ? 0 : loadPose(hazard, pose).position.distanceTo(start.position);
    this.poseAt(pose);
  }

  /** Writes its motion at the instant `out.seconds`. */
  poseAt(out: Motion): void {
    if (this.isRound) this.ride(this.hazard, out);
    else out.copy(this.sim.use(Present).at(this.hazard.index, out.seconds));
  }

  private ride(entity: Handle, out: Motion): Motion {
    const parent = entity === this.carrier ? undefined : parentOf(entity);
    return parent ? (this.sim.rig as Rig).carry(this.ride(parent, out), entity) : this.fly(out);
  }

  private fly(out: Motion): Motion {
    const { start, path } = this;
    const { index } = this.carrier;
    const instant = out.seconds;
    out.copy(start).seconds = instant - start.seconds;
    out.coast().seconds = instant;
    if (!this.bends) return out;
    path.load(index);
    if (this.sim.store.flags[index] & FRESH) path.origin.copy(start.position);
    path.position.copy(start.position);
    path.velocity.copy(start.velocity);
    path.time = start.seconds;
    path.coastTo(instant);
    out.position.copy(path.position);
    out.velocity.copy(path.velocity);
    return out;
  }
}
