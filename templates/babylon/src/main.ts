import { TargetCamera } from "@babylonjs/core/Cameras/targetCamera.js";
import { Engine } from "@babylonjs/core/Engines/engine.js";
import { HemisphericLight } from "@babylonjs/core/Lights/hemisphericLight.js";
import { Color4 } from "@babylonjs/core/Maths/math.color.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { Scene } from "@babylonjs/core/scene.js";
import { attachBabylon } from "gunnery/babylon";
import { startGame } from "./game";

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const engine = new Engine(canvas, true, {}, true);
addEventListener("resize", () => engine.resize());

const scene = new Scene(engine);
scene.useRightHandedSystem = true; // as the world is, so its coordinates need no conversion
scene.clearColor = Color4.FromHexString("#0b1020ff");
new HemisphericLight("sky", Vector3.Up(), scene);
const camera = new TargetCamera("camera", new Vector3(0, 80, -40), scene);
camera.setTarget(Vector3.Zero());

const { world, advance } = startGame();
const view = attachBabylon(world, scene);

engine.runRenderLoop(() => {
  const { x, z } = advance(engine.getDeltaTime() / 1000);
  camera.position.set(x, 80, z - 40);
  view.draw();
  scene.render();
});
