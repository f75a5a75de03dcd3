import {
  DoubleSide,
  DynamicDrawUsage,
  Float32BufferAttribute,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type Object3D,
  ShaderMaterial,
  Vector2,
  Vector4,
} from "three";
import type { Layer, SpriteFormat } from "../backend.ts";
import { SPRITE_FRAGMENT_SHADER, SPRITE_QUAD } from "../drawing/sprite-shader.ts";
import { uploader } from "./uploader.ts";

export function spriteLayer(root: Object3D, format: SpriteFormat, sprites: Float32Array, look: Float32Array): Layer {
  const buffer = new InstancedInterleavedBuffer(sprites, format.stride).setUsage(DynamicDrawUsage);
  const geometry = new InstancedBufferGeometry();
  geometry.setIndex(SPRITE_QUAD.indices).setAttribute("position", new Float32BufferAttribute(SPRITE_QUAD.positions, 3));
  for (const { name, offset, size } of format.attributes) {
    geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, size, offset));
  }
  const [viewport, area] = [new Vector2(), new Vector4()];
  const material = new ShaderMaterial({
    vertexShader: `#define MODEL_VIEW modelViewMatrix\n#define PROJECTION projectionMatrix\n${format.vertexShader}`,
    fragmentShader: `#define OUTPUT(color) linearToOutputTexel(sRGBTransferEOTF(color))\n${SPRITE_FRAGMENT_SHADER}`,
    uniforms: { viewport: { value: viewport }, look: { value: look } },
    transparent: true,
    premultipliedAlpha: true,
    depthWrite: false,
    side: DoubleSide,
  });
  const mesh = new Mesh(geometry, material);
  mesh.frustumCulled = false;
  mesh.renderOrder = 1;
  mesh.raycast = () => {};
  mesh.onBeforeRender = (renderer) => {
    renderer.getCurrentViewport(area);
    // A renderer that was never given a size has no viewport yet, and fills its canvas.
    if (area.width === 0) renderer.getDrawingBufferSize(viewport);
    else viewport.set(area.width, area.height);
  };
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
