import { TargetCamera } from "@babylonjs/core/Cameras/targetCamera.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import { Engine } from "@babylonjs/core/Engines/engine.js";
import { DirectionalLight } from "@babylonjs/core/Lights/directionalLight.js";
import { HemisphericLight } from "@babylonjs/core/Lights/hemisphericLight.js";
import { RegisterSceneLoaderPlugin } from "@babylonjs/core/Loading/sceneLoader.js";
import { StandardMaterial } from "@babylonjs/core/Materials/standardMaterial.js";
import { DynamicTexture } from "@babylonjs/core/Materials/Textures/dynamicTexture.js";
import { Color3, Color4 } from "@babylonjs/core/Maths/math.color.js";
import { Matrix, Quaternion, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import { CreateCylinder } from "@babylonjs/core/Meshes/Builders/cylinderBuilder.js";
import { CreateGround } from "@babylonjs/core/Meshes/Builders/groundBuilder.js";
import { CreateSphere } from "@babylonjs/core/Meshes/Builders/sphereBuilder.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { Scene } from "@babylonjs/core/scene.js";
import { GLTFFileLoaderMetadata } from "@babylonjs/loaders/glTF/glTFFileLoader.metadata.js";
import { attachBabylon, type WorldView } from "gunnery/babylon";
import { DEGREES, type Vector } from "../shell/vector.ts";
import { BACKGROUND, type Piece, type Prop, type Stage, sizeOf, surfaceCache } from "./stage.ts";

// Only a scene that names a model fetches the loader.
RegisterSceneLoaderPlugin({
  ...GLTFFileLoaderMetadata,
  async createPlugin() {
    await import("@babylonjs/loaders/glTF/2.0/glTFLoader.js");
    const { GLTFFileLoader } = await import("@babylonjs/loaders/glTF/glTFFileLoader.js");
    return new GLTFFileLoader();
  },
});

const toVector3 = ({ x, y, z }: Vector): Vector3 => new Vector3(x, y, z);

class BabylonProp implements Prop {
  readonly node: TransformNode;

  constructor(node: TransformNode) {
    this.node = node;
  }

  place: Prop["place"] = ({ x, y, z }, turn) => {
    this.node.position.set(x, y, z);
    if (turn) this.node.rotationQuaternion = new Quaternion(turn.x, turn.y, turn.z, turn.w);
  };

  resize(x: number, y: number, z: number): void {
    this.node.scaling.set(x, y, z);
  }

  remove(): void {
    this.node.dispose();
  }
}

function createMaterials(scene: Scene) {
  return surfaceCache(({ color, finish, painting }) => {
    const material = new StandardMaterial(finish, scene);
    material.specularColor = Color3.Black();
    material[finish === "lit" ? "diffuseColor" : "emissiveColor"] = Color3.FromHexString(color);
    material.disableLighting = finish !== "lit";
    material.backFaceCulling = finish === "lit";
    if (finish === "glow") material.alphaMode = Constants.ALPHA_ADD;
    if (painting) {
      const texture = new DynamicTexture(finish, painting(), scene, true);
      texture.update(false);
      texture.hasAlpha = finish === "veil" || finish === "glow";
      material.diffuseTexture = texture;
      material.useAlphaFromDiffuseTexture = true;
    }
    return material;
  });
}

function createBuilder(scene: Scene): (piece: Piece, parent: TransformNode) => TransformNode {
  const materialFor = createMaterials(scene);
  const moulds = {
    sphere: CreateSphere("sphere", { segments: 18 }, scene),
    box: CreateBox("box", {}, scene),
    cylinder: CreateCylinder("cylinder", { height: 1, tessellation: 20 }, scene),
    cone: CreateCylinder("cone", { height: 1, diameterTop: 0, tessellation: 10 }, scene),
    sheet: CreateGround("sheet", {}, scene),
  };
  // So that a painting lies on it as it does in three.js.
  moulds.sphere.bakeTransformIntoVertices(Matrix.RotationY(Math.PI));
  for (const mould of Object.values(moulds)) mould.setEnabled(false);

  return function build(piece, parent) {
    const node = new Mesh(piece.shape ?? "group", scene, parent);
    if (piece.shape) {
      moulds[piece.shape].geometry?.applyToMesh(node);
      node.material = materialFor(piece);
    }
    node.scaling.set(...sizeOf(piece));
    if (piece.at) node.position.set(...piece.at);
    if (piece.turn) node.rotationQuaternion = new Quaternion(piece.turn.x, piece.turn.y, piece.turn.z, piece.turn.w);
    for (const child of piece.children ?? []) build(child, node);
    return node;
  };
}

export function createStage(canvas: HTMLCanvasElement): Stage {
  const engine = new Engine(canvas, true);
  const scene = new Scene(engine);
  scene.useRightHandedSystem = true;
  scene.clearColor = Color4.FromHexString(BACKGROUND);
  scene.detachControl();
  const lens = new TargetCamera("camera", Vector3.Zero(), scene);
  lens.updateUpVectorFromRotation = true;
  const sun = new DirectionalLight("sun", Vector3.Down(), scene);
  const ambient = new HemisphericLight("ambient", Vector3.Up(), scene);
  sun.intensity = 0.62;
  ambient.intensity = 0.8;
  const build = createBuilder(scene);
  let scenery = new TransformNode("scenery", scene);
  let view: WorldView | undefined;

  return {
    show(world, options) {
      view?.dispose();
      scenery.dispose();
      scenery = new TransformNode("scenery", scene);
      view = attachBabylon(world, scene, options);
      return view;
    },
    light({ from, ...colors }) {
      sun.direction.set(-from.x, -from.y, -from.z);
      sun.diffuse = Color3.FromHexString(colors.sun);
      ambient.diffuse = Color3.FromHexString(colors.sky);
      ambient.groundColor = Color3.FromHexString(colors.ground);
    },
    add: (piece, parent) => new BabylonProp(build(piece, parent instanceof BabylonProp ? parent.node : scenery)),
    render({ position, target, up, fov, near, far }) {
      Object.assign(lens, { fov: fov * DEGREES, minZ: near, maxZ: far });
      lens.position.set(position.x, position.y, position.z);
      // `setTarget` drops the roll, so the camera takes its whole orientation from a look-at matrix.
      const sight = Matrix.LookAtRH(lens.position, toVector3(target), toVector3(up));
      lens.rotationQuaternion = Quaternion.FromRotationMatrix(sight).invertInPlace();
      view?.draw();
      engine.beginFrame();
      scene.render();
      engine.endFrame();
    },
  };
}
