import {
  DoubleSide,
  DynamicDrawUsage,
  Float32BufferAttribute,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type Object3D,
} from "three";
import type { Layer, SpriteFormat } from "../backend.ts";
import { SPRITE_QUAD } from "../drawing/sprite-shader.ts";
import type { Shading } from "./shading.ts";
import { uploader } from "./uploader.ts";

export function spriteLayer(
  root: Object3D,
  shading: Shading,
  format: SpriteFormat,
  sprites: Float32Array,
  look: Float32Array,
): Layer {
  const buffer = new InstancedInterleavedBuffer(sprites, format.stride).setUsage(DynamicDrawUsage);
  const geometry = new InstancedBufferGeometry();
  geometry.setIndex(SPRITE_QUAD.indices).setAttribute("position", new Float32BufferAttribute(SPRITE_QUAD.positions, 3));
  for (const { name, offset, size } of format.attributes) {
    geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, size, offset));
  }
  const material = shading.spriteMaterial(format, look);
  Object.assign(material, { transparent: true, depthWrite: false, side: DoubleSide, forceSinglePass: true });
  const mesh = new Mesh(geometry, material);
  mesh.frustumCulled = false;
  mesh.renderOrder = 1;
  mesh.raycast = () => {};
  root.add(mesh);
  const upload = uploader(buffer);

  return {
    show(count) {
      mesh.visible = count > 0;
      geometry.instanceCount = count;
      upload(format.stride * count);
    },
    dispose() {
      mesh.removeFromParent();
      geometry.dispose();
      material.dispose();
    },
  };
}
