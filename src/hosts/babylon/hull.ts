import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { Node } from "@babylonjs/core/node.js";
import { type Cloud, fitHull, type Hull, type HullOptions } from "../fit-hull.ts";
import { IDENTITY } from "../matrix.ts";
import { babylonMatrix } from "../objects.ts";
import { type BabylonNodes, Copies, indicesOf, isNode, listOf, meshesUnder } from "./meshes.ts";

/** The glTF loader makes a node with several materials into meshes named after it. */
function nodeOf(mesh: AbstractMesh): Node {
  return mesh.parent && mesh.name.startsWith(`${mesh.parent.name}_primitive`) ? mesh.parent : mesh;
}

/**
 * `Parts` props with a box for each mesh of a model, as it is now posed and scaled. Given a node, they are for an
 * entity that follows that node; given a list, they lie about the scene's origin.
 */
export function babylonHull(model: BabylonNodes, options: HullOptions = {}): Hull {
  const clouds = new Map<Node, Cloud[]>();
  const copies = new Copies();
  for (const mesh of meshesUnder(listOf(model))) {
    mesh.computeWorldMatrix(true);
    mesh.skeleton?.prepare(true);
    const shape = { positions: mesh.getPositionData(true, true) ?? [], indices: indicesOf(mesh) };
    const own = clouds.get(nodeOf(mesh)) ?? [];
    clouds.set(nodeOf(mesh), own);
    copies.visit(mesh, (_, matrix) => own.push({ ...shape, matrix: Array.from(matrix) }));
  }
  const nodes = Array.from(clouds, ([{ name }, clouds]) => ({ name, clouds }));
  return fitHull(nodes, isNode(model) ? babylonMatrix(model) : IDENTITY, options);
}
