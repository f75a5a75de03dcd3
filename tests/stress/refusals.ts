import assert from "node:assert/strict";

/** The words of a JavaScript engine that tripped, or of a message that lost its subject. */
const CRASH =
  /Cannot (read|set|convert|destructure|use)|is not (a function|iterable|defined)|Invalid .*length|call stack|\[object/;

/** Throws an error again, unless it is one that the engine worded for its user. */
export function assertClear(error) {
  const isWorded =
    error?.name === "SceneError" || (/^(Type|Range)?Error$/.test(error?.name) && !CRASH.test(error.message));
  if (!isWorded) throw error;
}

/** Returns whether a call went through. If not, it was clearly refused and the world is as it was. */
export function doneOrRefused(world, call) {
  const before = world.hash();
  try {
    call();
    return true;
  } catch (error) {
    assertClear(error);
    assert.equal(world.hash(), before, `a refusal changed the world: ${error.message}`);
    return false;
  }
}
