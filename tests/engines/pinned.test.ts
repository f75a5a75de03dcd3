// Guards against change, and says nothing of what is right. When a result is meant to change, raise
// SIMULATION_VERSION and write the pins again with `npx vitest run tests/engines/pinned -u`.
import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { fightAll } from "./golden.ts";

const digestOf = (lines) => createHash("sha256").update(lines.join("\n")).digest("hex").slice(0, 16);

function pinsOf(story) {
  const names = story.map((line) => line.split(" ")[0]);
  const rows = [...new Set(names)].sort().map((name) => {
    const lines = story.filter((_, at) => names[at] === name);
    return `${name === "step" ? "hashes" : name} ${lines.length} ${digestOf(lines)}`;
  });
  return `${rows.join("\n")}\norder ${digestOf(names)}\n`;
}

test.each(fightAll())("$name has the pinned events and hashes", async ({ name, story }) => {
  await expect(pinsOf(story)).toMatchFileSnapshot(`pins/${name}.txt`);
});
