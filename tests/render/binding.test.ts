import { expect, test } from "vitest";
import { partOf } from "../../src/render/models/model.ts";

const PARTS = [
  { name: "wings", meshSuffixes: ["wing"] },
  { name: "lwing", meshSuffixes: ["-lflap", "-lwing"] },
  { name: "torso" },
];

test.each([
  ["its own suffix", ["jet-lflap"], 1],
  ["the longer of two suffixes", ["jet-lwing"], 1],
  ["a node above it", ["mesh_primitive0", "jet-rwing"], 0],
  ["its own name before a node above it", ["jet-lwing", "torso"], 1],
  ["the name of a part with no suffixes", ["torso"], 2],
  ["nothing when a suffix is only in the middle", ["jet-lwing-light", "upper-torso"], -1],
])("a mesh binds by %s", (_rule, names, part) => {
  expect(partOf(names, PARTS)).toBe(part);
});
