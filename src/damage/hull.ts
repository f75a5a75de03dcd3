import type { Collider } from "../space/collider.ts";
import { Shape } from "../space/shape.ts";
import type { Simulation } from "../world/simulation.ts";
import { type PartDef, shapeOf } from "./part-defs.ts";
import { placeShape } from "./part-poses.ts";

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

/** A crowd of equal spheres shares one collider. */
class Spheres {
  private last: Collider | undefined = undefined;

  of(radius: number, isWreckage: boolean): Collider {
    if (this.last?.reach !== radius || this.last.isWreckage !== isWreckage) {
      const parts = [{ name: isWreckage ? "debris" : "body" }];
      const shapes = radius > 0 ? [Shape.capsule(radius, 0)] : [];
      this.last = { isWall: false, shapes, parts, hp: undefined, reach: radius, isEndless: false, isWreckage };
    }
    return this.last;
  }
}

export function hullWith(sim: Simulation, defs: readonly PartDef[], hp: readonly number[]): Collider {
  const { shapes, reach } = sim.use(Geometries).of(defs);
  return { isWall: false, shapes, parts: defs, hp, reach, isEndless: false, isWreckage: false };
}

/** New shapes each time, since history keeps the old. */
export function posed(rest: Collider, poses: readonly number[] | undefined): Collider {
  if (poses === undefined) return rest;
  let reach = 0;
  const shapes = rest.shapes.map((shape, part) => placeShape(shape, poses, part));
  for (let part = 0; part < shapes.length; part++) reach = Math.max(reach, shapes[part].reach());
  return { ...rest, shapes, reach };
}

export const sphereWith = (sim: Simulation, radius: number, isWreckage: boolean): Collider =>
  sim.use(Spheres).of(radius, isWreckage);
