import { NodeIO } from "@gltf-transform/core";
import { EXTMeshoptCompression, KHRDracoMeshCompression } from "@gltf-transform/extensions";
import draco from "draco3dgltf";
import { createWorld } from "gunnery";
import { MeshoptEncoder } from "meshoptimizer";
import { expect, test } from "vitest";
import { figure } from "../hosts/figure.ts";
import { glbOf, modelling, numbersOf, pods, ROBOT_BOXES, robot, swollen } from "../hosts/model.ts";
import { expectNear } from "../support/assertions.ts";
import { expectRefusal, folderWith, gunnery } from "./support.ts";

const GLB = await glbOf(robot());
const { json, resources } = await new NodeIO().writeJSON(robot(), { basename: "robot" });

const hull = (model, beside = {}, ...flags) => gunnery(["hull", "m", ...flags], folderWith({ m: model, ...beside }));
const defsOf = (...args) => JSON.parse(hull(...args).stdout).defs;

function cubesNamed(names) {
  const { node, finish } = modelling();
  return glbOf(finish(...names.map((name) => node(name))));
}

test("fits a box to each mesh node, small to big, that loads as Parts", () => {
  const defs = defsOf(GLB);
  expect(defs.map(({ name, critical }) => [name, critical])).toEqual(
    ROBOT_BOXES.map(({ name }) => [name, name === "body"]),
  );
  expectNear(defs.map(numbersOf), ROBOT_BOXES.map(numbersOf), 1e-5);
  const world = createWorld({ T: { components: { Parts: { defs } } } }, { strict: true });
  expect(world.raycast([7, 9, 0], [0, -1, 0], 20).part).toBe("gun.001");
});

test("reads a .gltf as Windows saves it, with no need of its textures or their extensions", () => {
  const textured = { ...json, images: [{ uri: "lost.webp" }], extensionsRequired: ["EXT_texture_webp"] };
  const text = `\uFEFF${JSON.stringify(textured, null, 1).replaceAll("\n", "\r\n")}`;
  expect(defsOf(text, resources)).toEqual(defsOf(GLB));
});

const DRACO = { "draco3d.encoder": await draco.createEncoderModule() };
const MESHOPT = await MeshoptEncoder.ready.then(() => ({ "meshopt.encoder": MeshoptEncoder }));
const withKhronosName = (glb) =>
  Buffer.from(Buffer.from(glb).toString("latin1").replaceAll("EXT_mesho", "KHR_mesho"), "latin1");

test.each([
  ["Draco", KHRDracoMeshCompression, DRACO, (glb) => glb],
  ["meshopt", EXTMeshoptCompression, MESHOPT, (glb) => glb],
  ["Khronos's meshopt", EXTMeshoptCompression, MESHOPT, withKhronosName],
])("fits a skinned figure under %s", async (_, compression, encoders, edit) => {
  const model = figure();
  model.createExtension(compression).setRequired(true);
  const { center, halfExtents } = defsOf(edit(await glbOf(model, encoders))).find(({ name }) => name === "head");
  expectNear([center, halfExtents], [0.32, 0.9, 0, 0.57, 0.9, 0.15], 0.001);
});

test("applies default morph weights, a node's before its mesh's", async () => {
  const model = swollen();
  expect(defsOf(await glbOf(model))).toMatchObject([{ halfExtents: [1.5, 1.5, 1.5] }]);
  model.getRoot().listNodes()[0].setWeights([1]);
  expect(defsOf(await glbOf(model))).toMatchObject([{ halfExtents: [2, 2, 2] }]);
});

test("fits one box around an instanced node's copies", async () => {
  expect(defsOf(await glbOf(pods()))).toMatchObject([{ center: [1.5, 2, 0], halfExtents: [7.5, 2, 2] }]);
});

test("passes over lines and points", async () => {
  const { cube, node, finish } = modelling();
  const guides = [0, 1, 2, 3].map((mode) => node("guide", { scale: [9, 9, 9], shapes: [cube().setMode(mode)] }));
  const body = node("body", { shapes: [cube(), cube(30).setMode(1)] });
  expect(defsOf(await glbOf(finish(body, ...guides)))).toMatchObject([
    { name: "body", halfExtents: [1, 1, 1], critical: true },
  ]);
});

test("takes no HP for parts that share it", () => {
  expectRefusal(hull(GLB, {}, "--bones", "--max-hp", "3"), /--bones.*--max-hp/);
});

test("takes a scale, a facing and HP", () => {
  const gun = defsOf(GLB, {}, "--scale", "2", "--forward", "-z", "--max-hp", "3")[2];
  expect(gun).toMatchObject({ center: [-14, 0, 0], halfExtents: [4, 0.8, 0.4], maxHp: 3 });
});

test("gives every part a name of its own", async () => {
  const names = defsOf(await cubesNamed(["leg", "leg", "leg-2", "", "翼\u001b"])).map(({ name }) => name);
  expect(names).toEqual(["leg", "leg-3", "leg-2", "part", "翼\u001b"]);
});

test.each([
  ["text", "not a model", {}, /^m: this is not a glTF model/],
  ["other JSON", { name: "scene" }, {}, /not a glTF model/],
  ["a cut header", GLB.subarray(0, 10), {}, /cut short/],
  ["a cut .glb", GLB.subarray(0, -4), {}, /cut short/],
  ["a cut .gltf", JSON.stringify(json).slice(0, 300), {}, /cut short/],
  ["a cut buffer", json, { "robot.bin": resources["robot.bin"].subarray(0, 99) }, /"robot.bin" is cut short/],
  ["a missing buffer", json, {}, /"robot.bin" cannot be read: no such file/],
  ["a node of no mesh", { ...json, nodes: json.nodes.map(({ mesh: _, ...node }) => node) }, resources, /no meshes/],
  ["a broken reference", { ...json, bufferViews: [] }, resources, /damaged/],
  ["too many meshes", await cubesNamed(Array(257).fill("bolt")), {}, /limit of 256 parts/],
])("refuses %s", (_, model, beside, message) => {
  const result = hull(model, beside);
  expectRefusal(result, message);
  expect(result.stdout).toBe("");
});
