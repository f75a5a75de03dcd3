import type { PartInput } from "../damage/part-defs.ts";
import { Vec3 } from "../math/vector.ts";
import { LIMITS } from "../schema/limits.ts";
import { quote } from "../schema/problems.ts";
import { type Forward, Frame, facingOf, frameOf } from "./frame.ts";
import { type Matrix, transformPoint } from "./matrix.ts";

export interface HullOptions {
  /** The way that the model faces in its own axes, as for `follow`. */
  forward?: Forward;
  /** Of each part; 10 unless given. */
  maxHp?: number;
}

/** The props of `Parts`. */
export interface Hull {
  defs: PartInput[];
}

/** Vertices, as x, y, z in a row, and the matrix that puts them in the world's axes. */
export interface Cloud {
  readonly positions: ArrayLike<number>;
  /** The vertices in use, where that may not be all of them. */
  readonly indices?: ArrayLike<number> | null;
  readonly matrix: Matrix;
}

export interface MeshNode {
  readonly name: string;
  readonly clouds: readonly Cloud[];
}

interface Box {
  readonly frame: Frame;
  readonly half: Vec3;
  readonly volume: number;
}

/** Gives a flat mesh a volume to be ordered by. */
const THINNEST_HALF = 0.001;
/** A box is turned only if that leaves at most this share of its volume. */
const WORTH_TURNING = 0.95;

const countOf = ({ positions, indices }: Cloud): number => indices?.length ?? positions.length / 3;
const tidy = (value: number): number => Number(value.toFixed(6)) + 0;

/** The least box around a node that lies along the given axes. */
function boxAround({ name, clouds }: MeshNode, axes: Frame): Box {
  const low = new Vec3().set(Infinity, Infinity, Infinity);
  const high = new Vec3().copy(low).scale(-1);
  const point = new Vec3();
  for (const cloud of clouds) {
    const { positions, indices, matrix } = cloud;
    for (let corner = 0; corner < countOf(cloud); corner++) {
      const at = 3 * (indices ? indices[corner] : corner);
      const { x, y, z } = axes.pointInside(
        transformPoint(point.set(positions[at], positions[at + 1], positions[at + 2]), matrix),
      );
      low.set(Math.min(low.x, x), Math.min(low.y, y), Math.min(low.z, z));
      high.set(Math.max(high.x, x), Math.max(high.y, y), Math.max(high.z, z));
    }
  }
  const [x, y, z] = high.toTriple().map((most, axis) => Math.max(THINNEST_HALF, (most - low.toTriple()[axis]) / 2));
  if (!(x + y + z < LIMITS.magnitude)) throw new Error(`The mesh ${quote(name)} has a vertex that is not a number.`);
  const frame = axes.outside(new Frame(low.add(high).scale(0.5)));
  return { frame, half: new Vec3().set(x, y, z), volume: x * y * z };
}

function fitBox(node: MeshNode, hull: Frame): { volume: number; fit: Partial<PartInput> } {
  const square = boxAround(node, hull);
  const turned = boxAround(node, frameOf(node.clouds[0].matrix));
  const box = turned.volume < WORTH_TURNING * square.volume ? turned : square;
  const { origin, turn } = hull.inside(box.frame);
  const q = box === turned && { q: { x: tidy(turn.x), y: tidy(turn.y), z: tidy(turn.z), w: tidy(turn.w) } };
  const fit = { center: origin.toTriple().map(tidy), halfExtents: box.half.toTriple().map(tidy), ...q };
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

/** A box for each node, small to big, in the frame of the model whose own matrix is `root`. The biggest is critical. */
export function fitHull(all: readonly MeshNode[], root: Matrix, { forward, maxHp = 10 }: HullOptions): Hull {
  if (!(Number.isFinite(maxHp) && maxHp > 0)) throw new RangeError(`maxHp must be above 0, not ${quote(maxHp)}.`);
  const hull = frameOf(root, facingOf(forward));
  const nodes = all.filter(({ clouds }) => clouds.some((cloud) => countOf(cloud) > 0));
  if (nodes.length === 0) throw new Error("The model has no meshes.");
  if (nodes.length > LIMITS.partsInHull) {
    throw new Error(`The model has ${nodes.length} meshes, past the limit of ${LIMITS.partsInHull} parts in a hull.`);
  }
  const names = uniqueNames(nodes);
  const defs = nodes
    .map((node, at) => ({ name: names[at], meshSuffixes: node.name ? [node.name] : [], ...fitBox(node, hull) }))
    .sort((a, b) => a.volume - b.volume)
    .map(({ name, fit, meshSuffixes }, at) => ({
      name,
      ...fit,
      maxHp,
      critical: at === nodes.length - 1,
      meshSuffixes,
    }));
  return { defs };
}
