import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { VertexData } from "@babylonjs/core/Meshes/mesh.vertexData.js";
import type { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";

/** A mesh whose instances go anywhere, so that its own bounds must never cull or pick it. */
export function looseMesh(root: TransformNode, vertices: VertexData): Mesh {
  const mesh = new Mesh("gunnery", root.getScene());
  vertices.applyToMesh(mesh);
  mesh.parent = root;
  mesh.alwaysSelectAsActiveMesh = true;
  mesh.doNotSyncBoundingInfo = true;
  mesh.isPickable = false;
  return mesh;
}
