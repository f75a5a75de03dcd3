import { Vec3 } from "../math/vector.ts";
import type { Motion } from "../world/motion.ts";
import type { Collider } from "./collider.ts";
import type { Shape } from "./shape.ts";

/** The live shape of a target whose surface is nearest to a point. */
export class Nearness {
  /** 0 inside, and Infinity if no shape is left. */
  distance = 0;
  part = 0;
  private readonly local = new Vec3();
  private readonly scratch = new Vec3();

  measure(point: Vec3, { shapes, hp }: Collider, pose: Motion): this {
    pose.orientation.unrotate(this.local.copy(point).subtract(pose.position));
    this.distance = Number.POSITIVE_INFINITY;
    for (let part = 0; part < shapes.length; part++) {
      if (hp !== undefined && hp[part] <= 0) continue;
      const distance = Math.max(0, shapes[part].distanceTo(this.scratch.copy(this.local)));
      if (distance >= this.distance) continue;
      this.distance = distance;
      this.part = part;
    }
    return this;
  }
}

/** Moves a point to the nearest one on a shape of a hull that has some pose. */
export function clampTo(shape: Shape, { position, orientation }: Motion, point: Vec3): Vec3 {
  return orientation.rotate(shape.clamp(orientation.unrotate(point.subtract(position)))).add(position);
}
