import type { Bone, Group, Mesh, Object3D, SkinnedMesh } from "three";
import { nameOf, posedVertices, updatePose } from "../../render/three/meshes.ts";
import { fitHull, type Hull, type HullOptions } from "../fitting/fit-hull.ts";
import { type Joint, jointMaker, type Skin, type Surface } from "../fitting/model.ts";
import { drawnCorners, MeshWalk, requireObject, valuesOf } from "./meshes.ts";

/** The glTF loader makes a node with several materials into a group of meshes that have no glTF name. */
function nodeOf(mesh: Mesh): Object3D {
  const group = mesh.parent as Group | null;
  return !mesh.userData.name && group?.isGroup && group.userData.name ? group : mesh;
}

function skinOf({ skeleton, geometry }: SkinnedMesh, jointOf: (bone: Bone) => Joint): Skin | undefined {
  const { skinIndex, skinWeight } = geometry.attributes;
  if (!skeleton || !skinIndex || !skinWeight) return undefined;
  const influences = [{ joints: valuesOf(skinIndex, 4), weights: valuesOf(skinWeight, 4) }];
  return { joints: skeleton.bones.map(jointOf), influences };
}

/**
 * `Parts` props for an entity that follows a model, as that is now posed and scaled: a box for each mesh or, with
 * `bones`, a shape for each big bone.
 */
export function threeHull(model: Object3D, options: HullOptions = {}): Hull {
  requireObject(model);
  updatePose(model);
  const jointOf = jointMaker<Object3D>((bone) => {
    // A skinned mesh's bones may lie outside it.
    bone.updateWorldMatrix(true, false);
    return { name: nameOf(bone), parent: bone.parent, matrix: bone.matrixWorld.elements };
  });
  const surfaces = new Map<Object3D, Surface[]>();
  new MeshWalk().walk(model, (mesh, matrix) => {
    const skin = skinOf(mesh as SkinnedMesh, jointOf);
    const own = surfaces.get(nodeOf(mesh)) ?? [];
    own.push({
      skin,
      positions: posedVertices(mesh),
      corners: drawnCorners(mesh.geometry),
      matrix: Array.from(matrix),
    });
    surfaces.set(nodeOf(mesh), own);
  });
  const nodes = Array.from(surfaces, ([node, surfaces]) => ({ name: nameOf(node), surfaces }));
  return fitHull(nodes, model.matrixWorld.elements, options);
}
