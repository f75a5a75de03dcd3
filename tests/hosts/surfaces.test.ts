// What counts as solid among the things that each library calls a mesh.
import "@babylonjs/core/Meshes/thinInstanceMesh.js";
import { ImportMeshAsync } from "@babylonjs/core/Loading/sceneLoader.js";
import { StandardMaterial } from "@babylonjs/core/Materials/standardMaterial.js";
import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import { CreateLines } from "@babylonjs/core/Meshes/Builders/linesBuilder.js";
import { Primitive } from "@gltf-transform/core";
import * as THREE from "three";
import { Line2 } from "three/addons/lines/Line2.js";
import { LineGeometry } from "three/addons/lines/LineGeometry.js";
import { Wireframe } from "three/addons/lines/Wireframe.js";
import { WireframeGeometry2 } from "three/addons/lines/WireframeGeometry2.js";
import { describe, expect, test } from "vitest";
import { babylonHull, babylonRaycast } from "../../src/hosts/babylon.ts";
import { threeHull, threeRaycast } from "../../src/hosts/three.ts";
import { glbOf, modelling } from "./model.ts";
import { babylonScene, loadInThree } from "./support.ts";

const isSolid = (raycast, x, y = 0) => raycast({ x, y, z: -5 }, { x, y, z: 5 }, 0) !== null;
const solidAmong = (raycast, places) => places.filter((x) => isSolid(raycast, x));
const namesIn = ({ defs }) => defs.map(({ name }) => name).sort();

/** A square from -1 to 1 in each of glTF's modes, every 10 along X. */
function squares(isIndexed) {
  const { document, accessor, node, finish } = modelling();
  const corners = [
    [-1, -1, 0],
    [1, -1, 0],
    [1, 1, 0],
    [-1, 1, 0],
  ];
  const orders = { TRIANGLE_STRIP: [0, 1, 3, 2], TRIANGLE_FAN: [0, 1, 2, 3], LINES: [0, 1, 2, 0, 2, 3] };
  const nodes = Object.entries(Primitive.Mode).map(([name, mode]) => {
    const order = orders[name] ?? orders.LINES;
    const points = isIndexed ? corners : order.map((at) => corners[at]);
    const shape = document.createPrimitive().setMode(mode);
    shape.setAttribute("POSITION", accessor("VEC3", Float32Array.from(points.flat())));
    if (isIndexed) shape.setIndices(accessor("SCALAR", Uint16Array.from(order)));
    return node(name, { at: [10 * mode, 0, 0], shapes: [shape] });
  });
  return glbOf(finish(...nodes));
}

const loadInBabylon = (glb) => ImportMeshAsync(glb, babylonScene(-1), { pluginExtension: ".glb" });

describe.each([
  ["three.js", loadInThree, threeRaycast, threeHull],
  ["Babylon", loadInBabylon, babylonRaycast, babylonHull],
])("in %s", (_, load, raycastOf, hullOf) => {
  test.each([true, false])(
    "strips and fans are whole, and lines and points are not solid (indexed: %s)",
    async (isIndexed) => {
      const model = await load(await squares(isIndexed));
      const raycast = raycastOf(model);
      for (const [name, mode] of Object.entries(Primitive.Mode)) {
        const sides = [
          [0.9, 0],
          [-0.9, 0],
          [0, 0.9],
          [0, -0.9],
        ].map(([x, y]) => isSolid(raycast, 10 * mode + x, y));
        expect(sides, name).toEqual(Array(4).fill(name.startsWith("TRIANGLE")));
      }
      expect(namesIn(hullOf(model))).toEqual(["TRIANGLES", "TRIANGLE_FAN", "TRIANGLE_STRIP"]);
    },
  );
});

test("three.js: fat lines and coarser levels of detail are neither walls nor parts", () => {
  const box = (name, size) => Object.assign(new THREE.Mesh(new THREE.BoxGeometry(size, size, size)), { name });
  const detail = new THREE.LOD().addLevel(box("coarse", 6), 50).addLevel(box("fine", 2), 0).translateX(20);
  const line = new Line2(new LineGeometry().setPositions([100, 0, 0, 100, 1, 0]));
  const model = new THREE.Group().add(detail, line, new Wireframe(new WireframeGeometry2(new THREE.BoxGeometry())));
  expect(solidAmong(threeRaycast(model), [0.5, 20, 22])).toEqual([20]);
  expect(namesIn(threeHull(model))).toEqual(["fine"]);
});

test("Babylon: thin instances are solid where their buffer now puts them, and as many as its count", () => {
  const box = CreateBox("box", {}, babylonScene(1));
  const matrices = Float32Array.from([10, 30].flatMap((x) => [...Matrix.Translation(x, 0, 0).m]));
  box.thinInstanceSetBuffer("matrix", matrices, 16, false);
  box.thinInstanceCount = 1;
  box.thinInstanceGetWorldMatrices();
  const raycast = babylonRaycast(box);
  expect(solidAmong(raycast, [0, 10, 20, 30])).toEqual([10]);
  matrices[12] = 20;
  box.thinInstanceBufferUpdated("matrix");
  box.thinInstanceCount = 2;
  expect(solidAmong(raycast, [0, 10, 20, 30])).toEqual([20, 30]);
  expect(babylonHull(box).defs).toMatchObject([{ center: [25, 0, 0], halfExtents: [5.5, 0.5, 0.5] }]);
});

test("Babylon: a level of detail is no wall of its own, a copy of a line is none, and a wireframe is one", () => {
  const scene = babylonScene(1);
  const [fine, early, late, wire] = ["fine", "early", "late", "wire"].map((name) => CreateBox(name, {}, scene));
  fine.addLODLevel(50, early).position.x = 10;
  wire.material = Object.assign(new StandardMaterial("wire", scene), { wireframe: true });
  wire.position.x = 20;
  const points = [new Vector3(29, -1, 0), new Vector3(31, -1, 0), new Vector3(30, 1, 0)];
  CreateLines("line", { points: [...points, ...points] }, scene).createInstance("copy");
  const raycast = babylonRaycast(scene);
  fine.addLODLevel(99, late);
  expect(solidAmong(raycast, [0, 10, 20, 30])).toEqual([10, 20]);
  expect(namesIn(babylonHull(scene))).toEqual(["fine", "wire"]);
});
