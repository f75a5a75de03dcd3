import { Vec3 } from "../../math/vector.ts";
import { inOrder } from "../../render/geometry/topology.ts";
import { BOX, type Corridor } from "./corridor.ts";

const LEAF_SIZE = 2;
/** How many places along an axis are tried for each split. */
const BINS = 12;

/** Is given a triangle's corners, which it may overwrite. */
export type TriangleVisitor = (a: Vec3, b: Vec3, c: Vec3) => void;

function empty(boxes: Float64Array, at: number): void {
  for (let axis = 0; axis < 3; axis++) {
    boxes[at + axis] = Infinity;
    boxes[at + axis + 3] = -Infinity;
  }
}

function include(boxes: Float64Array, at: number, others: Float64Array, other: number): void {
  for (let axis = 0; axis < 3; axis++) {
    if (others[other + axis] < boxes[at + axis]) boxes[at + axis] = others[other + axis];
    if (others[other + axis + 3] > boxes[at + axis + 3]) boxes[at + axis + 3] = others[other + axis + 3];
  }
}

function areaOf(box: Float64Array): number {
  const [x, y, z] = [box[3] - box[0], box[4] - box[1], box[5] - box[2]];
  return x * y + y * z + z * x;
}

/** Chooses splits by the surface area heuristic: a path meets a box about as often as the box is large. */
class Splitter {
  private readonly bins = new Float64Array(BINS * BOX);
  private readonly counts = new Int32Array(BINS);
  private readonly costs = new Float64Array(BINS);
  private readonly box = new Float64Array(BOX);

  constructor(
    private readonly order: Uint32Array,
    private readonly boxes: Float64Array,
  ) {}

  /** Sorts a stretch of `order` into two, and returns where the second begins. */
  split(first: number, end: number): number {
    const { order, boxes, bins, counts, costs, box } = this;
    let best = { cost: Infinity, axis: 0, place: 0 };
    for (let axis = 0; axis < 3; axis++) {
      let [least, most] = [Infinity, -Infinity];
      for (let at = first; at < end; at++) {
        least = Math.min(least, this.middleOf(at, axis));
        most = Math.max(most, this.middleOf(at, axis));
      }
      const width = (most - least) / BINS;
      if (!(width > 0)) continue;
      counts.fill(0);
      for (let bin = 0; bin < BINS; bin++) empty(bins, bin * BOX);
      for (let at = first; at < end; at++) {
        const bin = Math.min(BINS - 1, Math.floor((this.middleOf(at, axis) - least) / width));
        counts[bin]++;
        include(bins, bin * BOX, boxes, order[at] * BOX);
      }
      empty(box, 0);
      for (let bin = 0, count = 0; bin < BINS - 1; bin++) {
        include(box, 0, bins, bin * BOX);
        count += counts[bin];
        costs[bin + 1] = count * areaOf(box);
      }
      empty(box, 0);
      for (let bin = BINS - 1, count = 0; bin > 0; bin--) {
        include(box, 0, bins, bin * BOX);
        count += counts[bin];
        const cost = costs[bin] + count * areaOf(box);
        if (cost < best.cost) best = { cost, axis, place: least + bin * width };
      }
    }
    let middle = first;
    for (let at = first; at < end; at++) {
      if (!(this.middleOf(at, best.axis) < best.place)) continue;
      const moved = order[at];
      order[at] = order[middle];
      order[middle++] = moved;
    }
    return middle > first && middle < end ? middle : (first + end) >> 1;
  }

  private middleOf(at: number, axis: number): number {
    const box = this.order[at] * BOX + axis;
    return this.boxes[box] + this.boxes[box + 3];
  }
}

/** Nested boxes around a mesh's triangles, in its own axes. */
export class TriangleTree {
  /** Goes up whenever the vertices move. */
  version = 0;
  /** Of each node. The root is the first. */
  readonly boxes: Float64Array;
  /** For a leaf, its first triangle in `order` and the one after its last. Otherwise the first of its two halves, and −1. */
  private readonly nodes: Int32Array;
  private readonly order: Uint32Array;
  /** The nodes that a search has yet to open, and the fraction at which it enters each. */
  private readonly waiting: Int32Array;
  private readonly entries: Float64Array;
  private readonly a = new Vec3();
  private readonly b = new Vec3();
  private readonly c = new Vec3();

  constructor(
    private positions: ArrayLike<number>,
    private readonly corners: Uint32Array,
  ) {
    const count = corners.length / 3;
    this.order = inOrder(count);
    const bounds = new Float64Array(count * BOX);
    for (let at = 0; at < count; at++) this.bound(bounds, at * BOX, at, at + 1);
    const splitter = new Splitter(this.order, bounds);
    const nodes = [0, count];
    const depths = [1];
    for (let at = 0; at < nodes.length; at += 2) {
      const [first, end] = [nodes[at], nodes[at + 1]];
      if (end - first <= LEAF_SIZE) continue;
      const middle = splitter.split(first, end);
      nodes[at] = nodes.length / 2;
      nodes[at + 1] = -1;
      nodes.push(first, middle, middle, end);
      depths.push(depths[at / 2] + 1, depths[at / 2] + 1);
    }
    this.waiting = new Int32Array(depths[depths.length - 1] + 1);
    this.entries = new Float64Array(this.waiting.length);
    this.nodes = Int32Array.from(nodes);
    this.boxes = new Float64Array((nodes.length / 2) * BOX);
    this.refit(positions);
  }

