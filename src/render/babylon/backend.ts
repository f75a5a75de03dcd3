import type { AssetContainer } from "@babylonjs/core/assetContainer.js";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { Backend } from "../backend.ts";
import { modelMeshes } from "./model.ts";
import { SceneDepth } from "./scene-depth.ts";
import { copiesLayer, solidLayer } from "./solid-layer.ts";
import { spriteLayer } from "./sprite-layer.ts";

/** What `LoadAssetContainerAsync` gives, or anything else that lists meshes. */
export type BabylonModel = Pick<AssetContainer, "meshes">;

export function babylonBackend(scene: Scene): Backend<BabylonModel> {
  const mirrorsX = !scene.useRightHandedSystem;
  const root = new TransformNode("gunnery", scene);
  root.scaling.x = mirrorsX ? -1 : 1;
  const depth = new SceneDepth(scene);
  const loaded: Promise<AssetContainer>[] = [];

  return {
    mirrorsX,
    startFrame(origin) {
      root.position.set(root.scaling.x * origin[0], origin[1], origin[2]);
      depth.update();
    },
    solidLayer: (geometry, glows, instances) => solidLayer(root, depth, geometry, glows, instances),
    spriteLayer: (format, sprites, look) => spriteLayer(root, depth, format, sprites, look),
    meshesOf: ({ meshes }) => modelMeshes(meshes, root.scaling.x, (...copied) => copiesLayer(root, depth, ...copied)),
    loadModel(url) {
      const model = loadContainer(url, scene);
      loaded.push(model);
      return model;
    },
    dispose() {
      root.dispose();
      depth.restore();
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
