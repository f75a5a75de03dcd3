import "@babylonjs/core/Shaders/ShadersInclude/logDepthDeclaration.js";
import "@babylonjs/core/Shaders/ShadersInclude/logDepthFragment.js";
import "@babylonjs/core/Shaders/ShadersInclude/logDepthVertex.js";
import { Buffer } from "@babylonjs/core/Buffers/buffer.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import { ShaderMaterial } from "@babylonjs/core/Materials/shaderMaterial.js";
import { VertexData } from "@babylonjs/core/Meshes/mesh.vertexData.js";
import type { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import type { Layer, SpriteFormat } from "../backend.ts";
import { SHADE_SPRITE, SPRITE_QUAD } from "../drawing/sprite-shader.ts";
import { looseMesh } from "./loose-mesh.ts";
import type { SceneDepth } from "./scene-depth.ts";

const sourceOf = (vertexShader: string) => ({
  vertexSource: /* glsl */ `
attribute vec3 position;
uniform mat4 worldView;
uniform mat4 projection;
#include<logDepthDeclaration>
#define MODEL_VIEW worldView
#define PROJECTION projection
#ifdef USE_REVERSE_DEPTHBUFFER
const float NEAR_DEPTH = 1.0;
#else
const float NEAR_DEPTH = -1.0;
#endif
${vertexShader}

void main() {
  placeVertex();
#include<logDepthVertex>
}`,
  fragmentSource: /* glsl */ `
#include<logDepthDeclaration>
${SHADE_SPRITE}

void main() {
#include<logDepthFragment>
  gl_FragColor = shadeSprite();
}`,
});

export function spriteLayer(
  root: TransformNode,
  depth: SceneDepth,
  format: SpriteFormat,
  sprites: Float32Array,
  look: Float32Array,
): Layer {
  const [scene, engine] = [root.getScene(), root.getEngine()];
  const mesh = looseMesh(root, Object.assign(new VertexData(), SPRITE_QUAD));
  const buffer = new Buffer(engine, sprites, true, format.stride, false, true);
  for (const { name, offset, size } of format.attributes) {
    mesh.setVerticesBuffer(buffer.createVertexBuffer(name, offset, size));
  }
  const material = new ShaderMaterial("gunnery", scene, sourceOf(format.vertexShader), {
    attributes: ["position", ...format.attributes.map(({ name }) => name)],
    uniforms: ["worldView", "projection", "viewport", "look"],
    needAlphaBlending: true,
  });
  material.alphaMode = Constants.ALPHA_PREMULTIPLIED_PORTERDUFF;
  material.backFaceCulling = false;
  material.disableDepthWrite = true;
  material.onBindObservable.add(() => {
    const { width = 1, height = 1 } = scene.activeCamera?.viewport ?? {};
    material.getEffect().setFloat2("viewport", width * engine.getRenderWidth(), height * engine.getRenderHeight());
    material.getEffect().setFloatArray4("look", look);
  });
  mesh.material = material;
  mesh.alphaIndex = Number.POSITIVE_INFINITY;

  return {
    show(count) {
      mesh.isVisible = count > 0;
      depth.match(mesh);
      mesh.forcedInstanceCount = count;
      if (count > 0) buffer.updateDirectly(sprites, 0, count);
    },
    dispose() {
      mesh.dispose();
      material.dispose();
      buffer.dispose();
    },
  };
}
