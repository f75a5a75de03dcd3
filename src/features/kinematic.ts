import { grown } from "../math/arrays.ts";
import { Quat, rotationBetween } from "../math/quaternion.ts";
import type { Vec3 } from "../math/vector.ts";
import { LIMITS } from "../schema/limits.ts";
import { define } from "../world/definition.ts";
import { KINEMATIC, POSED_IN_STEP, SPINS } from "../world/flags.ts";
import { Motion, saveSpin } from "../world/motion.ts";
import { Population } from "../world/population.ts";
import { Velocity6DOFComponent } from "../world/pose.ts";
import { POSE_LENGTH } from "../world/read-poses.ts";
import type { Simulation } from "../world/simulation.ts";
import { POSE_COLUMNS } from "../world/store.ts";
import type { Sweeper } from "../world/sweeper.ts";
import type { CoreSystem } from "../world/system.ts";
import { STEP_EDGE } from "../world/timing.ts";

/** How far the sweep has come. Under `advance` that trails the game's pose by the part of a step carried over. */
const SWEPT_COLUMNS = ["sweptX", "sweptY", "sweptZ", "sweptQx", "sweptQy", "sweptQz", "sweptQw"] as const;

/** The game writes its pose, and each step sweeps it there from the last. Its velocity follows from that move. */
export const KinematicComponent = define({
  name: "Kinematic",
  fields: {},
  columns: Object.fromEntries(SWEPT_COLUMNS.map((name) => [name, "private" as const])),
  requires: [Velocity6DOFComponent],
  controls: "motion",
  traits: KINEMATIC,
  systems: (): CoreSystem[] => [KinematicSystem, KinematicHandBackSystem],
  install(sim): void {
    sim.sweeper = sim.use(Kinematics);
  },
  onEnter: (sim, index): void => sim.use(Kinematics).settle(index),
});

class Kinematics implements Sweeper {
  /** Whether the columns hold the swept poses, as they do for most of a pass. */
  private isRewound = false;
  /** The game's poses by index, set aside for that time. */
  private written = new Float64Array(0);
  /** By index, 1 for each that is to be at its pose by the end of this step, and not of the frame. */
  private hurried = new Int32Array(0);
  private readonly sim: Simulation;
  private readonly population: Population;
  private readonly motion = new Motion();
  private readonly goal = new Quat();

  constructor(sim: Simulation) {
    this.sim = sim;
    this.population = new Population(sim, KINEMATIC);
  }

  settle(index: number): void {
    const { columns, extraColumns } = this.sim.store;
    const written = this.reserve();
    this.sim.store.flags[index] &= ~POSED_IN_STEP;
    this.hurried[index] = 0;
    for (let at = 0; at < POSE_LENGTH; at++) {
      extraColumns[SWEPT_COLUMNS[at]][index] = written[index * POSE_LENGTH + at] = columns[POSE_COLUMNS[at]][index];
    }
  }

  aim(index: number, motion: Motion): void {
    const { written } = this;
    const at = index * POSE_LENGTH;
    if (this.isRewound)
      motion.orientation.set(written[at + 3], written[at + 4], written[at + 5], written[at + 6]).normalize();
    motion.spin.x = motion.spin.y = motion.spin.z = 0;
  }

  skip(share: number): void {
    if (this.isAnyBehind()) this.sim.act(() => this.jump(share), ["jump", share]);
  }

  private isAnyBehind(): boolean {
    const { columns, extraColumns } = this.sim.store;
    const count = this.population.list();
    const indexes = this.population.indexes.subarray(0, count);
    return POSE_COLUMNS.some((name, at) =>
      indexes.some((index) => columns[name][index] !== extraColumns[SWEPT_COLUMNS[at]][index]),
    );
  }

  jump(share: number): void {
    const { columns, extraColumns } = this.sim.store;
    const { sweptX, sweptY, sweptZ } = extraColumns;
    const { motion } = this;
    for (let at = 0, count = this.population.list(); at < count; at++) {
      const index = this.population.indexes[at];
      if (share === 1) {
        this.settle(index);
        continue;
      }
      sweptX[index] += (columns.x[index] - sweptX[index]) * share;
      sweptY[index] += (columns.y[index] - sweptY[index]) * share;
      sweptZ[index] += (columns.z[index] - sweptZ[index]) * share;
      this.findTurn(index);
      motion.seconds = share;
      this.keepTurn(index, motion.coastOrientation().orientation);
    }
  }

