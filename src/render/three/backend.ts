import { Group, type Material, type Mesh, type Object3D, type Texture } from "three";
import type { Backend } from "../backend.ts";
import { modelMeshes } from "./model.ts";
import type { Shading } from "./shading.ts";
import { copiesLayer, solidLayer } from "./solid-layer.ts";
import { spriteLayer } from "./sprite-layer.ts";

/** The node that a view draws under. It cannot know its renderer until it is first drawn. */
function createRoot({ isForWebGPU }: Shading, onError: (error: Error) => void): Group {
  const root = new Group();
  root.name = "gunnery";
  function checkRenderer(renderer: object): void {
    if ("isWebGPURenderer" in renderer === isForWebGPU || !root.visible) return;
    root.visible = false;
    const [kind, path] = isForWebGPU ? ["WebGLRenderer", "gunnery/three"] : ["WebGPURenderer", "gunnery/three/webgpu"];
    onError(new Error(`To draw with a ${kind}, import attachThree from "${path}".`));
  }
  root.addEventListener("childadded", ({ child }) => {
    child.onBeforeRender = checkRenderer;
  });
  return root;
}

export function threeBackend(scene: Object3D, shading: Shading, onError = console.error): Backend<Object3D> {
  const root = createRoot(shading, onError);
  scene.add(root);
  const loaded: Promise<Object3D>[] = [];

  return {
    mirrorsX: false,
    startFrame: (origin) => void root.position.fromArray(origin),
    solidLayer: (geometry, glows, instances) => solidLayer(root, shading, geometry, glows, instances),
    spriteLayer: (format, sprites, look) => spriteLayer(root, shading, format, sprites, look),
    meshesOf: (model) => modelMeshes(model, (...copied) => copiesLayer(root, shading, ...copied)),
    loadModel(url) {
      const model = loadGltf(url);
      loaded.push(model);
      return model;
    },
    dispose() {
      root.removeFromParent();
      // A model that failed to load has been reported, and holds nothing.
      for (const model of loaded) model.then(disposeModel, () => {});
    },
  };
}

async function loadGltf(url: string): Promise<Object3D> {
  const { GLTFLoader } = await import("three/addons/loaders/GLTFLoader.js");
  return (await new GLTFLoader().loadAsync(url)).scene;
}

function disposeModel(model: Object3D): void {
  model.traverse((node) => {
    for (const material of [(node as Mesh).material ?? []].flat() as Material[]) {
      for (const value of Object.values(material) as (Texture | null)[]) if (value?.isTexture) value.dispose();
    }
  });
}
