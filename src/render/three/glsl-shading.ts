import { ShaderMaterial, Vector2, Vector4 } from "three";
import { SHADE_SPRITE } from "../drawing/sprite-shader.ts";
import type { Shading } from "./shading.ts";

const vertexShaderOf = (source: string): string => /* glsl */ `
#include <common>
#include <logdepthbuf_pars_vertex>
#define MODEL_VIEW modelViewMatrix
#define PROJECTION projectionMatrix
#if defined(USE_REVERSED_DEPTH_BUFFER) || defined(USE_REVERSEDEPTHBUF)
#define NEAR_DEPTH 1.0
#else
#define NEAR_DEPTH -1.0
#endif
${source}

void main() {
  placeVertex();
  #include <logdepthbuf_vertex>
}`;

const FRAGMENT_SHADER = /* glsl */ `
#include <logdepthbuf_pars_fragment>
${SHADE_SPRITE}

void main() {
  #include <logdepthbuf_fragment>
  gl_FragColor = linearToOutputTexel(sRGBTransferEOTF(shadeSprite()));
}`;

function patchForTint(shader: { vertexShader: string; fragmentShader: string }): void {
  shader.vertexShader = `attribute vec4 tint;\nvarying vec4 vTint;\n${shader.vertexShader}`.replace(
    "#include <begin_vertex>",
    "$&\nvTint = tint;",
  );
  shader.fragmentShader = `varying vec4 vTint;\n${shader.fragmentShader}`.replace(
    "#include <color_fragment>",
    "$&\ndiffuseColor *= sRGBTransferEOTF(vTint);",
  );
}

/** For `WebGLRenderer`. */
export const GLSL_SHADING: Shading = {
  isForWebGPU: false,
  addTint(material) {
    material.onBeforeCompile = patchForTint;
  },
  spriteMaterial(format, look) {
    const [viewport, area] = [new Vector2(), new Vector4()];
    const material = new ShaderMaterial({
      vertexShader: vertexShaderOf(format.vertexShader),
      fragmentShader: FRAGMENT_SHADER,
      uniforms: { viewport: { value: viewport }, look: { value: look } },
      premultipliedAlpha: true,
    });
    material.onBeforeRender = (renderer) => {
      renderer.getCurrentViewport(area);
      // A renderer that was never given a size has no viewport yet, and fills its canvas.
      if (area.width === 0) renderer.getDrawingBufferSize(viewport);
      else viewport.set(area.width, area.height);
    };
    return material;
  },
};
