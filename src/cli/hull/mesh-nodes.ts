// From glTF's JSON and buffers to the vertices of each mesh node.
import {
  type Accessor,
  type GLTF,
  type JSONDocument,
  Logger,
  MathUtils,
  type Node,
  NodeIO,
  type Primitive,
  type Root,
} from "@gltf-transform/core";
import type { Cloud, MeshNode } from "../../hosts/fit-hull.ts";
import { IDENTITY, type Matrix, product, transformPoint } from "../../hosts/matrix.ts";
import { Vec3 } from "../../math/vector.ts";
import { damaged } from "./gltf-file.ts";

const COMPRESSION = /_(draco_mesh|meshopt)_compression$/;

/** Leaves out all that has no bearing on shape, so that no extension for materials or textures is missed. */
function shapeOnly({ asset, scene, scenes, nodes, meshes, skins, accessors, bufferViews, buffers }: GLTF.IGLTF) {
  return {
    ...{ asset: { ...asset, version: "2.0" }, scene, scenes, skins, accessors, bufferViews, buffers },
    nodes: nodes?.map(({ camera: _, ...node }) => node),
    meshes: meshes?.map((mesh) => ({ ...mesh, primitives: mesh.primitives.map(({ material: _, ...rest }) => rest) })),
  };
}

function checkRanges({ accessors = [], bufferViews = [], buffers = [] }: GLTF.IGLTF): void {
  const isOutside = ({ buffer, byteOffset = 0, byteLength }: GLTF.IBufferView): boolean =>
    !(byteOffset + byteLength <= buffers[buffer].byteLength);
  const isTooLong = ({ bufferView, count }: GLTF.IAccessor): boolean =>
    bufferView !== undefined && !(count <= bufferViews[bufferView].byteLength);
  if (bufferViews.some(isOutside) || accessors.some(isTooLong)) throw new RangeError("data runs past its buffer");
}

/** Every POSITION accessor states its bounds, and they are all that can be read without a decoder. */
function boundsOnly(json: GLTF.IGLTF): GLTF.IGLTF {
  const accessors = json.accessors?.map(({ type, componentType, normalized, min = [], max = [] }) => {
    const decode = (value: number): number =>
      normalized ? MathUtils.decodeNormalizedInt(value, componentType) : value;
    const corner = (bits: number): number[] =>
      [0, 1, 2].map((axis) => decode((bits >> axis) & 1 ? max[axis] : min[axis]));
    return { type, componentType, count: 0, extras: { corners: [0, 1, 2, 3, 4, 5, 6, 7].flatMap(corner) } };
  });
  return { ...json, accessors, bufferViews: [], buffers: [] };
}

function valuesOf(accessor: Accessor): number[] {
  const values: number[] = [];
  for (let at = 0; at < accessor.getCount(); at++) values.push(...accessor.getElement(at, []));
  return values;
}

/** Each vertex as its joints now place it. */
function skinned(positions: number[], primitive: Primitive, joints: Matrix[]): number[] {
  const posed = positions.map(() => 0);
  const point = new Vec3();
  for (let set = 0; primitive.getAttribute(`JOINTS_${set}`); set++) {
    const [which, weights] = ["JOINTS", "WEIGHTS"].map((name) =>
      valuesOf(primitive.getAttribute(`${name}_${set}`) as Accessor),
    );
    for (const [slot, weight] of weights.entries()) {
      if (weight === 0) continue;
      const at = 3 * (slot >> 2);
      transformPoint(point.set(positions[at], positions[at + 1], positions[at + 2]), joints[which[slot]]);
      for (const [axis, value] of point.toTriple().entries()) posed[at + axis] += weight * value;
    }
  }
  return posed;
}

function cloudOf(node: Node, primitive: Primitive, places: Map<Node, Matrix>): Cloud {
  const matrix = places.get(node) as Matrix;
  const position = primitive.getAttribute("POSITION");
  const corners = position?.getExtras().corners as number[] | undefined;
  if (!position || corners) return { positions: corners ?? [], matrix };
  const positions = valuesOf(position);
  const indices = primitive.getIndices()?.getArray();
  const skin = node.getSkin();
  if (!skin || !primitive.getAttribute("JOINTS_0")) return { positions, indices, matrix };
  // Its joints alone place a skinned mesh; its own node does not.
  const joints = skin
    .listJoints()
    .map((joint, at) =>
      product(places.get(joint) ?? IDENTITY, skin.getInverseBindMatrices()?.getElement(at, []) ?? IDENTITY),
    );
  return { positions: skinned(positions, primitive, joints), indices, matrix: IDENTITY };
}

/** The nodes of the model's scene, parents first, each with its place in the model. */
function placesIn(root: Root, outer: Matrix): Map<Node, Matrix> {
  const scene = root.getDefaultScene() ?? root.listScenes()[0];
  const tops = scene?.listChildren() ?? root.listNodes().filter((node) => !node.getParentNode());
  const places = new Map(tops.map((node) => [node, product(outer, node.getMatrix())]));
  for (const [node, place] of places) {
    for (const child of node.listChildren())
      if (!places.has(child)) places.set(child, product(place, child.getMatrix()));
  }
  return places;
}

async function readNodes({ json, resources }: JSONDocument, scale: number): Promise<MeshNode[]> {
  const isCompressed = json.extensionsRequired?.some((name) => COMPRESSION.test(name));
  const shape = shapeOnly(isCompressed ? boundsOnly(json) : json);
  checkRanges(shape);
  const document = await new NodeIO()
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .readJSON({ json: shape, resources });
  const places = placesIn(document.getRoot(), [scale, 0, 0, 0, 0, scale, 0, 0, 0, 0, scale, 0, 0, 0, 0, 1]);
  return [...places.keys()].flatMap((node) => {
    const mesh = node.getMesh();
    const clouds = mesh?.listPrimitives().map((primitive) => cloudOf(node, primitive, places));
    return mesh && clouds ? [{ name: String(node.getName() || mesh.getName()), clouds }] : [];
  });
}

export async function meshNodesOf(gltf: JSONDocument, scale: number): Promise<MeshNode[]> {
  if (gltf.json.extensionsUsed?.includes?.("EXT_mesh_gpu_instancing")) {
    throw new Error("the model uses EXT_mesh_gpu_instancing; export it with a node for each copy");
  }
  return readNodes(gltf, scale).catch((cause) => {
    throw damaged(cause);
  });
}
