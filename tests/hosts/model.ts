import { Document, NodeIO } from "@gltf-transform/core";
import { ALL_EXTENSIONS, EXTMeshGPUInstancing } from "@gltf-transform/extensions";
import { quaternionOf } from "../support/vectors.ts";

const CUBE = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((bits) => [0, 1, 2].map((axis) => ((bits >> axis) & 1 ? 1 : -1)));
const UNUSED_VERTEX = [50, 50, 50];
const FACES = [
  [0, 2, 3, 1],
  [4, 5, 7, 6],
  [0, 1, 5, 4],
  [2, 6, 7, 3],
  [0, 4, 6, 2],
  [1, 3, 7, 5],
];
const CORNERS = FACES.flatMap(([a, b, c, d]) => [a, b, c, a, c, d]);

/** Builds glTF documents whose meshes are cubes from -1 to 1. */
export function modelling() {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type, array) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);

  function cube(x = 0) {
    const positions = Float32Array.from([...CUBE, ...UNUSED_VERTEX], (value, at) => (at % 3 ? value : value + x));
    const indices = accessor("SCALAR", Uint16Array.from(CORNERS));
    return document.createPrimitive().setAttribute("POSITION", accessor("VEC3", positions)).setIndices(indices);
  }

  function node(
    name,
    { at = [0, 0, 0], scale = [1, 1, 1], rotation = [0, 0, 0], shapes = [cube()], children = [] } = {},
  ) {
    const { x, y, z, w } = quaternionOf(rotation);
    const made = document.createNode(name).setTranslation(at).setScale(scale).setRotation([x, y, z, w]);
    if (shapes.length > 0) made.setMesh(shapes.reduce((mesh, each) => mesh.addPrimitive(each), document.createMesh()));
    return children.reduce((parent, child) => parent.addChild(child), made);
  }

  function finish(...nodes) {
    document.getRoot().setDefaultScene(nodes.reduce((scene, each) => scene.addChild(each), document.createScene()));
    return document;
  }

  return { document, accessor, cube, node, finish };
}

export const glbOf = (document, dependencies = {}) =>
  new NodeIO().registerExtensions(ALL_EXTENSIONS).registerDependencies(dependencies).writeBinary(document);

/** A cube that a morph target would double, at a default weight of a half. */
export function swollen() {
  const { document, cube, node, finish } = modelling();
  const target = document.createPrimitiveTarget().setAttribute("POSITION", cube().getAttribute("POSITION"));
  const balloon = node("balloon", { shapes: [cube().addTarget(target)] });
  balloon.getMesh().setWeights([0.5]);
  return finish(balloon);
}

/** One node with two copies: a cube about (-5, 2, 0), and one twice its size about (7, 2, 0). */
export function pods() {
  const { document, accessor, node, finish } = modelling();
  const copies = document
    .createExtension(EXTMeshGPUInstancing)
    .createInstancedMesh()
    .setAttribute("TRANSLATION", accessor("VEC3", Float32Array.of(-5, 0, 0, 7, 0, 0)))
    .setAttribute("SCALE", accessor("VEC3", Float32Array.of(1, 1, 1, 2, 2, 2)));
  return finish(node("pod", { at: [0, 2, 0] }).setExtension("EXT_mesh_gpu_instancing", copies));
}

/** Nested, scaled, turned, mirrored and skinned nodes, and one with two primitives. */
export function robot() {
  const { document, accessor, cube, node, finish } = modelling();
  const gun = node("gun.001", { at: [0, 0, 3], scale: [0.1, 0.2, 1] });
  const arm = node("arm", {
    at: [1, 0, 0],
    scale: [2, 2, 2],
    rotation: [0, Math.PI / 2, 0],
    shapes: [],
    children: [gun],
  });
  const fin = node("fin", { at: [0, 4, 0], scale: [-0.05, 1, 1], rotation: [0, 0, Math.PI / 4] });
  const body = node("body", { shapes: [cube(), cube(-2)], children: [arm, fin] });
  const joint = node("joint", { at: [-3, -5, 0], scale: [0.5, 0.5, 0.5], shapes: [] });
  const weights = new Float32Array(36).map((_, at) => (at % 4 ? 0 : 1));
  const flesh = cube()
    .setAttribute("JOINTS_0", accessor("VEC4", new Uint8Array(36)))
    .setAttribute("WEIGHTS_0", accessor("VEC4", weights));
  const bind = accessor("MAT4", Float32Array.of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 2, 1));
  const skin = document.createSkin().addJoint(joint).setInverseBindMatrices(bind);
  return finish(body, joint, node("tail", { shapes: [flesh] }).setSkin(skin));
}

/** Worked out from the nodes above, small to big. */
export const ROBOT_BOXES = [
  { name: "fin", center: [0, 4, 0], halfExtents: [0.05, 1, 1], q: quaternionOf([0, 0, Math.PI / 4]) },
  { name: "tail", center: [-3, -5, 1], halfExtents: [0.5, 0.5, 0.5] },
  { name: "gun.001", center: [7, 0, 0], halfExtents: [2, 0.4, 0.2] },
  { name: "body", center: [-1, 0, 0], halfExtents: [2, 1, 1] },
];

export function numbersOf({ center, halfExtents, q = { x: 0, y: 0, z: 0, w: 1 } }) {
  return [center, halfExtents, q.x, q.y, q.z, q.w];
}
