// What the manual's examples take a Babylon.js game to have already.
import { FreeCamera } from "@babylonjs/core/Cameras/freeCamera.js";
import { Engine } from "@babylonjs/core/Engines/engine.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { Scene } from "@babylonjs/core/scene.js";
import { attachBabylon } from "gunnery/babylon";
import { world } from "./three.ts";

export const engine = new Engine(document.querySelector("canvas"));
export const scene = new Scene(engine);
export const camera = new FreeCamera("camera", Vector3.Zero(), scene);
export const view = attachBabylon(world, scene);
export { player, world } from "./three.ts";
