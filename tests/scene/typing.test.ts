import { checkScene, createWorld, LIMITS } from "gunnery";
import { expect, test } from "vitest";
import { refusalOf } from "../support/assertions.ts";
import { view } from "../support/running.ts";

const withX = (x, id = "A") => `{\n  "${id}": { "components": { "Transform6DOF": { "x": ${x}, "y": 1 } } }\n}\n`;

test.each([
  ["no-break spaces from a web page", withX(-2.5).replaceAll(" ", "\u00A0")],
  ["ideographic spaces", withX(-2.5).replaceAll(" ", "\u3000")],
  ["zero-width spaces", withX("\u200B-2.5\u200B")],
  ["Unicode line ends", withX(-2.5).replaceAll("\n", "\u2028")],
  ["a typeset minus", withX("−2.5")],
  ["full-width digits and punctuation", withX("－２．５").replaceAll(":", "：").replaceAll(",", "，")],
  ["a typeset minus in quotes", withX('"−2.5"')],
  ["full-width digits in quotes", withX('"－２．５"')],
  ["a long run of spaces", withX(`${" ".repeat(300)}-2.5 /*${" ".repeat(300)}*/`)],
])("%s read as plain ones", (_, text) => {
  expect(view(createWorld(text, { strict: true }), "A", "Transform6DOF").x).toBe(-2.5);
});

test("an id keeps every such character, and its problems keep their place", () => {
  const id = `敵：１\u00A0−\u2028${" ".repeat(300)}`;
  expect(createWorld(withX(1, id)).getEntity(id).id).toBe(id);
  expect(checkScene(withX('"far"', id)).errors).toMatchObject([{ entity: id, line: 2, column: id.length + 44 }]);
  expect(createWorld('{ "１": {}, "1": {} }').query()).toHaveLength(2);
});

test.each([
  ["9,5", /decimals with a point/],
  ["[1,000, 2]", /no commas/],
  [".5", /like 5, 0.5/],
  ["+5", /like 5, 0.5/],
  ["05", /like 5, 0.5/],
  ["9m", /no unit/],
  ["NaN", /must be finite/],
  ["-Infinity", /must be finite/],
  ["True", /small letters/],
  ["1 # far", /comment begins with/],
  ["“5”", /straight double quotes/],
])("%s is refused with its cause", (x, cause) => {
  expect(refusalOf(withX(x)).problems).toMatchObject([{ line: 2, message: expect.stringMatching(cause) }]);
});

test("UTF-16 that a program read as UTF-8 is named", () => {
  for (const mark of ["", "\uFEFF"]) {
    expect(refusalOf(Buffer.from(mark + withX(1), "utf16le").toString()).message).toMatch(/UTF-16/);
  }
});

test("text padded to the limit loads", () => {
  expect(createWorld(withX(1).padEnd(LIMITS.textLength)).query()).toHaveLength(1);
});

test("too many entities are refused before any is read", () => {
  const { problems } = refusalOf(`{${'"e":0,'.repeat(LIMITS.entities + 1)}}`);
  expect(problems).toMatchObject([{ message: expect.stringMatching(/2000000 entities/) }]);
});
