import type { Vec3 } from "../math/vector.ts";
import type { Collider } from "../space/collider.ts";
import type { Shape } from "../space/shape.ts";

function volumeOf({ isBox, half, radius }: Shape): number {
  return isBox ? 8 * half.x * half.y * half.z : Math.PI * radius * radius * (2 * half.y + (4 / 3) * radius);
}

/** Where to aim, in a hull's frame: its origin while a living part is there, else the centre of its biggest part. */
export function aimPointOf({ shapes, hp }: Collider, out: Vec3): Vec3 {
  let biggest: Shape | undefined;
  for (let part = 0; part < shapes.length; part++) {
    if (hp?.[part] === 0) continue;
    const shape = shapes[part];
    if (shape.distanceTo(out.set(0, 0, 0)) < 0) return out.set(0, 0, 0);
    if (biggest === undefined || volumeOf(shape) > volumeOf(biggest)) biggest = shape;
  }
  return biggest ? out.copy(biggest.center) : out.set(0, 0, 0);
}
