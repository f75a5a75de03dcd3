import { attachThree, type WorldView } from "gunnery/three";
import * as THREE from "three";
import { BACKGROUND, type Piece, type Prop, type Stage, sizeOf, surfaceCache } from "./stage.ts";

class ThreeProp implements Prop {
  readonly node: THREE.Object3D;

  constructor(node: THREE.Object3D) {
    this.node = node;
  }

  place: Prop["place"] = (position, turn) => {
    this.node.position.copy(position);
    if (turn) this.node.quaternion.set(turn.x, turn.y, turn.z, turn.w);
  };

  resize(x: number, y: number, z: number): void {
    this.node.scale.set(x, y, z);
  }

  remove(): void {
    this.node.removeFromParent();
  }
}

function createBuilder(): (piece: Piece) => THREE.Object3D {
  const geometries = {
    sphere: new THREE.SphereGeometry(0.5, 40, 20),
    box: new THREE.BoxGeometry(),
    cylinder: new THREE.CylinderGeometry(0.5, 0.5, 1, 20),
    cone: new THREE.ConeGeometry(0.5, 1, 10),
    sheet: new THREE.PlaneGeometry().rotateX(-Math.PI / 2),
  };
  const materialFor = surfaceCache(({ color, finish, painting }) => {
    const map = painting ? new THREE.CanvasTexture(painting()) : null;
    // Babylon filters so by default.
    if (map) Object.assign(map, { colorSpace: THREE.SRGBColorSpace, anisotropy: 4 });
    if (finish === "lit") return new THREE.MeshLambertMaterial({ color, map });
    const transparent = finish !== "flat";
    const blending = finish === "glow" ? THREE.AdditiveBlending : THREE.NormalBlending;
    const side = THREE.DoubleSide;
    return new THREE.MeshBasicMaterial({ color, map, transparent, blending, side, depthWrite: !transparent });
  });

  return function build(piece) {
    const node = piece.shape ? new THREE.Mesh(geometries[piece.shape], materialFor(piece)) : new THREE.Object3D();
    node.scale.set(...sizeOf(piece));
    if (piece.at) node.position.set(...piece.at);
    if (piece.turn) node.quaternion.set(piece.turn.x, piece.turn.y, piece.turn.z, piece.turn.w);
    for (const child of piece.children ?? []) node.add(build(child));
    return node;
  };
}

export function createStage(canvas: HTMLCanvasElement): Stage {
  const renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
  const lens = new THREE.PerspectiveCamera();
  const sun = new THREE.DirectionalLight("#ffffff", 2.6);
  const ambient = new THREE.HemisphereLight("#ffffff", "#ffffff", 2.2);
  const scenery = new THREE.Group();
  const scene = new THREE.Scene().add(sun, ambient, scenery);
  const build = createBuilder();
  let view: WorldView | undefined;
  renderer.setClearColor(BACKGROUND);

  return {
    show(world, options) {
      view?.dispose();
      scenery.clear();
      view = attachThree(world, scene, options);
      return view;
    },
    light(lighting) {
      sun.position.copy(lighting.from);
      sun.color.set(lighting.sun);
      ambient.color.set(lighting.sky);
      ambient.groundColor.set(lighting.ground);
    },
    add(piece, parent) {
      const node = build(piece);
      (parent instanceof ThreeProp ? parent.node : scenery).add(node);
      return new ThreeProp(node);
    },
    render({ position, target, up, fov, near, far }) {
      Object.assign(lens, { fov, near, far, aspect: canvas.width / canvas.height });
      lens.updateProjectionMatrix();
      lens.position.copy(position);
      lens.up.copy(up);
      lens.lookAt(target.x, target.y, target.z);
      renderer.setViewport(0, 0, canvas.width, canvas.height);
      view?.draw();
      renderer.render(scene, lens);
    },
  };
}
