import type { PartInput } from "../../damage/part-defs.ts";
import { LIMITS } from "../../schema/limits.ts";
import { quote } from "../../schema/problems.ts";
import { type Forward, facingOf, frameOf } from "../frame.ts";
import type { Matrix } from "../matrix.ts";
import { boneParts } from "./bone-parts.ts";
import { meshParts } from "./mesh-parts.ts";
import { type MeshNode, type Surface, vertexOf } from "./model.ts";

export interface HullOptions {
  /** The way that the model faces in its own axes, as for `follow`. */
  forward?: Forward;
  /** Of each part; 10 unless given. A hull fitted to bones takes none. */
  maxHp?: number;
  /** Fits a character: a part for each big bone of its skin, with one pool of HP, which is Health's. */
  bones?: boolean;
}

/** The props of `Parts`. */
export interface Hull {
  shared?: boolean;
  defs: PartInput[];
}

const isSound = (surface: Surface): boolean =>
  surface.corners.every((vertex) => vertexOf(surface, vertex).length() < LIMITS.magnitude);

/** Parts, small to big, in the frame of the model whose own matrix is `root`. */
export function fitHull(all: readonly MeshNode[], root: Matrix, { forward, maxHp, bones }: HullOptions): Hull {
  if (maxHp !== undefined) {
    if (bones) throw new TypeError("A hull fitted to bones takes no maxHp: give the character's HP in its Health.");
    if (!(Number.isFinite(maxHp) && maxHp > 0)) throw new RangeError(`maxHp must be above 0, not ${quote(maxHp)}.`);
  }
  const hull = frameOf(root, facingOf(forward));
  const nodes = all.filter(({ surfaces }) => surfaces.some(({ corners }) => corners.length > 0));
  if (nodes.length === 0) throw new Error("The model has no meshes.");
  const broken = nodes.find(({ surfaces }) => !surfaces.every(isSound));
  if (broken) throw new Error(`The mesh ${quote(broken.name)} has a vertex that is not a number.`);
  return bones ? { shared: true, defs: boneParts(nodes, hull) } : { defs: meshParts(nodes, hull, maxHp ?? 10) };
}
