import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { Node } from "@babylonjs/core/node.js";
import { isSurface, thinMatrices, triangleRuns } from "../../render/babylon/meshes.ts";
import { inOrder, triangleList } from "../../render/geometry/topology.ts";
import type { MeshVisitor } from "../level/mesh-raycast.ts";
import { IDENTITY, MIRROR_X, multiply } from "../matrix.ts";

/** The name of the node under which `attachBabylon` draws. Rounds must not hit their own pictures. */
const OUR_DRAWING = "gunnery";

/** A node, a list of them, or what a loader gives. */
export type BabylonNodes = Node | readonly Node[] | { readonly meshes: readonly Node[] };

export const isNode = (nodes: BabylonNodes): nodes is Node => typeof (nodes as Node)?.getChildren === "function";

export function listOf(nodes: BabylonNodes): readonly Node[] {
  const list = isNode(nodes) ? [nodes] : Array.isArray(nodes) ? nodes : (nodes as { meshes?: Node[] })?.meshes;
  if (list?.every(isNode)) return list;
  throw new TypeError("Expected a Babylon.js node, a list of them, or something that has meshes.");
}

/** The corners of the triangles that a mesh draws. */
export function cornersOf(mesh: AbstractMesh): Uint32Array {
  const indices = mesh.getIndices() ?? [];
  const lists = triangleRuns(mesh).map(({ topology, isIndexed, start, count }) =>
    triangleList(topology, isIndexed ? indices.slice(start, start + count) : inOrder(count, start)),
  );
  return Uint32Array.from(lists.flatMap((list) => Array.from(list)));
}

/** The meshes in and under the nodes, each once. */
export function meshesUnder(nodes: readonly Node[], filter?: (node: Node) => boolean): AbstractMesh[] {
  const isWanted = (node: Node | null): boolean =>
    !node || (node.name !== OUR_DRAWING && (!filter || !!filter(node)) && isWanted(node.parent));
  const all = new Set(nodes.flatMap((node) => [node, ...node.getDescendants()]));
  return [...all].filter(isSurface).filter(isWanted);
}

export class Copies {
  private readonly placed = new Float64Array(16);
  private readonly instance = new Float64Array(16);

  /** Visits a mesh, or each of its thin instances. */
  visit(mesh: AbstractMesh, visit: MeshVisitor<AbstractMesh>): void {
    const toWorld = mesh.getScene().useRightHandedSystem ? IDENTITY : MIRROR_X;
    const placed = multiply(this.placed, toWorld, mesh.computeWorldMatrix().m);
    const thin = thinMatrices(mesh);
    if (!thin) visit(mesh, placed);
    else {
      const count = (mesh as Mesh).thinInstanceCount;
      for (let at = 0; at < count; at++) visit(mesh, multiply(this.instance, placed, thin, 16 * at));
    }
  }
}
