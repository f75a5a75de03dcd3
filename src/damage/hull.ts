import type { Vec3 } from "../math/vector.ts";
import type { Collider } from "../space/contact.ts";
import { Shape } from "../space/shape.ts";
import type { Sheet } from "../world/sheet.ts";
import type { Simulation } from "../world/simulation.ts";
import { HealthComponent } from "./health.ts";
import { type PartDef, shapeOf } from "./part-defs.ts";
import { placeShape } from "./part-poses.ts";
import { type Parts, PartsComponent } from "./parts.ts";

type Geometry = Pick<Collider, "shapes" | "reach">;

/** Ships that share a table share its shapes, and a write to some other component does not rebuild them. */
class Geometries {
  private readonly known = new WeakMap<readonly PartDef[], Geometry>();
  private readonly shapes = new WeakMap<PartDef, Shape>();

  of(defs: readonly PartDef[]): Geometry {
    let geometry = this.known.get(defs);
    if (!geometry) {
      const shapes = defs.map((def) => this.shapeOf(def));
      geometry = { shapes, reach: Math.max(0, ...shapes.map((shape) => shape.reach())) };
      this.known.set(defs, geometry);
    }
    return geometry;
  }

  private shapeOf(def: PartDef): Shape {
    if (!this.shapes.has(def)) this.shapes.set(def, shapeOf(def));
    return this.shapes.get(def) as Shape;
  }
}

export function hullWith(sim: Simulation, defs: readonly PartDef[], hp: readonly number[]): Collider {
  const { shapes, reach } = sim.use(Geometries).of(defs);
  return { isWall: false, shapes, hp, reach, isEndless: false };
}

/** New shapes each time, since history keeps the old. */
function posed(rest: Collider, { poses }: Parts): Collider {
  if (poses === undefined) return rest;
  let reach = 0;
  const shapes = rest.shapes.map((shape, part) => placeShape(shape, poses, part));
  for (let part = 0; part < shapes.length; part++) reach = Math.max(reach, shapes[part].reach());
  return { ...rest, shapes, reach };
}

/** What an entity with Health offers to be hit: its parts, else its sphere, else nothing. */
export function hullOf(sheet: Sheet, sim: Simulation): Collider {
  const parts = sheet.find(PartsComponent);
  const { hp, radius } = sheet.find(HealthComponent) ?? HealthComponent.defaults;
  if (parts)
    return posed(hullWith(sim, parts.defs, parts.shared && hp === 0 ? parts.hp.map(() => 0) : parts.hp), parts);
  const shapes = hp > 0 && radius > 0 ? [Shape.capsule(radius, 0)] : [];
  return { isWall: false, shapes, hp: undefined, reach: radius, isEndless: false };
}

/** Where to aim, in a hull's frame: its origin while a living part surrounds that, else the nearest one's centre. */
export function aimPointOf({ shapes, hp }: Collider, out: Vec3): Vec3 {
  let nearest = -1;
  let least = Number.POSITIVE_INFINITY;
  for (let part = 0; part < shapes.length && least >= 0; part++) {
    const distance = hp?.[part] === 0 ? least : shapes[part].distanceTo(out.set(0, 0, 0));
    if (distance >= least) continue;
    nearest = part;
    least = distance;
  }
  return nearest < 0 || least < 0 ? out.set(0, 0, 0) : out.copy(shapes[nearest].center);
}
