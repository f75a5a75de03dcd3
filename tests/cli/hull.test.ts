import { NodeIO } from "@gltf-transform/core";
import { createWorld } from "gunnery";
import { expect, test } from "vitest";
import { glbOf, modelling, numbersOf, ROBOT_BOXES, robot } from "../hosts/model.ts";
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

test("fits a compressed model by its stated bounds", () => {
  const model = {
    asset: { version: "2.0" },
    extensionsRequired: ["KHR_draco_mesh_compression"],
    nodes: [{ name: "hull", mesh: 0, translation: [1, 0, 0] }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ type: "VEC3", componentType: 5126, count: 900, min: [0, 0, 0], max: [2, 4, 6] }],
  };
  expect(defsOf(model)).toMatchObject([{ center: [2, 2, 3], halfExtents: [1, 2, 3] }]);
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
