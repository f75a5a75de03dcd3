import type { World } from "gunnery";
import { attachThree, type WorldView } from "gunnery/three";
import * as THREE from "three";
import type { Camera } from "../../stage/camera.ts";
import type { Picture } from "../../stage/stage.ts";
import { SKY } from "./surfaces.ts";

/** A plain three.js scene, with a sun that casts shadows. Of Gunnery's drawing it takes only the hitboxes. */
export class BreachStage implements Picture {
  /** All that belongs to one match. */
  readonly scenery = new THREE.Group();
  /** The same, for what moves with the camera. */
  readonly lens = new THREE.PerspectiveCamera();
  private readonly scene = new THREE.Scene();
  private readonly renderer: THREE.WebGLRenderer;
  private view: WorldView | undefined;

  constructor(canvas: HTMLCanvasElement) {
    this.renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
    this.renderer.shadowMap.enabled = true;
    const sun = new THREE.DirectionalLight("#ffdcae", 3.6);
    sun.position.set(-34, 36, 14);
    sun.target.position.set(0, 0, 36);
    sun.castShadow = true;
    Object.assign(sun.shadow, { bias: -0.0005, normalBias: 0.04 }).mapSize.set(2048, 2048);
    Object.assign(sun.shadow.camera, { left: -38, right: 38, top: 34, bottom: -34, far: 120 });
    const skin = new THREE.MeshBasicMaterial({ map: SKY(), side: THREE.BackSide, fog: false });
    const sky = new THREE.Mesh(new THREE.SphereGeometry(200, 24, 12), skin);
    this.scene.fog = new THREE.Fog("#e9d6bb", 25, 170);
    this.scene.add(sun, sun.target, sky, new THREE.HemisphereLight("#a9c4ff", "#b89468", 1.5), this.scenery, this.lens);
  }

  show(world: World): WorldView {
    this.view?.dispose();
    for (const root of [this.scenery, this.lens]) {
      root.traverse((object) => {
        if (object instanceof THREE.Mesh) object.geometry.dispose();
        if (object instanceof THREE.SkinnedMesh) object.skeleton.dispose();
        if (object instanceof THREE.InstancedMesh) object.dispose();
      });
      root.clear();
    }
    this.view = attachThree(world, this.scene, { placeholders: false, effects: false });
    return this.view;
  }

  render({ position, target, up, fov, near, far }: Camera): void {
    const { lens, renderer } = this;
    const { width, height } = renderer.domElement;
    Object.assign(lens, { fov, near, far, aspect: width / height }).updateProjectionMatrix();
    lens.position.copy(position);
    lens.up.copy(up);
    lens.lookAt(target.x, target.y, target.z);
    renderer.setViewport(0, 0, width, height);
    this.view?.draw(1);
    renderer.render(this.scene, lens);
  }
}
