import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { Node } from "@babylonjs/core/node.js";
import type { LevelRaycast } from "../../index.ts";
import { type LevelOptions, meshRaycast, type Triangles } from "../level/mesh-raycast.ts";
import { TriangleTree } from "../level/triangle-tree.ts";
import { type BabylonNodes, Copies, indicesOf, listOf, meshesUnder } from "./meshes.ts";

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
  const known = new WeakMap<object, Triangles>();
  return meshRaycast<AbstractMesh>({
    eachMesh(visit) {
      for (const mesh of meshes) if (mesh.isEnabled() && !mesh.isDisposed()) copies.visit(mesh, visit);
    },
    trianglesOf(mesh) {
      // Clones and instances share their geometry, and so its tree.
      const geometry = mesh.geometry ?? mesh;
      let triangles = known.get(geometry);
      if (!triangles) {
        triangles = new TriangleTree(mesh.getVerticesData("position") ?? [], indicesOf(mesh));
        known.set(geometry, triangles);
      }
      return triangles;
    },
    idOf: id,
  });
}
