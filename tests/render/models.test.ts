// A user's model is drawn as its own library would draw it.
import "@babylonjs/loaders/glTF/2.0/Extensions/EXT_mesh_gpu_instancing.js";
import "@babylonjs/loaders/glTF/2.0/Extensions/KHR_node_visibility.js";
import { LoadAssetContainerAsync } from "@babylonjs/core/Loading/sceneLoader.js";
import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { KHRNodeVisibility } from "@gltf-transform/extensions";
import { createWorld } from "gunnery";
import * as THREE from "three";
import { describe, expect, test } from "vitest";
import { attachBabylon } from "../../src/hosts/babylon.ts";
import { attachThree } from "../../src/hosts/three.ts";
import { figure } from "../hosts/figure.ts";
import { glbOf, modelling, pods, swollen } from "../hosts/model.ts";
import { babylonScene, HANDS, loadInThree } from "../hosts/support.ts";
import { expectNear } from "../support/assertions.ts";
import { body } from "../support/scenes.ts";

async function draw(attach, scene, model) {
  const world = createWorld({ T: body({ Renderable: { model: "m" } }) });
  const view = attach(world, scene, { loadModel: () => model, effects: false, onError: expect.unreachable });
  await view.ready();
  view.draw();
}

/** Each gives the corners of every copy of every mesh that the view puts in the scene. */
async function inThree(glb, hideTemplate = false) {
  const [scene, model] = [new THREE.Scene(), await loadInThree(glb)];
  model.visible = !hideTemplate;
  await draw(attachThree, scene, model);
  scene.updateMatrixWorld();
  return scene.getObjectsByProperty("isInstancedMesh", true).flatMap((mesh) =>
    Array.from({ length: mesh.count }, (_, at) => {
      const place = new THREE.Matrix4().fromArray(mesh.instanceMatrix.array, 16 * at).premultiply(mesh.matrixWorld);
      const { position } = mesh.geometry.attributes;
      return Array.from(mesh.geometry.index.array, (vertex) =>
        new THREE.Vector3().fromBufferAttribute(position, vertex).applyMatrix4(place),
      );
    }),
  );
}

const inBabylon =
  (sign) =>
  async (glb, hideTemplate = false) => {
    const scene = babylonScene(sign);
    scene.getEngine().getCaps().instancedArrays = true;
    const model = await LoadAssetContainerAsync(glb, scene, { pluginExtension: ".glb" });
    model.meshes[0].setEnabled(!hideTemplate);
    await draw(attachBabylon, scene, model);
    return scene.meshes.flatMap((mesh) =>
      mesh
        .thinInstanceGetWorldMatrices()
        .slice(0, mesh.thinInstanceCount)
        .map((own) => {
          const place = own.multiply(mesh.computeWorldMatrix(true)).multiply(Matrix.Scaling(sign, 1, 1));
          const positions = mesh.getVerticesData("position");
          return Array.from(mesh.getIndices(), (vertex) =>
            Vector3.TransformCoordinates(Vector3.FromArray(positions, 3 * vertex), place),
          );
        }),
    );
  };

function boxOf(points) {
  const { min, max } = new THREE.Box3().setFromPoints(points);
  return [...min, ...max];
}

describe.each([["three.js", inThree], ...HANDS.map(([hand, sign]) => [`${hand}-handed Babylon`, inBabylon(sign)])])(
  "in %s",
  (_, drawn) => {
    test("a skinned model is placed by its joints, whatever its armature's scale", async () => {
      const document = figure();
      document
        .getRoot()
        .listNodes()
        .find((node) => node.getName() === "sword")
        .dispose();
      expectNear(boxOf((await drawn(await glbOf(document))).flat()), [-0.25, 0, -0.15, 0.89, 1.8, 0.15], 1e-4);
    });

    test("default morph weights count", async () => {
      expectNear(boxOf((await drawn(await glbOf(swollen()))).flat()), [-1.5, -1.5, -1.5, 1.5, 1.5, 1.5], 1e-5);
    });

    test("every copy of an instanced node is drawn", async () => {
      const boxes = (await drawn(await glbOf(pods()))).map(boxOf);
      expectNear(boxes, [-6, 1, -1, -4, 3, 1, 5, 0, -2, 9, 4, 2], 1e-5);
    });

    test.each([false, true])("hidden nodes are left out (whole model hidden too: %s)", async (hideTemplate) => {
      const { document, node, finish } = modelling();
      const hidden = document.createExtension(KHRNodeVisibility).createVisibility().setVisible(false);
      const spare = node("spare", { at: [9, 0, 0], children: [node("bolt")] }).setExtension(
        "KHR_node_visibility",
        hidden,
      );
      const boxes = (await drawn(await glbOf(finish(node("body"), spare)), hideTemplate)).map(boxOf);
      expectNear(boxes, [-1, -1, -1, 1, 1, 1], 1e-5);
    });
  },
);

test("a skin turns the normals with it", async () => {
  const geometry = new THREE.PlaneGeometry();
  geometry.setAttribute("skinIndex", new THREE.Uint16BufferAttribute(16, 4));
  geometry.setAttribute("skinWeight", new THREE.Float32BufferAttribute(Array(4).fill([1, 0, 0, 0]).flat(), 4));
  const bone = new THREE.Bone();
  const [scene, mesh] = [new THREE.Scene(), new THREE.SkinnedMesh(geometry).add(bone)];
  mesh.bind(new THREE.Skeleton([bone]));
  bone.translateX(3).rotateY(Math.PI / 2);
  await draw(attachThree, scene, mesh);
  const { normal } = scene.getObjectByProperty("isInstancedMesh", true).geometry.attributes;
  expectNear([...normal.array], Array(4).fill([1, 0, 0]), 1e-6);
});
