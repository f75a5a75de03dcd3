import { type Group, type Mesh, type Object3D, Vector3 } from "three";
import { type Cloud, fitHull, type Hull, type HullOptions } from "../fit-hull.ts";
import { drawnIndices, MeshWalk, nameOf, requireObject } from "./meshes.ts";

/** The glTF loader makes a node with several materials into a group of meshes that have no glTF name. */
function nodeOf(mesh: Mesh): Object3D {
  const group = mesh.parent as Group | null;
  return !mesh.userData.name && group?.isGroup && group.userData.name ? group : mesh;
}

/** With its skin and morphs applied. */
function posedVertices(mesh: Mesh): Float64Array {
  const { count } = mesh.geometry.attributes.position;
  const positions = new Float64Array(3 * count);
  const vertex = new Vector3();
  for (let at = 0; at < count; at++) mesh.getVertexPosition(at, vertex).toArray(positions, 3 * at);
  return positions;
}

/** `Parts` props with a box for each mesh of a model, as it is now posed and scaled, for an entity that follows it. */
export function threeHull(model: Object3D, options: HullOptions = {}): Hull {
  requireObject(model);
  model.updateWorldMatrix(true, false);
  // Only this call brings a skinned mesh's bind matrices up to date.
  model.updateMatrixWorld(true);
  const clouds = new Map<Object3D, Cloud[]>();
  new MeshWalk().walk(model, (mesh, matrix) => {
    const cloud = { positions: posedVertices(mesh), indices: drawnIndices(mesh.geometry), matrix: Array.from(matrix) };
    clouds.set(nodeOf(mesh), [...(clouds.get(nodeOf(mesh)) ?? []), cloud]);
  });
  const nodes = Array.from(clouds, ([node, clouds]) => ({ name: nameOf(node), clouds }));
  return fitHull(nodes, model.matrixWorld.elements, options);
}
