import { Buffer } from "@babylonjs/core/Buffers/buffer.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import { ShaderMaterial } from "@babylonjs/core/Materials/shaderMaterial.js";
import { VertexData } from "@babylonjs/core/Meshes/mesh.vertexData.js";
import type { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import type { Layer } from "../backend.ts";
import { SPRITE_FRAGMENT_SHADER, SPRITE_QUAD, SPRITE_VERTEX_SHADER } from "../drawing/sprite-shader.ts";
import { SPRITE_ATTRIBUTES, SPRITE_STRIDE } from "../drawing/sprites.ts";
import { looseMesh } from "./loose-mesh.ts";

const SOURCE = {
  vertexSource: `
attribute vec3 position;
uniform mat4 worldView;
uniform mat4 projection;
#define MODEL_VIEW worldView
#define PROJECTION projection
${SPRITE_VERTEX_SHADER}`,
  fragmentSource: `#define OUTPUT(color) color\n${SPRITE_FRAGMENT_SHADER}`,
};

export function spriteLayer(root: TransformNode, sprites: Float32Array): Layer {
  const [scene, engine] = [root.getScene(), root.getEngine()];
  const mesh = looseMesh(root, Object.assign(new VertexData(), SPRITE_QUAD));
  const buffer = new Buffer(engine, sprites, true, SPRITE_STRIDE, false, true);
  for (const { name, offset, size } of SPRITE_ATTRIBUTES) {
    mesh.setVerticesBuffer(buffer.createVertexBuffer(name, offset, size));
  }
  const material = new ShaderMaterial("gunnery", scene, SOURCE, {
    attributes: ["position", ...SPRITE_ATTRIBUTES.map(({ name }) => name)],
    uniforms: ["worldView", "projection", "viewport"],
    needAlphaBlending: true,
  });
  material.alphaMode = Constants.ALPHA_PREMULTIPLIED_PORTERDUFF;
  material.backFaceCulling = false;
  material.disableDepthWrite = true;
  material.onBindObservable.add(() => {
    const { width = 1, height = 1 } = scene.activeCamera?.viewport ?? {};
    material.getEffect().setFloat2("viewport", width * engine.getRenderWidth(), height * engine.getRenderHeight());
  });
  mesh.material = material;
  mesh.alphaIndex = Number.POSITIVE_INFINITY;

  return {
    show(count) {
      mesh.isVisible = count > 0;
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