  /** Puts each back where the last sweep ended, with the velocity and spin that bring it to the game's pose in time. */
  rewind(): void {
    const { sim } = this;
    const count = this.population.list();
    if (count === 0) return;
    const { indexes } = this.population;
    const written = this.reserve();
    const { time, dt } = sim;
    const { x, y, z, qx, qy, qz, qw, vx, vy, vz, wx, wy, wz, since } = sim.store.columns;
    const { sweptX, sweptY, sweptZ, sweptQx, sweptQy, sweptQz, sweptQw } = sim.store.extraColumns;
    const { flags } = sim.store;
    const { hurried } = this;
    const frameRate = 1 / (dt + sim.stepLeft + sim.frameLeft);
    const stepRate = 1 / (dt + sim.stepLeft);
    for (let nth = 0; nth < count; nth++) {
      const index = indexes[nth];
      const at = index * POSE_LENGTH;
      const seconds = since[index] > time ? Math.max(0, dt - (since[index] - time)) : dt;
      hurried[index] = flags[index] & POSED_IN_STEP ? 1 : 0;
      if (hurried[index] && sim.stepLeft === 0) flags[index] &= ~POSED_IN_STEP;
      const rate = hurried[index] ? stepRate : frameRate;
      written[at] = x[index];
      written[at + 1] = y[index];
      written[at + 2] = z[index];
      written[at + 3] = qx[index];
      written[at + 4] = qy[index];
      written[at + 5] = qz[index];
      written[at + 6] = qw[index];
      vx[index] = (x[index] - sweptX[index]) * rate;
      vy[index] = (y[index] - sweptY[index]) * rate;
      vz[index] = (z[index] - sweptZ[index]) * rate;
      x[index] = sweptX[index];
      y[index] = sweptY[index];
      z[index] = sweptZ[index];
      sweptX[index] += vx[index] * seconds;
      sweptY[index] += vy[index] * seconds;
      sweptZ[index] += vz[index] * seconds;
      if (
        qw[index] !== sweptQw[index] ||
        qy[index] !== sweptQy[index] ||
        qx[index] !== sweptQx[index] ||
        qz[index] !== sweptQz[index]
      ) {
        this.motion.seconds = seconds;
        this.rewindTurn(index);
      } else if (flags[index] & SPINS) {
        wx[index] = wy[index] = wz[index] = 0;
        flags[index] &= ~SPINS;
      }
    }
    this.isRewound = true;
    sim.store.moves++;
  }

  /** Gives the game its poses back, apart from anything that it has written in the meantime. */
  handBack(): void {
    const { sim } = this;
    if (!this.isRewound) return;
    this.isRewound = false;
    const count = this.population.list();
    const endsFrame = sim.stepLeft + sim.frameLeft < STEP_EDGE;
    const { indexes } = this.population;
    const { x, y, z } = sim.store.columns;
    const { sweptX, sweptY, sweptZ } = sim.store.extraColumns;
    const { written } = this;
    const { flags } = sim.store;
    for (let nth = 0; nth < count; nth++) {
      const index = indexes[nth];
      const at = index * POSE_LENGTH;
      const hasArrived = endsFrame || (this.hurried[index] === 1 && sim.stepLeft === 0);
      if (x[index] === sweptX[index]) x[index] = written[at];
      if (y[index] === sweptY[index]) y[index] = written[at + 1];
      if (z[index] === sweptZ[index]) z[index] = written[at + 2];
      if (flags[index] & SPINS) this.handTurnBack(index, hasArrived);
      if (!hasArrived) continue;
      sweptX[index] = written[at];
      sweptY[index] = written[at + 1];
      sweptZ[index] = written[at + 2];
    }
    if (!endsFrame) sim.store.moves++;
  }

  private handTurnBack(index: number, hasArrived: boolean): void {
    const { columns, extraColumns } = this.sim.store;
    const { written } = this;
    const at = index * POSE_LENGTH;
    const { qx, qy, qz, qw } = columns;
    const { sweptQx, sweptQy, sweptQz, sweptQw } = extraColumns;
    if (
      qx[index] === sweptQx[index] &&
      qy[index] === sweptQy[index] &&
      qz[index] === sweptQz[index] &&
      qw[index] === sweptQw[index]
    ) {
      qx[index] = written[at + 3];
      qy[index] = written[at + 4];
      qz[index] = written[at + 5];
      qw[index] = written[at + 6];
    }
    if (hasArrived)
      this.keepTurn(index, this.goal.set(written[at + 3], written[at + 4], written[at + 5], written[at + 6]));
  }

  private rewindTurn(index: number): void {
    const { sim, motion } = this;
    const { columns, flags } = sim.store;
    const { seconds } = motion;
    const angle = this.findTurn(index).length();
    motion.spin.scale(
      1 / Math.max(sim.dt + sim.stepLeft + (this.hurried[index] ? 0 : sim.frameLeft), angle / LIMITS.spin),
    );
    motion.saveOrientation(columns, index);
    saveSpin(motion, sim.store, index);
    flags[index] |= SPINS;
    // The very sums that will move it, so that a write in the meantime can be told from them.
    motion.load(columns, index).seconds = seconds;
    this.keepTurn(index, motion.coastOrientation().orientation);
  }

  /** Loads the swept orientation, and as its spin the rotation from there to the game's. */
  private findTurn(index: number): Vec3 {
    const { columns, extraColumns } = this.sim.store;
    const { sweptQx, sweptQy, sweptQz, sweptQw } = extraColumns;
    const { orientation, spin } = this.motion.load(columns, index);
    this.goal.copy(orientation);
    orientation.x = sweptQx[index];
    orientation.y = sweptQy[index];
    orientation.z = sweptQz[index];
    orientation.w = sweptQw[index];
    return rotationBetween(orientation.normalize(), this.goal, spin);
  }

  private keepTurn(index: number, { x, y, z, w }: Quat): void {
    const { sweptQx, sweptQy, sweptQz, sweptQw } = this.sim.store.extraColumns;
    sweptQx[index] = x;
    sweptQy[index] = y;
    sweptQz[index] = z;
    sweptQw[index] = w;
  }

  private reserve(): Float64Array {
    const length = this.sim.store.flags.length * POSE_LENGTH;
    if (this.written.length < length) {
      this.written = grown(this.written, length);
      this.hurried = grown(this.hurried, length / POSE_LENGTH);
    }
    return this.written;
  }
}

export const KinematicSystem: CoreSystem = {
  name: "Kinematic",
  priority: 87,
  run(sim) {
    if (sim.dt > 0) sim.use(Kinematics).rewind();
  },
};

const KinematicHandBackSystem: CoreSystem = {
  name: "Kinematic",
  priority: 45,
  run: (sim) => sim.use(Kinematics).handBack(),
};
