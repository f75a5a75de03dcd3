import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { Node } from "@babylonjs/core/node.js";
import type { LevelRaycast } from "../../index.ts";
import { sourceOf, triangleRuns } from "../../render/babylon/meshes.ts";
import { type LevelOptions, meshRaycast, type Triangles } from "../level/mesh-raycast.ts";
import { TriangleTree } from "../level/triangle-tree.ts";
import { type BabylonNodes, Copies, cornersOf, listOf, meshesUnder } from "./meshes.ts";

/**
 * The `raycast` option for a level of Babylon.js meshes, in a scene of either handedness: those that are now in and
 * under the given nodes. `filter` prunes a node with all that is under it.
 */
export function babylonRaycast(
  level: BabylonNodes,
  { filter, id = (mesh) => mesh.name }: LevelOptions<Node> = {},
): LevelRaycast {
  const meshes = meshesUnder(listOf(level), filter);
  for (const mesh of meshes) mesh.computeWorldMatrix(true);
  const copies = new Copies();
  // Clones and instances share their geometry, and so its tree, unless their materials make other triangles of it.
  const shared = new Map<string, Triangles>();
  const trees = new Map<AbstractMesh, Triangles>();
  for (const mesh of meshes) {
    const key = JSON.stringify([sourceOf(mesh).geometry?.uniqueId, triangleRuns(mesh)]);
    const tree = shared.get(key) ?? new TriangleTree(mesh.getVerticesData("position") ?? [], cornersOf(mesh));
    shared.set(key, tree);
    trees.set(mesh, tree);
  }
  return meshRaycast<AbstractMesh>({
    eachMesh(visit) {
      for (const mesh of meshes)
        if (mesh.isEnabled() && !mesh.isDisposed() && !mesh.isBlocked) copies.visit(mesh, visit);
    },
    trianglesOf: (mesh) => trees.get(mesh) as Triangles,
    idOf: id,
  });
}
