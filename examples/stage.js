// The lights, the canvas and the loop of the three.js examples.
import { attachThree } from "gunnery/three";
import { Color, DirectionalLight, HemisphereLight, Timer, WebGLRenderer } from "three";

export function show({ world, scene, camera, sky = "#9cc4e8", placeholders = false }, onFrame) {
  const renderer = new WebGLRenderer({ canvas: document.querySelector("canvas"), antialias: true });
  renderer.shadowMap.enabled = true;
  const sun = new DirectionalLight("white", 2);
  sun.position.set(12, 20, 10);
  sun.castShadow = true;
  sun.shadow.normalBias = 0.05;
  sun.shadow.mapSize.set(1024, 1024);
  Object.assign(sun.shadow.camera, { left: -20, right: 20, top: 20, bottom: -20 });
  scene.add(sun, new HemisphereLight("white", "#554433", 1.4)).background = new Color(sky);

  function resize() {
    renderer.setSize(innerWidth, innerHeight);
    camera.aspect = innerWidth / innerHeight;
    camera.updateProjectionMatrix();
  }
  addEventListener("resize", resize);
  resize();

  // Without placeholders the game draws its own things, and leaves tracers and sparks to Gunnery.
  const view = attachThree(world, scene, { placeholders });
  const timer = new Timer();
  renderer.setAnimationLoop(() => {
    document.querySelector("output").value = onFrame(timer.update().getDelta());
    view.draw();
    renderer.render(scene, camera);
  });
}

/** From -1 to 1, rightward and upward. */
export const pointerOf = ({ x, y }) => ({ x: (2 * x) / innerWidth - 1, y: 1 - (2 * y) / innerHeight });
