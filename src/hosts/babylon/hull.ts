import type { Bone } from "@babylonjs/core/Bones/bone.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { Node } from "@babylonjs/core/node.js";
import { fitHull, type Hull, type HullOptions } from "../fitting/fit-hull.ts";
import { type Joint, jointMaker, type Skin, type Surface } from "../fitting/model.ts";
import { IDENTITY } from "../matrix.ts";
import { babylonMatrix, readerOf } from "../objects.ts";
import { type BabylonNodes, Copies, cornersOf, isNode, listOf, meshesUnder } from "./meshes.ts";

/** The glTF loader makes a node with several materials into meshes named after it. */
function nodeOf(mesh: AbstractMesh): Node {
  return mesh.parent && mesh.name.startsWith(`${mesh.parent.name}_primitive`) ? mesh.parent : mesh;
}

function skinReader(): (mesh: AbstractMesh) => Skin | undefined {
  let wearer: AbstractMesh;
  const jointOf = jointMaker<Bone>((bone) => ({
    name: bone.name,
    parent: bone.getParent(),
    matrix: Array.from(readerOf(bone, readerOf(wearer))() ?? IDENTITY),
  }));
  return (mesh) => {
    if (!mesh.skeleton) return undefined;
    wearer = mesh;
    // Vertices name a bone by its index, which need not be its place in the list. One that they cannot name has -1.
    const joints: Joint[] = [];
    for (const bone of mesh.skeleton.bones) if (bone.getIndex() >= 0) joints[bone.getIndex()] = jointOf(bone);
    const influences = ["", "Extra"].flatMap((set) => {
      const [joints, weights] = ["Indices", "Weights"].map((kind) => mesh.getVerticesData(`matrices${kind}${set}`));
      return joints && weights ? { joints, weights } : [];
    });
    return { joints, influences };
  };
}

/**
 * `Parts` props for a model, as it is now posed and scaled: a box for each mesh or, with `bones`, a shape for each big
 * bone. Given a node, they are for an entity that follows that node; given a list, they lie about the scene's origin.
 */
export function babylonHull(model: BabylonNodes, options: HullOptions = {}): Hull {
  const surfaces = new Map<Node, Surface[]>();
  const copies = new Copies();
  const skinOf = skinReader();
  for (const mesh of meshesUnder(listOf(model))) {
    mesh.computeWorldMatrix(true);
    mesh.skeleton?.prepare(true);
    const shape = { positions: mesh.getPositionData(true, true) ?? [], corners: cornersOf(mesh), skin: skinOf(mesh) };
    const own = surfaces.get(nodeOf(mesh)) ?? [];
    surfaces.set(nodeOf(mesh), own);
    copies.visit(mesh, (_, matrix) => own.push({ ...shape, matrix: Array.from(matrix) }));
  }
  const nodes = Array.from(surfaces, ([{ name }, surfaces]) => ({ name, surfaces }));
  return fitHull(nodes, isNode(model) ? babylonMatrix(model) : IDENTITY, options);
}
