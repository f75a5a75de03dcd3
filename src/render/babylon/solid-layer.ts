import "@babylonjs/core/Meshes/thinInstanceMesh.js";
import { Material } from "@babylonjs/core/Materials/material.js";
import { StandardMaterial } from "@babylonjs/core/Materials/standardMaterial.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { VertexData } from "@babylonjs/core/Meshes/mesh.vertexData.js";
import type { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import type { Instances, Layer } from "../backend.ts";
import type { Geometry } from "../geometry/geometry.ts";
import { looseMesh } from "./loose-mesh.ts";
import type { SceneDepth } from "./scene-depth.ts";

export function solidLayer(
  root: TransformNode,
  depth: SceneDepth,
  geometry: Geometry,
  glows: boolean,
  instances: Instances,
): Layer {
  const mesh = looseMesh(root, Object.assign(new VertexData(), geometry));
  // As Babylon's glTF loader has it for right-handed triangles.
  mesh.sideOrientation =
    root.scaling.x < 0 ? Material.ClockWiseSideOrientation : Material.CounterClockWiseSideOrientation;
  const material = new StandardMaterial("gunnery", root.getScene());
  material.specularColor.set(0.15, 0.15, 0.15);
  material.disableLighting = glows;
  if (glows) material.emissiveColor.set(1, 1, 1);
  mesh.material = material;
  mesh.hasVertexAlpha = instances.translucent;
  mesh.onDisposeObservable.add(() => material.dispose());
  return instancedLayer(mesh, depth, instances);
}

/** Draws a mesh of a user's model, which is left as it was. Instance buffers live in the geometry, so it is copied. */
export function copiesLayer(
  root: TransformNode,
  depth: SceneDepth,
  source: Mesh,
  vertices: VertexData,
  instances: Instances,
): Layer {
  const mesh = looseMesh(root, vertices);
  mesh.sideOrientation = source.sideOrientation;
  mesh.overrideRenderingFillMode = source.overrideRenderingFillMode;
  mesh.isUnIndexed = source.isUnIndexed;
  mesh.releaseSubMeshes();
  for (const subMesh of source.subMeshes) subMesh.clone(mesh, mesh);
  const faded = instances.translucent && source.material ? depth.cloneOf(source.material) : undefined;
  mesh.material = faded ?? source.material;
  if (faded) {
    faded.transparencyMode = Material.MATERIAL_ALPHABLEND;
    mesh.hasVertexAlpha = true;
    mesh.onDisposeObservable.add(() => faded.dispose(false, true));
  }
  return instancedLayer(mesh, depth, instances);
}

function instancedLayer(mesh: Mesh, depth: SceneDepth, { matrices, tints, mirrored }: Instances): Layer {
  mesh.scaling.x = mirrored ? -1 : 1;
  mesh.receiveShadows = true;
  mesh.thinInstanceSetBuffer("matrix", matrices, 16, false);
  mesh.thinInstanceSetBuffer("color", tints, 4, false);
  const tintBuffer = mesh.getVertexBuffer("instanceColor")?.getWrapperBuffer();

  return {
    show(count) {
      mesh.isVisible = count > 0;
      if (count === 0) return;
      depth.match(mesh);
      mesh.thinInstanceCount = count;
      mesh.thinInstanceBufferUpdated("matrix");
      tintBuffer?.updateDirectly(tints, 0, count);
    },
    dispose: () => mesh.dispose(),
  };
}
