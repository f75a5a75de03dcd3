// How three.js's meshes are read, for drawing, levels and hulls alike.
import { type InstancedBufferGeometry, type LOD, type Mesh, type Object3D, Vector3 } from "three";

/** The name that an object has in its glTF file; the loader strips `name` of dots and spaces. */
export const nameOf = (object: Object3D): string => object.userData.name ?? object.name;

/** Fat lines, text and particles are meshes too, but their geometry is a stencil that only their shader places. */
export function isSurface(object: Object3D): object is Mesh {
  const { isMesh, geometry } = object as Mesh;
  if (!isMesh || !geometry.attributes.position) return false;
  return "isInstancedMesh" in object || !(geometry as InstancedBufferGeometry).isInstancedBufferGeometry;
}

/** Whether an object is a level of detail other than the finest. */
export function isCoarseLevel(object: Object3D): boolean {
  const parent = object.parent as LOD | null;
  return !!parent?.isLOD && parent.levels.findIndex((level) => level.object === object) > 0;
}

/** Brings all that `posedVertices` reads up to date. */
export function updatePose(model: Object3D): void {
  model.updateWorldMatrix(true, false);
  // Only this call renews a skinned mesh's bind matrices.
  model.updateMatrixWorld(true);
}

/** In the mesh's own axes, with its skin and morphs applied. */
export function posedVertices(mesh: Mesh): Float64Array {
  const { count } = mesh.geometry.attributes.position;
  const positions = new Float64Array(3 * count);
  const vertex = new Vector3();
  for (let at = 0; at < count; at++) mesh.getVertexPosition(at, vertex).toArray(positions, 3 * at);
  return positions;
}
