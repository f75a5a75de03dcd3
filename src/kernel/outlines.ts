import { Vec3 } from "../math/vector.ts";
import type { Shape } from "../space/shape.ts";
import type { Targets } from "../space/targets.ts";
import { ROUND } from "../world/flags.ts";
import { BOX_LENGTH, OUTLINE_LENGTH } from "./abi.ts";

const NO_SHAPES: readonly Shape[] = [];

/** A box around each shape of each target, for the kernel to reject by. They are laid again only after a change. */
export class Outlines {
  outlines = new Int32Array(OUTLINE_LENGTH);
  boxes = new Float64Array(BOX_LENGTH);
  private readonly laid: (readonly Shape[])[] = [];
  private version = -1;
  private readonly axis = new Vec3();

  update({ count, indexes, colliders, version }: Targets, flags: Int32Array): void {
    if (version === this.version) return;
    this.version = version;
    const { laid } = this;
    if (this.outlines.length < count * OUTLINE_LENGTH) {
      this.outlines = new Int32Array(2 * count * OUTLINE_LENGTH);
      laid.length = 0;
    }
    const { outlines } = this;
    let box = 0;
    for (let target = 0, at = 0; target < count; target++, at += OUTLINE_LENGTH) {
      // A round that is itself a target may be turned while the kernel is at work.
      const shapes = flags[indexes[target]] & ROUND ? NO_SHAPES : colliders[target].shapes;
      outlines[at] = indexes[target];
      if (target >= laid.length || laid[target] !== shapes || outlines[at + 1] !== box) {
        laid[target] = shapes;
        outlines[at + 1] = box;
        outlines[at + 2] = box + shapes.length;
        for (let nth = 0; nth < shapes.length; nth++) this.lay(shapes[nth], (box + nth) * BOX_LENGTH);
      }
      box = outlines[at + 2];
    }
    if (laid.length > count) laid.length = count;
  }

  private lay({ center, half, radius, orientation }: Shape, at: number): void {
    if (at === this.boxes.length) {
      const boxes = new Float64Array(2 * at);
      boxes.set(this.boxes);
      this.boxes = boxes;
    }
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
