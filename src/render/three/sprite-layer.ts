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
import type { Layer } from "../backend.ts";
import { SPRITE_FRAGMENT_SHADER, SPRITE_QUAD, SPRITE_VERTEX_SHADER } from "../drawing/sprite-shader.ts";
import { SPRITE_ATTRIBUTES, SPRITE_STRIDE } from "../drawing/sprites.ts";
import { uploader } from "./uploader.ts";

export function spriteLayer(root: Object3D, sprites: Float32Array): Layer {
  const buffer = new InstancedInterleavedBuffer(sprites, SPRITE_STRIDE).setUsage(DynamicDrawUsage);
  const geometry = new InstancedBufferGeometry();
  geometry.setIndex(SPRITE_QUAD.indices).setAttribute("position", new Float32BufferAttribute(SPRITE_QUAD.positions, 3));
  for (const { name, offset, size } of SPRITE_ATTRIBUTES) {
    geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, size, offset));
  }
  const [viewport, area] = [new Vector2(), new Vector4()];
  const material = new ShaderMaterial({
    vertexShader: `#define MODEL_VIEW modelViewMatrix\n#define PROJECTION projectionMatrix\n${SPRITE_VERTEX_SHADER}`,
    fragmentShader: `#define OUTPUT(color) linearToOutputTexel(sRGBTransferEOTF(color))\n${SPRITE_FRAGMENT_SHADER}`,
    uniforms: { viewport: { value: viewport } },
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
      upload(SPRITE_STRIDE * count);
    },
    dispose() {
      mesh.removeFromParent();
      geometry.dispose();
      material.dispose();
    },
  };
}
