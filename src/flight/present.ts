import { CHORD_LENGTH, LEG_END, LEG_VELOCITY } from "../space/layout.ts";
import { Targets } from "../space/targets.ts";
import { parentOf } from "../world/carriers.ts";
import { ExtensionPoint } from "../world/extension.ts";
import { BODY, CURVED, KINEMATIC, MOUNTED, OWN_AIM } from "../world/flags.ts";
import { Motion } from "../world/motion.ts";
import type { Simulation } from "../world/simulation.ts";
import { Trajectory } from "./trajectory.ts";

/**
 * A component that points its entity's shots otherwise than its pose does sets `motion`'s orientation and spin. It
 * needs the trait OWN_AIM.
 */
export const AimRules = new ExtensionPoint<(sim: Simulation, index: number, instant: number, motion: Motion) => void>();

/** Tells where an entity is at an instant, which may lie before or after the one that its columns hold. */
export class Present {
  private readonly sim: Simulation;
  private readonly motion = new Motion();
  private readonly path: Trajectory;
  private instant = 0;
  private isAiming = false;

  constructor(sim: Simulation) {
    this.sim = sim;
    this.path = new Trajectory(sim);
  }

  /** At the present instant. The result is good until the next call. */
  of(index: number): Motion {
    this.instant = this.sim.instant;
    this.isAiming = false;
    return this.load(index);
  }

  at(index: number, instant: number): Motion {
    this.instant = instant;
    this.isAiming = false;
    return this.load(index);
  }

  /** The same for a shot, which points as the game last wrote, and inherits none of that turn. */
  aimAt(index: number, instant: number): Motion {
    this.instant = instant;
    this.isAiming = true;
    return this.load(index);
  }

  private load(index: number): Motion {
    const { sim } = this;
    const motion = this.loadPose(index);
    if (!this.isAiming || !(sim.store.flags[index] & OWN_AIM)) return motion;
    const rules = AimRules.of(sim.store.sheets[index]);
    for (let at = 0; at < rules.length; at++) rules[at](sim, index, this.instant, motion);
    return motion;
  }

  private loadPose(index: number): Motion {
    const { sim, motion } = this;
    if (sim.store.flags[index] & MOUNTED) {
      const rider = sim.entities.handle(index);
      const parent = parentOf(rider);
      if (parent && sim.rig) return sim.rig.carry(this.load(parent.index), rider);
    }
    motion.load(sim.store.columns, index).seconds = this.instant - sim.poseInstant;
    if (this.isAiming && sim.store.flags[index] & KINEMATIC) sim.sweeper?.aim(index, motion);
    if (motion.seconds === 0) return motion;
    motion.coast();
    if (!(sim.store.flags[index] & CURVED)) return motion;
    if (motion.seconds > 0) this.followCurve(index);
    else if (sim.store.flags[index] & BODY) this.retrace(index);
    return motion;
  }

  /** A body that has flown its curve through the pass has left a trail. */
  private retrace(index: number): void {
    const { sim, instant } = this;
    const trail = sim.use(Targets).trails.get(sim.entities.handle(index));
    if (!trail?.length) return;
    const { position, velocity } = this.motion;
    let at = 0;
    while (instant > trail[at + LEG_END] && at + CHORD_LENGTH < trail.length) at += CHORD_LENGTH;
    velocity.x = trail[at + LEG_VELOCITY];
    velocity.y = trail[at + LEG_VELOCITY + 1];
    velocity.z = trail[at + LEG_VELOCITY + 2];
    position.x = trail[at] + velocity.x * instant;
    position.y = trail[at + 1] + velocity.y * instant;
    position.z = trail[at + 2] + velocity.z * instant;
  }

  private followCurve(index: number): void {
    const { path, motion } = this;
    path.load(index);
    path.model.prepare();
    path.time = this.sim.poseInstant;
    path.coastTo(this.instant);
    motion.position.copy(path.position);
    motion.velocity.copy(path.velocity);
  }
}
