// From a user's model to rigid meshes that can be instanced.
import { Matrix } from "@babylonjs/core/Maths/math.vector.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { VertexData } from "@babylonjs/core/Meshes/mesh.vertexData.js";
import type { Node } from "@babylonjs/core/node.js";
import type { Instances, Layer, ModelMesh } from "../backend.ts";
import { extentOf } from "../geometry/extent.ts";
import { isSurface, sourceOf, thinMatrices } from "./meshes.ts";

type CopiesLayer = (source: Mesh, vertices: VertexData, instances: Instances) => Layer;

const lineageOf = (node: Node | null): Node[] => (node ? [node, ...lineageOf(node.parent)] : []);

/** A node that holds the whole model may be hidden, as a template is. So may every one of its meshes. */
function shownAmong(meshes: readonly AbstractMesh[]): readonly AbstractMesh[] {
  const holdsAll = (node: Node): boolean => meshes.every((mesh) => mesh.isDescendantOf(node));
  const isOn = (node: Node): boolean => node.isEnabled(false) || holdsAll(node);
  const shown = meshes.filter((mesh) => mesh.isVisible && mesh.visibility > 0 && lineageOf(mesh).every(isOn));
  return shown.length > 0 ? shown : meshes;
}

/** A copy of a mesh's vertices, frozen in its present pose. */
function rigidVertices(mesh: Mesh): VertexData {
  mesh.skeleton?.prepare(true);
  return Object.assign(VertexData.ExtractFromMesh(mesh, true, true), {
    positions: mesh.getPositionData(true, true),
    normals: mesh.getNormalsData(true, true),
    // Babylon offers no posed tangents, and works them out where there are none.
    ...(mesh.skeleton && { tangents: null }),
    ...{ matricesIndices: null, matricesWeights: null, matricesIndicesExtra: null, matricesWeightsExtra: null },
  });
}

function placesOf(mesh: AbstractMesh): Matrix[] {
  const place = mesh.computeWorldMatrix(true);
  const thin = thinMatrices(mesh);
  if (!thin) return [place];
  const length = (mesh as Mesh).thinInstanceCount;
  return Array.from({ length }, (_, at) => Matrix.FromArray(thin, 16 * at).multiply(place));
}

/** What a model shows. `xSign` is -1 in a left-handed scene. */
export function modelMeshes(meshes: readonly AbstractMesh[], xSign: number, copiesLayer: CopiesLayer): ModelMesh[] {
  return shownAmong(meshes.filter(isSurface)).map((mesh) => {
    const source = sourceOf(mesh);
    const vertices = rigidVertices(source);
    return {
      names: lineageOf(mesh).map(({ name }) => name),
      // The mesh already stands in the scene's handedness, which our root would apply a second time.
      matrices: placesOf(mesh).map((place) => place.multiply(Matrix.Scaling(xSign, 1, 1)).asArray()),
      extent: extentOf(Array.from(vertices.positions ?? [])),
      createLayer: (instances) => copiesLayer(source, vertices, instances),
    };
  });
}
