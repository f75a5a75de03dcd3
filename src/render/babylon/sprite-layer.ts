import { Buffer } from "@babylonjs/core/Buffers/buffer.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import { ShaderMaterial } from "@babylonjs/core/Materials/shaderMaterial.js";
import { VertexData } from "@babylonjs/core/Meshes/mesh.vertexData.js";
import type { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import type { Layer, SpriteFormat } from "../backend.ts";
import { SPRITE_FRAGMENT_SHADER, SPRITE_QUAD } from "../drawing/sprite-shader.ts";
import { looseMesh } from "./loose-mesh.ts";

const sourceOf = (vertexShader: string) => ({
  vertexSource: `
attribute vec3 position;
uniform mat4 worldView;
uniform mat4 projection;
#define MODEL_VIEW worldView
#define PROJECTION projection
${vertexShader}`,
  fragmentSource: `#define OUTPUT(color) color\n${SPRITE_FRAGMENT_SHADER}`,
});

export function spriteLayer(
  root: TransformNode,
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
