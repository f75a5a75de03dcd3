import { Vec3 } from "../../math/vector.ts";
import { invert, type Matrix, transformDirection, transformPoint } from "../matrix.ts";
import type { BallSweep } from "./ball-sweep.ts";

/** Bounds kept as 32-bit floats may fall short of their triangles by this share. */
const ROUNDING = 1e-6;

/** The space that a sweep covers, in one mesh's own axes, for passing over boxes that it cannot touch. */
export class Corridor {
  private readonly inverse = new Float64Array(16);
  private readonly from = new Vec3();
  private readonly travel = new Vec3();
  private readonly margin = new Vec3();
  private enter = 0;
  private leave = 0;

  constructor(private readonly sweep: BallSweep) {}

  /** Returns false for a mesh that is scaled to nothing. */
  moveInto(matrix: Matrix): boolean {
    const { inverse, sweep } = this;
    if (!invert(inverse, matrix)) return false;
    transformPoint(this.from.copy(sweep.from), inverse);
    transformDirection(this.travel.copy(sweep.travel), inverse);
    this.margin.set(this.stretch(0), this.stretch(1), this.stretch(2)).scale(sweep.radius);
    return true;
  }

  /** Whether the sweep passes through a box before its first touch so far. */
  crosses(minX: number, minY: number, minZ: number, maxX: number, maxY: number, maxZ: number): boolean {
    const { from, travel, margin } = this;
    this.enter = 0;
    this.leave = Math.min(1, this.sweep.fraction);
    return (
      this.clip(from.x, travel.x, minX, maxX, margin.x) &&
      this.clip(from.y, travel.y, minY, maxY, margin.y) &&
      this.clip(from.z, travel.z, minZ, maxZ, margin.z)
    );
  }

  /** How far a ball of radius 1 reaches along one of the mesh's axes. */
  private stretch(axis: number): number {
    const m = this.inverse;
    return Math.sqrt(m[axis] * m[axis] + m[4 + axis] * m[4 + axis] + m[8 + axis] * m[8 + axis]);
  }

  private clip(from: number, travel: number, min: number, max: number, margin: number): boolean {
    const padding = margin + ROUNDING * (Math.abs(min) + Math.abs(max));
    const low = min - padding - from;
    const high = max + padding - from;
    if (travel === 0) return low <= 0 && high >= 0;
    this.enter = Math.max(this.enter, (travel > 0 ? low : high) / travel);
    this.leave = Math.min(this.leave, (travel > 0 ? high : low) / travel);
    return this.enter <= this.leave;
  }
}
