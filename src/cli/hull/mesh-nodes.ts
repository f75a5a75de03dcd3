// From a glTF document to the posed triangles of each mesh node.
import {
  type Accessor,
  type Document,
  MathUtils,
  type mat4,
  type Node,
  Primitive,
  type Root,
  type vec3,
  type vec4,
} from "@gltf-transform/core";
import type { InstancedMesh } from "@gltf-transform/extensions";
import { type Influences, type Joint, jointMaker, type MeshNode, type Surface } from "../../hosts/fitting/model.ts";
import { IDENTITY, type Matrix, product, transformPoint } from "../../hosts/matrix.ts";
import { Vec3 } from "../../math/vector.ts";
import { inOrder, type Topology, triangleList } from "../../render/geometry/topology.ts";
import { damaged } from "./gltf-file.ts";

/** The other modes are points and lines. */
const TOPOLOGIES: Record<number, Topology | undefined> = {
  [Primitive.Mode.TRIANGLES]: "list",
  [Primitive.Mode.TRIANGLE_STRIP]: "strip",
  [Primitive.Mode.TRIANGLE_FAN]: "fan",
};

function valuesOf(accessor: Accessor): number[] {
  const values: number[] = [];
  for (let at = 0; at < accessor.getCount(); at++) values.push(...accessor.getElement(at, []));
  return values;
}

/** A node's own morph weights come before its mesh's. */
function morphed(position: Accessor, primitive: Primitive, node: Node): number[] {
  const positions = valuesOf(position);
  const weights = node.getWeights().length > 0 ? node.getWeights() : (node.getMesh()?.getWeights() ?? []);
  for (const [which, target] of primitive.listTargets().entries()) {
    const shifts = target.getAttribute("POSITION");
    if (!shifts || !weights[which]) continue;
    for (const [at, shift] of valuesOf(shifts).entries()) positions[at] += weights[which] * shift;
  }
  return positions;
}

function influencesOf(primitive: Primitive): Influences[] {
  const sets: Influences[] = [];
  const read = (name: string) => valuesOf(primitive.getAttribute(`${name}_${sets.length}`) as Accessor);
  while (primitive.getAttribute(`JOINTS_${sets.length}`))
    sets.push({ joints: read("JOINTS"), weights: read("WEIGHTS") });
  return sets;
}

/** Each vertex as its joints now place it. */
function skinned(positions: number[], influences: Influences[], matrices: Matrix[]): number[] {
  const posed = positions.map(() => 0);
  const totals = new Float64Array(positions.length / 3);
  const point = new Vec3();
  for (const { joints, weights } of influences) {
    for (let slot = 0; slot < weights.length; slot++) {
      if (weights[slot] === 0) continue;
      const at = 3 * (slot >> 2);
      transformPoint(point.set(positions[at], positions[at + 1], positions[at + 2]), matrices[joints[slot]]);
      for (const [axis, value] of point.toTriple().entries()) posed[at + axis] += weights[slot] * value;
      totals[slot >> 2] += weights[slot];
    }
  }
  // Compression leaves weights that do not quite sum to 1.
  return posed.map((value, at) => value / (totals[Math.floor(at / 3)] || 1));
}

/** The place of each copy that EXT_mesh_gpu_instancing makes, or the node's own. */
function copiesOf(node: Node, place: Matrix): Matrix[] {
  const batch = node.getExtension<InstancedMesh>("EXT_mesh_gpu_instancing");
  if (!batch) return [place];
  return Array.from({ length: batch.listAttributes()[0]?.getCount() ?? 0 }, (_, at) => {
    const read = <Value extends number[]>(name: string, value: Value): Value =>
      batch.getAttribute(name)?.getElement(at, value) ?? value;
    const [move, turn] = [read<vec3>("TRANSLATION", [0, 0, 0]), read<vec4>("ROTATION", [0, 0, 0, 1])];
    return product(place, MathUtils.compose(move, turn, read<vec3>("SCALE", [1, 1, 1]), Array(16) as mat4));
  });
}

function surfacesOf(node: Node, primitive: Primitive, jointOf: (node: Node) => Joint): Surface[] {
  const [position, topology] = [primitive.getAttribute("POSITION"), TOPOLOGIES[primitive.getMode()]];
  if (!position || !topology) return [];
  const positions = morphed(position, primitive, node);
  const corners = triangleList(topology, primitive.getIndices()?.getArray() ?? inOrder(position.getCount()));
  const [skin, influences] = [node.getSkin(), influencesOf(primitive)];
  if (!skin || influences.length === 0) {
    return copiesOf(node, jointOf(node).matrix).map((matrix) => ({ positions, corners, matrix }));
  }
  // Its joints alone place a skinned mesh; its own node does not.
  const joints = skin.listJoints().map(jointOf);
  const binds = skin.getInverseBindMatrices();
  const matrices = joints.map(({ matrix }, at) => product(matrix, binds?.getElement(at, []) ?? IDENTITY));
  return [
    { positions: skinned(positions, influences, matrices), corners, matrix: IDENTITY, skin: { joints, influences } },
  ];
}

/** The nodes of the model's scene, parents first. */
function nodesIn(root: Root): Set<Node> {
  const scene = root.getDefaultScene() ?? root.listScenes()[0];
  const nodes = new Set(scene?.listChildren() ?? root.listNodes().filter((node) => !node.getParentNode()));
  for (const node of nodes) for (const child of node.listChildren()) nodes.add(child);
  return nodes;
}

export function meshNodesOf(document: Document, scale: number): MeshNode[] {
  const scaling = [scale, 0, 0, 0, 0, scale, 0, 0, 0, 0, scale, 0, 0, 0, 0, 1];
  const jointOf: (node: Node) => Joint = jointMaker<Node>((node) => {
    const parent = node.getParentNode();
    const matrix = product(parent ? jointOf(parent).matrix : scaling, node.getMatrix());
    return { name: String(node.getName()), parent, matrix };
  });
  try {
    return [...nodesIn(document.getRoot())].flatMap((node) => {
      const mesh = node.getMesh();
      const surfaces = mesh?.listPrimitives().flatMap((primitive) => surfacesOf(node, primitive, jointOf));
      return mesh && surfaces ? [{ name: String(node.getName() || mesh.getName()), surfaces }] : [];
    });
  } catch (cause) {
    throw damaged(cause);
  }
}
