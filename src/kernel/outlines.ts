import { grown } from "../math/arrays.ts";
import { Vec3 } from "../math/vector.ts";
import type { Collider } from "../space/collider.ts";
import type { Shape } from "../space/shape.ts";
import type { Targets } from "../space/targets.ts";
import { CURVED, ROUND } from "../world/flags.ts";
import { BOX_LENGTH, OUTLINE_LENGTH } from "./abi.ts";

/** A box around each shape of each target, for the kernel to reject by. They are laid again only after a change. */
export class Outlines {
  outlines = new Int32Array(OUTLINE_LENGTH);
  boxes = new Float64Array(BOX_LENGTH);
  private readonly laid: Collider[] = [];
  private boxCount = 0;
  /** Boxes that rows have left behind. */
  private waste = 0;
  private version = -1;
  private readonly axis = new Vec3();

  update({ grid: { rows }, indexes, colliders, version }: Targets, flags: Int32Array): void {
    if (version === this.version) return;
    this.version = version;
    const { laid } = this;
    if (this.outlines.length < rows * OUTLINE_LENGTH) this.outlines = grown(this.outlines, 2 * rows * OUTLINE_LENGTH);
    const { outlines } = this;
    if (2 * this.waste > this.boxCount || laid.length > rows) {
      laid.length = this.boxCount = this.waste = 0;
      outlines.fill(0);
    }
    for (let row = 0, at = 0; row < rows; row++, at += OUTLINE_LENGTH) {
      if (laid[row] === colliders[row] && outlines[at] === indexes[row]) continue;
      laid[row] = colliders[row];
      outlines[at] = indexes[row];
      const { shapes, reach } = colliders[row];
      // A round may be turned while the kernel is at work, a curve leaves its leg, and a ball needs no second test.
      const hasBoxes = !(flags[indexes[row]] & (ROUND | CURVED)) && shapes[0]?.radius !== reach;
      const count = hasBoxes ? shapes.length : 0;
      if (outlines[at + 2] - outlines[at + 1] !== count) {
        this.waste += outlines[at + 2] - outlines[at + 1];
        outlines[at + 1] = this.boxCount;
        outlines[at + 2] = this.boxCount += count;
      }
      for (let nth = 0; nth < count; nth++) this.lay(shapes[nth], (outlines[at + 1] + nth) * BOX_LENGTH);
    }
  }

  private lay({ center, half, radius, orientation }: Shape, at: number): void {
    if (at === this.boxes.length) this.boxes = grown(this.boxes, 2 * at);
    const { boxes, axis } = this;
    boxes[at] = center.x;
    boxes[at + 1] = center.y;
    boxes[at + 2] = center.z;
    boxes[at + 3] = boxes[at + 4] = boxes[at + 5] = radius;
    for (let edge = 0; edge < 3; edge++) {
      axis.x = edge === 0 ? half.x : 0;
      axis.y = edge === 1 ? half.y : 0;
      axis.z = edge === 2 ? half.z : 0;
      orientation?.rotate(axis);
      boxes[at + 3] += Math.abs(axis.x);
      boxes[at + 4] += Math.abs(axis.y);
      boxes[at + 5] += Math.abs(axis.z);
    }
  }
}
