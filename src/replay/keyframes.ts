import type { World } from "../api/world.ts";

const FIRST_SPACING = 30;
const MOST_BYTES = 64 * 1024 * 1024;

/** Snapshots at evenly spaced steps. When they outgrow their room, every other one goes. */
export class Keyframes {
  private snapshots: Uint8Array[] = [];
  private spacing = FIRST_SPACING;
  private bytes = 0;

  /** Call at each step that is reached, from step 0 on. */
  offer(step: number, world: World): void {
    if (step !== this.snapshots.length * this.spacing) return;
    const snapshot = world.snapshot();
    this.snapshots.push(snapshot);
    this.bytes += snapshot.length;
    if (this.bytes <= MOST_BYTES) return;
    this.snapshots = this.snapshots.filter((_, at) => at % 2 === 0);
    this.spacing *= 2;
    this.bytes = this.snapshots.reduce((total, { length }) => total + length, 0);
  }

  /** The last that is not after a step. */
  before(step: number): { step: number; snapshot: Uint8Array } {
    const at = Math.min(Math.floor(step / this.spacing), this.snapshots.length - 1);
    return { step: at * this.spacing, snapshot: this.snapshots[at] };
  }
}
