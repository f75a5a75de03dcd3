import { Vec3 } from "../../math/vector.ts";
import { inOrder } from "../../render/geometry/topology.ts";
import type { Corridor } from "./corridor.ts";
import type { Triangles, TriangleVisitor } from "./mesh-raycast.ts";

const LEAF_SIZE = 6;

interface Branch {
  /** The least x, y and z, and then the greatest. */
  readonly box: readonly number[];
  readonly first: number;
  readonly end: number;
  readonly halves?: readonly [Branch, Branch];
}

/** Nested boxes around a mesh's triangles, for meshes whose library keeps none. */
export class TriangleTree implements Triangles {
  private readonly order: Uint32Array;
  private readonly root: Branch;
  private readonly a = new Vec3();
  private readonly b = new Vec3();
  private readonly c = new Vec3();

  constructor(
    private readonly positions: ArrayLike<number>,
    private readonly corners: Uint32Array,
  ) {
    this.order = inOrder(corners.length / 3);
    this.root = this.grow(0, this.order.length);
  }

  search(corridor: Corridor, visit: TriangleVisitor, branch = this.root): void {
    const { box, halves } = branch;
    if (!corridor.crosses(box[0], box[1], box[2], box[3], box[4], box[5])) return;
    if (halves) {
      this.search(corridor, visit, halves[0]);
      this.search(corridor, visit, halves[1]);
      return;
    }
    for (let at = branch.first; at < branch.end; at++) {
      visit(this.corner(this.a, at, 0), this.corner(this.b, at, 1), this.corner(this.c, at, 2));
    }
  }

  private coordinate(at: number, corner: number, axis: number): number {
    return this.positions[3 * this.corners[3 * this.order[at] + corner] + axis];
  }

  private corner(out: Vec3, at: number, corner: number): Vec3 {
    return out.set(this.coordinate(at, corner, 0), this.coordinate(at, corner, 1), this.coordinate(at, corner, 2));
  }

  private grow(first: number, end: number): Branch {
    const box = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];
    for (let at = first; at < end; at++) {
      for (let corner = 0; corner < 3; corner++) {
        for (let axis = 0; axis < 3; axis++) {
          const value = this.coordinate(at, corner, axis);
          if (value < box[axis]) box[axis] = value;
          if (value > box[axis + 3]) box[axis + 3] = value;
        }
      }
    }
    if (end - first <= LEAF_SIZE) return { box, first, end, halves: undefined };
    const sizes = [0, 1, 2].map((axis) => box[axis + 3] - box[axis]);
    const middle = this.split(first, end, Math.max(0, sizes.indexOf(Math.max(...sizes))));
    return { box, first, end, halves: [this.grow(first, middle), this.grow(middle, end)] };
  }

  /** Moves the triangles that lie before the mean to the front, and returns where the others begin. */
  private split(first: number, end: number, axis: number): number {
    const { order } = this;
    const place = (at: number): number =>
      this.coordinate(at, 0, axis) + this.coordinate(at, 1, axis) + this.coordinate(at, 2, axis);
    let mean = 0;
    for (let at = first; at < end; at++) mean += place(at) / (end - first);
    let middle = first;
    for (let at = first; at < end; at++) {
      if (!(place(at) < mean)) continue;
      const moved = order[at];
      order[at] = order[middle];
      order[middle++] = moved;
    }
    return middle > first && middle < end ? middle : (first + end) >> 1;
  }
}
