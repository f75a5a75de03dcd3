import { attachThree } from "gunnery/three";
import { Color, HemisphereLight, PerspectiveCamera, Scene, Timer, WebGLRenderer } from "three";
import { startGame } from "./game";

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const renderer = new WebGLRenderer({ canvas, antialias: true });
const camera = new PerspectiveCamera(45);
const scene = new Scene();
scene.background = new Color("#0b1020");
scene.add(new HemisphereLight("#ffffff", "#303850", 3));

function resize(): void {
  renderer.setPixelRatio(devicePixelRatio);
  renderer.setSize(innerWidth, innerHeight, false);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}
addEventListener("resize", resize);
resize();

const { world, advance } = startGame();
const view = attachThree(world, scene);
const timer = new Timer();

renderer.setAnimationLoop(() => {
  const { x, z } = advance(timer.update().getDelta());
  camera.position.set(x, 80, z - 40);
  camera.lookAt(x, 0, z);
  view.draw();
  renderer.render(scene, camera);
});
