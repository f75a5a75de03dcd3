// A user's own scene, in each host, for the renderer tests to draw into.
import "@babylonjs/loaders/glTF/2.0/glTFLoader.js";
import { TargetCamera } from "@babylonjs/core/Cameras/targetCamera.js";
import { Engine } from "@babylonjs/core/Engines/engine.js";
import { DirectionalLight } from "@babylonjs/core/Lights/directionalLight.js";
import { Color4 } from "@babylonjs/core/Maths/math.color.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { Scene } from "@babylonjs/core/scene.js";
import * as gunnery from "gunnery";
import { attachBabylon } from "gunnery/babylon";
import { attachThree } from "gunnery/three";
import * as THREE from "three";
import { EYE_HEIGHT, FOV, SIDE } from "./lens.ts";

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
function threeHost() {
  const renderer = new THREE.WebGLRenderer({ canvas, context: gl });
  const scene = new THREE.Scene().add(new THREE.DirectionalLight("#ffffff", 3));
  scene.background = new THREE.Color("#000000");
  const camera = new THREE.PerspectiveCamera(FOV, 1, 1, 1000);
  camera.up.set(0, 0, -1);
  return {
    attach: (world, options) => attachThree(world, scene, options),
    async render({ x, y, z }) {
      camera.position.set(x, y + EYE_HEIGHT, z);
      camera.lookAt(x, y, z);
      renderer.render(scene, camera);
    },
    census: () => ({ nodes: scene.children.length, geometries: renderer.info.memory.geometries }),
  };
}

function babylonHost(isRightHanded) {
  const scene = new Scene(new Engine(gl, false, { useLargeWorldRendering: true }));
  scene.useRightHandedSystem = isRightHanded;
  scene.clearColor = new Color4(0, 0, 0, 1);
  new DirectionalLight("sun", Vector3.Down(), scene);
  const camera = Object.assign(new TargetCamera("camera", Vector3.Zero(), scene), { fov: (FOV * Math.PI) / 180 });
  camera.upVector.set(0, 0, -1);
  return {
    attach: (world, options) => attachBabylon(world, scene, options),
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
  "three.js": threeHost,
  "left-handed Babylon": () => babylonHost(false),
  "right-handed Babylon": () => babylonHost(true),
};
const host = HOSTS[new URLSearchParams(location.search).get("host")]();

window.studio = {
  gunnery,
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