  /** Takes new places for the same vertices. */
  refit(positions: ArrayLike<number>): void {
    const { nodes, boxes } = this;
    this.positions = positions;
    this.version++;
    for (let node = nodes.length / 2 - 1; node >= 0; node--) {
      const [first, end] = [nodes[2 * node], nodes[2 * node + 1]];
      this.bound(boxes, node * BOX, first, end);
      if (end >= 0) continue;
      include(boxes, node * BOX, boxes, first * BOX);
      include(boxes, node * BOX, boxes, (first + 1) * BOX);
    }
  }

  /** Visits the triangles that the corridor may touch, the nearer boxes first. The visitor may lower its limit. */
  search(corridor: Corridor, visit: TriangleVisitor): void {
    const { nodes, boxes, waiting, entries } = this;
    const { x: highX, y: highY, z: highZ } = corridor.high;
    const { x: lowX, y: lowY, z: lowZ } = corridor.low;
    const { x: paceX, y: paceY, z: paceZ } = corridor.pace;
    // For each axis, the side of a box that the ball comes to first, and the corner of the ball that touches it.
    const nearX = paceX < 0 ? 3 : 0;
    const nearY = paceY < 0 ? 4 : 1;
    const nearZ = paceZ < 0 ? 5 : 2;
    const leadX = paceX < 0 ? lowX : highX;
    const leadY = paceY < 0 ? lowY : highY;
    const leadZ = paceZ < 0 ? lowZ : highZ;
    const tailX = paceX < 0 ? highX : lowX;
    const tailY = paceY < 0 ? highY : lowY;
    const tailZ = paceZ < 0 ? highZ : lowZ;
    waiting[0] = entries[0] = 0;
    for (let count = 1; count > 0; ) {
      const { limit } = corridor;
      if (entries[--count] > limit) continue;
      const first = nodes[2 * waiting[count]];
      const end = nodes[2 * waiting[count] + 1];
      for (let at = first; at < end; at++) this.meet(corridor, visit, 3 * this.order[at]);
      const before = count;
      for (let half = first; end < 0 && half < first + 2; half++) {
        const box = half * BOX;
        let enter = (boxes[box + nearX] - leadX) * paceX;
        const leave = (boxes[box + 3 - nearX] - tailX) * paceX;
        const enterY = (boxes[box + nearY] - leadY) * paceY;
        const leaveY = (boxes[box + 5 - nearY] - tailY) * paceY;
        const enterZ = (boxes[box + nearZ] - leadZ) * paceZ;
        const leaveZ = (boxes[box + 7 - nearZ] - tailZ) * paceZ;
        // Tests that are added up cost no branches, which a processor could only guess at.
        const misses =
          +(enter > leaveY) |
          +(enter > leaveZ) |
          +(enterY > leave) |
          +(enterY > leaveZ) |
          +(enterZ > leave) |
          +(enterZ > leaveY) |
          +(enter > limit) |
          +(enterY > limit) |
          +(enterZ > limit) |
          +(leave < 0) |
          +(leaveY < 0) |
          +(leaveZ < 0);
        if (misses !== 0) continue;
        if (enterY > enter) enter = enterY;
        if (enterZ > enter) enter = enterZ;
        const isFarther = count > before && enter > entries[before];
        waiting[count] = waiting[before];
        entries[count] = entries[before];
        waiting[isFarther ? before : count] = half;
        entries[isFarther ? before : count] = enter;
        count++;
      }
    }
  }

  private meet(corridor: Corridor, visit: TriangleVisitor, corner: number): void {
    const { a, b, c } = this;
    this.read(a, corner);
    this.read(b, corner + 1);
    this.read(c, corner + 2);
    if (corridor.meetsTriangle(a, b, c)) visit(a, b, c);
  }

  private read(out: Vec3, corner: number): void {
    const { positions } = this;
    const vertex = 3 * this.corners[corner];
    out.x = positions[vertex];
    out.y = positions[vertex + 1];
    out.z = positions[vertex + 2];
  }

  private bound(boxes: Float64Array, box: number, first: number, end: number): void {
    empty(boxes, box);
    for (let at = first; at < end; at++) {
      for (let corner = 0; corner < 3; corner++) {
        const vertex = 3 * this.corners[3 * this.order[at] + corner];
        for (let axis = 0; axis < 3; axis++) {
          const value = this.positions[vertex + axis];
          if (value < boxes[box + axis]) boxes[box + axis] = value;
          if (value > boxes[box + axis + 3]) boxes[box + axis + 3] = value;
        }
      }
    }
  }
}
