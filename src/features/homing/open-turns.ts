import { grown } from "../../math/arrays.ts";
import { Quat } from "../../math/quaternion.ts";
import { Vec3 } from "../../math/vector.ts";
import type { Simulation } from "../../world/simulation.ts";

/** A row is the velocity still to be added, then the round's life and its `since`. */
const ROW_LENGTH = 5;
const LIFE = 3;
const SINCE = 4;

/** The rounds steered in this step, each with the part of its turn that it is given once it has flown. */
export class OpenTurns {
  rows = new Float64Array(0);
  private rounds = new Int32Array(0);
  private count = 0;
  private readonly sim: Simulation;
  private readonly velocity = new Vec3();
  private readonly orientation = new Quat();

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  /** Returns where the round's row begins. */
  open(round: number): number {
    if (this.count === this.rounds.length) {
      this.rounds = grown(this.rounds, 2 * this.count + 64);
      this.rows = grown(this.rows, ROW_LENGTH * this.rounds.length);
    }
    const { rows } = this;
    const { life, since } = this.sim.store.columns;
    const at = ROW_LENGTH * this.count;
    this.rounds[this.count++] = round;
    rows[at] = rows[at + 1] = rows[at + 2] = 0;
    rows[at + LIFE] = life[round];
    rows[at + SINCE] = since[round];
    return at;
  }

  /** Also points each round along its new course. */
  finishAll(): void {
    const { rounds, rows, velocity, orientation } = this;
    const { columns } = this.sim.store;
    const { vx, vy, vz, qx, qy, qz, qw, life, since } = columns;
    for (let nth = 0; nth < this.count; nth++) {
      const round = rounds[nth];
      const at = ROW_LENGTH * nth;

      // A bounce has given it another course.
      if (life[round] !== rows[at + LIFE] || since[round] !== rows[at + SINCE]) continue;
      velocity.x = vx[round] += rows[at];
      velocity.y = vy[round] += rows[at + 1];
      velocity.z = vz[round] += rows[at + 2];
      orientation.fromForward(velocity);
      qx[round] = orientation.x;
      qy[round] = orientation.y;
      qz[round] = orientation.z;
      qw[round] = orientation.w;
    }
    this.count = 0;
  }
}
