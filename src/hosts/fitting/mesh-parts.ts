import type { PartInput } from "../../damage/part-defs.ts";
import { Vec3 } from "../../math/vector.ts";
import { LIMITS } from "../../schema/limits.ts";
import { Frame, frameOf } from "../frame.ts";
import { type MeshNode, vertexOf } from "./model.ts";
import { THINNEST_HALF, tidy, tidyTurn, tidyVector } from "./rounding.ts";

interface Box {
  readonly frame: Frame;
  readonly half: Vec3;
  readonly volume: number;
}

/** A box is turned only if that leaves at most this share of its volume. */
const WORTH_TURNING = 0.95;

/** The least box around a node that lies along the given axes. */
function boxAround({ surfaces }: MeshNode, axes: Frame): Box {
  const low = new Vec3().set(Infinity, Infinity, Infinity);
  const high = new Vec3().copy(low).scale(-1);
  const point = new Vec3();
  for (const surface of surfaces) {
    for (const vertex of surface.corners) {
      const { x, y, z } = axes.pointInside(vertexOf(surface, vertex, point));
      low.set(Math.min(low.x, x), Math.min(low.y, y), Math.min(low.z, z));
      high.set(Math.max(high.x, x), Math.max(high.y, y), Math.max(high.z, z));
    }
  }
  const [x, y, z] = high.toTriple().map((most, axis) => Math.max(THINNEST_HALF, (most - low.toTriple()[axis]) / 2));
  const frame = axes.outside(new Frame(low.add(high).scale(0.5)));
  return { frame, half: new Vec3().set(x, y, z), volume: x * y * z };
}

function fitBox(node: MeshNode, hull: Frame): { volume: number; fit: Partial<PartInput> } {
  const square = boxAround(node, hull);
  const turned = boxAround(node, frameOf(node.surfaces[0].matrix));
  const box = turned.volume < WORTH_TURNING * square.volume ? turned : square;
  const { origin, turn } = hull.inside(box.frame);
  const q = box === turned && { q: tidyTurn(turn) };
  const fit = { center: tidyVector(origin), halfExtents: tidyVector(box.half), ...q };
  return { volume: box.half.toTriple().reduce((volume, half) => volume * tidy(half), 1), fit };
}

/** A node keeps its own name unless an earlier one has it. */
function uniqueNames(nodes: readonly MeshNode[]): string[] {
  const given = nodes.map(({ name }) => name || "part");
  const taken = new Set(given);
  return given.map((name, at) => {
    if (given.indexOf(name) === at) return name;
    let count = 2;
    while (taken.has(`${name}-${count}`)) count++;
    taken.add(`${name}-${count}`);
    return `${name}-${count}`;
  });
}

/** A box for each node, small to big. The biggest is critical. */
export function meshParts(nodes: readonly MeshNode[], hull: Frame, maxHp: number): PartInput[] {
  if (nodes.length > LIMITS.partsInHull) {
    throw new Error(`The model has ${nodes.length} meshes, past the limit of ${LIMITS.partsInHull} parts in a hull.`);
  }
  const names = uniqueNames(nodes);
  return nodes
    .map((node, at) => ({ name: names[at], meshSuffixes: node.name ? [node.name] : [], ...fitBox(node, hull) }))
    .sort((a, b) => a.volume - b.volume)
    .map(({ name, fit, meshSuffixes }, at) => ({
      name,
      ...fit,
      maxHp,
      critical: at === nodes.length - 1,
      meshSuffixes,
    }));
}
