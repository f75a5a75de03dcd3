import { createWorld, LIMITS } from "gunnery";
import { expect, test } from "vitest";
import { sphere } from "../support/scenes.ts";
import { runScene } from "./support.ts";

test("a save's $state does not count toward the limit on a file's text", () => {
  const save = JSON.stringify(createWorld({ Ball: sphere({ hp: 3 }) }).serialize());
  const long = save.replace('"$state":', (key) => key + " ".repeat(LIMITS.textLength));
  expect(JSON.parse(runScene(long, "--json").stdout).entities.Ball.hp).toBe(3);
});
