// A user's own scene, in each host, for the renderer tests to draw into.
import "@babylonjs/loaders/glTF/2.0/glTFLoader.js";
import { TargetCamera } from "@babylonjs/core/Cameras/targetCamera.js";
import { Engine } from "@babylonjs/core/Engines/engine.js";
import { DirectionalLight } from "@babylonjs/core/Lights/directionalLight.js";
import { StandardMaterial } from "@babylonjs/core/Materials/standardMaterial.js";
import { Color4 } from "@babylonjs/core/Maths/math.color.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import { Scene } from "@babylonjs/core/scene.js";
import * as gunnery from "gunnery";
import { attachBabylon } from "gunnery/babylon";
import { attachThree } from "gunnery/three";
import { attachThree as attachThreeWebGPU } from "gunnery/three/webgpu";
import * as THREE from "three";
import { WebGPURenderer } from "three/webgpu";
import { Style } from "../../../src/render/drawing/sprite-shader.ts";
import { Sprites } from "../../../src/render/drawing/sprites.ts";
import { threeBackend } from "../../../src/render/three/backend.ts";
import { GLSL_SHADING } from "../../../src/render/three/glsl-shading.ts";
import { NODE_SHADING } from "../../../src/render/three-webgpu/node-shading.ts";
import { EYE_HEIGHT, FOV, SIDE } from "./lens.ts";

const { host: hostName, depth } = Object.fromEntries(new URLSearchParams(location.search));
const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
const gl = canvas.getContext("webgl2", { antialias: false, preserveDrawingBuffer: true });

function spy(name, hear) {
  const original = gl[name].bind(gl);
  gl[name] = (...values) => {
    const result = original(...values);
    hear(result, ...values);
    return result;
  };
}

let drawCalls = 0;
for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"])
  spy(name, () => drawCalls++);
const buffers = new Set();
spy("createBuffer", (buffer) => buffers.add(buffer));
spy("deleteBuffer", (_, buffer) => buffers.delete(buffer));

// In each host the one light shines straight down, so a face that is lit from the wrong side is black.
async function threeHost(Renderer, attach) {
  const depths = { logarithmicDepthBuffer: depth === "logarithmic", reversedDepthBuffer: depth === "reversed" };
  const renderer = new Renderer({ canvas, context: gl, forceWebGL: true, ...depths });
  await renderer.init?.();
  const scene = new THREE.Scene().add(new THREE.DirectionalLight("#ffffff", 3));
  scene.background = new THREE.Color("#000000");
  const camera = new THREE.PerspectiveCamera(FOV, 1, 1, 1000);
  camera.up.set(0, 0, -1);
  return {
    attach: (world, options) => attach(world, scene, options),
    /** A sprite in each style, none over another. Gives a function that takes them away. */
    showStyles() {
      const backend = threeBackend(scene, renderer.isWebGPURenderer ? NODE_SHADING : GLSL_SHADING);
      const sprites = new Sprites(backend, new Float64Array(3));
      for (const style of Object.values(Style)) {
        const head = [6 * (style % 3) - 6, 0, 6 * Math.floor(style / 3) - 6];
        const tail = style === Style.glyph ? [0, 0, 0b110_101_111_100_001] : [0.6, 0.3, 0.7];
        sprites.add(head, tail, { style, color: 0xff9040, opacity: 0.9, radius: style === Style.glyph ? 0 : 2.4 });
      }
      sprites.flush();
      return () => [sprites, backend].map((owned) => owned.dispose());
    },
    addSlab([x, y, z], width) {
      const slab = new THREE.Mesh(
        new THREE.BoxGeometry(width, 0.01, 40),
        new THREE.MeshBasicMaterial({ color: "#000060" }),
      );
      scene.add(slab).children.at(-1).position.set(x, y, z);
    },
    async render({ x, y, z }) {
      camera.position.set(x, y + EYE_HEIGHT, z);
      camera.lookAt(x, y, z);
      // WebGPURenderer uploads once in each of the browser's frames.
      if (renderer.isWebGPURenderer) await new Promise(requestAnimationFrame);
      renderer.render(scene, camera);
      // It also ends with a pass of its own, for the output's colours.
      if (renderer.isWebGPURenderer) drawCalls--;
    },
    census: () => ({ nodes: scene.children.length, geometries: renderer.info.memory.geometries }),
  };
}

function babylonHost(isRightHanded) {
  const scene = new Scene(new Engine(gl, false, { useLargeWorldRendering: true }));
  scene.getEngine().useReverseDepthBuffer = depth === "reversed";
  scene.useRightHandedSystem = isRightHanded;
  scene.clearColor = new Color4(0, 0, 0, 1);
  new DirectionalLight("sun", Vector3.Down(), scene);
  const camera = Object.assign(new TargetCamera("camera", Vector3.Zero(), scene), { fov: (FOV * Math.PI) / 180 });
  camera.upVector.set(0, 0, -1);
  return {
    attach: (world, options) => attachBabylon(world, scene, options),
    addSlab([x, y, z], width) {
      const slab = CreateBox("slab", { width, height: 0.01, depth: 40 }, scene);
      slab.position.set(isRightHanded ? x : -x, y, z);
      const material = Object.assign(new StandardMaterial("slab", scene), { disableLighting: true });
      material.emissiveColor.set(0, 0, 0.38);
      slab.material = Object.assign(material, { useLogarithmicDepth: depth === "logarithmic" });
    },
    async render({ x, y, z }) {
      camera.position.set(x, y + EYE_HEIGHT, z);
      camera.setTarget(new Vector3(x, y, z));
      await scene.whenReadyAsync();
      scene.render();
    },
    census: () => ({
      nodes: scene.getNodes().length,
      geometries: scene.geometries.length,
      materials: scene.materials.length,
    }),
  };
}

const HOSTS = {
  "three.js": () => threeHost(THREE.WebGLRenderer, attachThree),
  "three.js WebGPU": () => threeHost(WebGPURenderer, attachThreeWebGPU),
  "mismatched three.js": () => threeHost(WebGPURenderer, attachThree),
  "left-handed Babylon": () => babylonHost(false),
  "right-handed Babylon": () => babylonHost(true),
};
const host = await HOSTS[hostName]();

window.studio = {
  gunnery,
  addSlab: host.addSlab,
  showStyles: host.showStyles,
  census: () => ({ ...host.census(), buffers: buffers.size }),
  async open(scene, options) {
    this.view?.dispose();
    this.failures = [];
    this.world = gunnery.createWorld(scene, { strict: true });
    this.view = host.attach(this.world, { onError: ({ message }) => this.failures.push(message), ...options });
    await this.view.ready();
  },
  async photograph({ at = { x: 0, y: 0, z: 0 }, alpha = 1 }) {
    this.view.draw(alpha);
    drawCalls = 0;
    await host.render(this.view.toScene(at));
    return { png: canvas.toDataURL().split(",")[1], drawCalls };
  },
};
