import type { AssetContainer } from "@babylonjs/core/assetContainer.js";
import { Matrix } from "@babylonjs/core/Maths/math.vector.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { InstancedMesh } from "@babylonjs/core/Meshes/instancedMesh.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import type { Node } from "@babylonjs/core/node.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { Backend, ModelMesh } from "../backend.ts";
import { copiesLayer, solidLayer } from "./solid-layer.ts";
import { spriteLayer } from "./sprite-layer.ts";

/** What `LoadAssetContainerAsync` gives, or anything else that lists meshes. */
export type BabylonModel = Pick<AssetContainer, "meshes">;

export function babylonBackend(scene: Scene): Backend<BabylonModel> {
  const mirrorsX = !scene.useRightHandedSystem;
  const root = new TransformNode("gunnery", scene);
  root.scaling.x = mirrorsX ? -1 : 1;
  const loaded: Promise<AssetContainer>[] = [];

  return {
    mirrorsX,
    setOrigin: (origin) => void root.position.set(root.scaling.x * origin[0], origin[1], origin[2]),
    solidLayer: (geometry, glows, instances) => solidLayer(root, geometry, glows, instances),
    spriteLayer: (format, sprites, look) => spriteLayer(root, format, sprites, look),
    meshesOf: ({ meshes }) => meshes.filter((mesh) => mesh.getTotalVertices() > 0).map((mesh) => describe(root, mesh)),
    loadModel(url) {
      const model = loadContainer(url, scene);
      loaded.push(model);
      return model;
    },
    dispose() {
      root.dispose();
      // A model that failed to load has been reported, and holds nothing.
      for (const model of loaded)
        model.then(
          (container) => container.dispose(),
          () => {},
        );
    },
  };
}

async function loadContainer(url: string, scene: Scene): Promise<AssetContainer> {
  const { LoadAssetContainerAsync } = await import("@babylonjs/core/Loading/sceneLoader.js");
  return LoadAssetContainerAsync(url, scene);
}

function describe(root: TransformNode, mesh: AbstractMesh): ModelMesh {
  const source = mesh instanceof Mesh ? mesh : (mesh as InstancedMesh).sourceMesh;
  const { minimum, maximum } = source.getBoundingInfo();
  const names: string[] = [];
  for (let node: Node | null = mesh; node; node = node.parent) names.push(node.name);
  return {
    names,
    // The mesh already stands in the scene's handedness, which the root would apply a second time.
    matrix: mesh
      .computeWorldMatrix(true)
      .multiply(Matrix.Scaling(root.scaling.x, 1, 1))
      .asArray(),
    extent: { low: minimum.asArray(), high: maximum.asArray() },
    createLayer: (instances) => copiesLayer(root, source, instances),
  };
}
