import {
  Box3,
  type BufferAttribute,
  Group,
  type Material,
  Matrix4,
  type Mesh,
  type Object3D,
  type Texture,
} from "three";
import type { Backend, ModelMesh } from "../backend.ts";
import { copiesLayer, solidLayer } from "./solid-layer.ts";
import { spriteLayer } from "./sprite-layer.ts";

const isMesh = (object: Object3D): object is Mesh => "isMesh" in object;

export function threeBackend(scene: Object3D): Backend<Object3D> {
  const root = new Group();
  root.name = "gunnery";
  scene.add(root);
  const loaded: Promise<Object3D>[] = [];

  return {
    mirrorsX: false,
    setOrigin: (origin) => void root.position.fromArray(origin),
    solidLayer: (geometry, glows, instances) => solidLayer(root, geometry, glows, instances),
    spriteLayer: (format, sprites, look) => spriteLayer(root, format, sprites, look),
    meshesOf: (model) => meshesUnder(root, model, new Matrix4(), []),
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

function meshesUnder(root: Group, node: Object3D, parentMatrix: Matrix4, parentNames: string[]): ModelMesh[] {
  if (node.matrixAutoUpdate) node.updateMatrix();
  const matrix = parentMatrix.clone().multiply(node.matrix);
  // The glTF loader rewrites names that have dots or spaces, and keeps the file's own in userData.
  const names = [node.userData.name ?? node.name, ...parentNames];
  const meshes = node.children.flatMap((child) => meshesUnder(root, child, matrix, names));
  if (!isMesh(node)) return meshes;
  const { min, max } = new Box3().setFromBufferAttribute(node.geometry.attributes.position as BufferAttribute);
  const extent = { low: min.toArray(), high: max.toArray() };
  return [
    { names, extent, matrix: matrix.elements, createLayer: (copies) => copiesLayer(root, node, copies) },
    ...meshes,
  ];
}

function disposeModel(model: Object3D): void {
  model.traverse((node) => {
    if (!isMesh(node)) return;
    for (const material of [node.material].flat() as Material[]) {
      for (const value of Object.values(material) as (Texture | null)[]) if (value?.isTexture) value.dispose();
    }
  });
}
