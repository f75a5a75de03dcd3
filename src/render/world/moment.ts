import { falloff, type Range } from "../../features/range.ts";
import { FRESH } from "../../world/flags.ts";
import { POSE_LENGTH, PoseReader } from "../../world/read-poses.ts";
import type { Simulation } from "../../world/simulation.ts";
import { compose, newMatrix } from "../drawing/matrix.ts";

/** The instant being drawn, and one entity as it then stood. Numbers travel in fields, where V8 does not box them. */
export class Moment {
  /** World seconds. */
  now = 0.5;
  /** The entity being visited. */
  index = 0;
  readonly pose = new Float64Array(POSE_LENGTH);
  readonly matrix = newMatrix();
  readonly velocity = new Float64Array(3);
  /** Seconds since it entered play or last bounced. */
  age = 0.5;
  /** What Range has left of its opacity. */
  fade = 0.5;
  private readonly reader: PoseReader;

  constructor(private readonly sim: Simulation) {
    this.reader = new PoseReader(sim);
  }

  begin(alpha: number): void {
    this.reader.lag = (1 - alpha) * this.sim.dt;
    this.now = this.sim.time - this.reader.lag;
  }

  visit(index: number): void {
    const { vx, vy, vz, since } = this.sim.store.columns;
    this.index = index;
    this.reader.write(index, index + 1, this.pose, 0);
    compose(this.matrix, this.pose);
    this.velocity[0] = vx[index];
    this.velocity[1] = vy[index];
    this.velocity[2] = vz[index];
    this.age = this.now - since[index];
  }

  measureFade(index: number, range: Range | undefined): void {
    const { flags, columns } = this.sim.store;
    this.fade = 1;
    if (range === undefined || flags[index] & FRESH) return;
    const x = columns.x[index] - columns.fromX[index];
    const y = columns.y[index] - columns.fromY[index];
    const z = columns.z[index] - columns.fromZ[index];
    this.fade = falloff(range, Math.sqrt(x * x + y * y + z * z), range.endOpacity);
  }
}
