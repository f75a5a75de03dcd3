import {
  BufferGeometry,
  Color,
  DynamicDrawUsage,
  Float32BufferAttribute,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material,
  MeshBasicMaterial,
  MeshStandardMaterial,
  type Object3D,
} from "three";
import type { Instances, Layer } from "../backend.ts";
import type { Geometry } from "../geometry/geometry.ts";
import type { Shading } from "./shading.ts";
import { uploader } from "./uploader.ts";

export function solidLayer(
  root: Object3D,
  shading: Shading,
  shape: Geometry,
  glows: boolean,
  instances: Instances,
): Layer {
  const colors = new Float32BufferAttribute(shape.colors, 4);
  const color = new Color();
  for (let at = 0; at < shape.colors.length; at += 4) {
    color.fromArray(shape.colors, at).convertSRGBToLinear().toArray(colors.array, at);
  }
  const geometry = new BufferGeometry()
    .setIndex(shape.indices)
    .setAttribute("position", new Float32BufferAttribute(shape.positions, 3))
    .setAttribute("normal", new Float32BufferAttribute(shape.normals, 3))
    .setAttribute("color", colors);
  const material = glows
    ? new MeshBasicMaterial({ vertexColors: true, toneMapped: false })
    : new MeshStandardMaterial({ vertexColors: true, roughness: 0.55, metalness: 0.1 });
  return instancedLayer(root, shading, geometry, material, instances);
}

/** Draws a mesh of a user's model, which is left as it was. */
export function copiesLayer(
  root: Object3D,
  shading: Shading,
  geometry: BufferGeometry,
  material: Material | Material[],
  instances: Instances,
): Layer {
  const materials = Array.isArray(material) ? material.map((each) => each.clone()) : material.clone();
  return instancedLayer(root, shading, geometry.clone(), materials, instances);
}

function instancedLayer(
  root: Object3D,
  shading: Shading,
  geometry: BufferGeometry,
  material: Material | Material[],
  instances: Instances,
): Layer {
  const materials = [material].flat();
  for (const each of materials) {
    // three.js has a colour for each instance, but no opacity.
    shading.addTint(each);
    if (instances.translucent) Object.assign(each, { transparent: true, depthWrite: false });
  }
  const tints = new InstancedBufferAttribute(instances.tints, 4).setUsage(DynamicDrawUsage);
  const mesh = new InstancedMesh(geometry.setAttribute("tint", tints), material, 0);
  mesh.instanceMatrix = new InstancedBufferAttribute(instances.matrices, 16).setUsage(DynamicDrawUsage);
  mesh.scale.x = instances.mirrored ? -1 : 1;
  mesh.castShadow = !instances.translucent;
  mesh.receiveShadow = true;
  // three.js works out an instanced mesh's bounds once, and these instances go anywhere.
  mesh.frustumCulled = false;
  mesh.raycast = () => {};
  root.add(mesh);
  const [uploadMatrices, uploadTints] = [uploader(mesh.instanceMatrix), uploader(tints)];

  return {
    show(count) {
      mesh.visible = count > 0;
      mesh.count = count;
      uploadMatrices(16 * count);
      uploadTints(4 * count);
    },
    dispose() {
      mesh.removeFromParent();
      for (const owned of [mesh, geometry, ...materials]) owned.dispose();
    },
  };
}
