import { checkScene, createWorld, LIMITS } from "gunnery";
import { expect, test } from "vitest";
import { refusalOf } from "../support/assertions.ts";
import { view } from "../support/running.ts";
import { blueprint, body, hull, partDef, shooter } from "../support/scenes.ts";

const parts = (count) => Array.from({ length: count }, (_, index) => partDef(`p${index}`));

/** A scene whose deepest object lies at `levels`, the scene itself being level 1. */
function nested(levels) {
  let Notes = {};
  for (let level = 4; level < levels; level++) Notes = { Notes };
  return { A: { components: { Notes } } };
}

test.each([
  ["parts in a hull", (count) => ({ A: hull(parts(count)) }), 256, /256/],
  ["shots a second", (fireRate) => ({ A: shooter({ gun: { fireRate } }) }), 10_000, /10,?000/],
  ["spin", (rate) => ({ A: body({ spin: [0, -rate, 0] }) }), 1000, /1,?000/],
  ["levels of an object", nested, 64, /64/],
  ["levels of text", (levels) => JSON.stringify(nested(levels)), 64, /64/],
])("%s: the limit loads, and one more is refused by name", (_, sceneOf, limit, name) => {
  expect(createWorld(sceneOf(limit)).getEntity("A").active).toBe(true);
  expect(refusalOf(sceneOf(limit + 1)).message).toMatch(name);
});

test("the spin limit is on the whole spin, in scenes and views", () => {
  expect(refusalOf({ A: body({ spin: [800, 800, 0] }) }).message).toMatch(/1,?000/);
  const motion = view(createWorld({ A: body({ spin: [800, 0, 0] }) }), "A", "Velocity6DOF");
  expect(() => {
    motion.wy = 800;
  }).toThrow(/1,?000/);
  expect(motion.wy).toBe(0);
});

test("an object with too many entities is refused before any is read", () => {
  const unread = {
    get components() {
      throw new Error("It was read.");
    },
  };
  const entities = {};
  for (let id = 0; id <= LIMITS.entities; id++) entities[id] = unread;
  expect(refusalOf({ entities }).message).toMatch(/limit of 2000000 entities/);
});

test("text over 64 MB is refused", () => {
  expect(LIMITS.textLength).toBe(64 * 2 ** 20);
  expect(refusalOf("{}".padEnd(LIMITS.textLength + 1)).message).toMatch(/64 MB/);
});

test("entities and slots count together toward 2,000,000", () => {
  const pools = (size) => ({ A: blueprint({ size: 1_000_000 }), B: blueprint({ size }) });
  expect(checkScene(pools(999_000)).errors).toEqual([]);
  expect(refusalOf(pools(1_000_001)).message).toMatch(/2,?000,?000/);
});

test("a scene that contains itself is too deep, not endless", () => {
  const Notes = {};
  Notes.self = Notes;
  expect(refusalOf({ A: { components: { Notes } } }).message).toMatch(/64/);
});

test("brackets in strings and comments are not nesting", () => {
  const brackets = "[{".repeat(100);
  expect(createWorld(`/* ${brackets} */ { "${brackets}": {} }`).getEntity(brackets).active).toBe(true);
});
