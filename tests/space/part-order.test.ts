import { describe, expect, test } from "vitest";
import { hitsIn } from "../support/running.ts";
import { block, fighter, hull, partDef, shot } from "../support/scenes.ts";

const SHELL = partDef("shell", { half: [4, 4, 4] });
const CORE = partDef("core", { center: [0, 0, 2] });
const MAST = partDef("mast", { center: [0, 0, 4] });
const VAULT = partDef("vault", { half: [3, 3, 3.5] });

describe.each([1, 240])("at %i Hz", (hz) => {
  const struck = (scene, key = "part") => hitsIn(scene, { hz }).map((hit) => hit[key]);
  const north = (x = 0) => shot({ at: [x, 0, -10], velocity: [0, 0, 30] });

  test.each([
    [
      "the first part entered wins, wherever it is listed",
      [partDef("far", { center: [0, 0, 5] }), partDef("near")],
      0,
      "near",
    ],
    [
      "table order breaks a tie",
      [partDef("first", { half: [2, 1, 1] }), partDef("second", { half: [1, 2, 1] })],
      0,
      "first",
    ],
    ["an enclosed part listed earlier wins when the line crosses it", [CORE, SHELL], 0, "core"],
    ["but not when the line passes it by", [CORE, SHELL], 2, "shell"],
    ["nor when it is listed later", [SHELL, CORE], 0, "shell"],
    ["nor when it sticks out", [MAST, SHELL], 0, "shell"],
    ["the innermost of three wins", [CORE, VAULT, SHELL], 0, "core"],
    ["or the middle one, off centre", [CORE, VAULT, SHELL], 2, "vault"],
  ])("%s", (_, defs, x, part) => {
    expect(struck({ Target: hull(defs), Round: north(x) })).toEqual([part]);
  });

  test("an enclosed part that is lost no longer draws hits", () => {
    const Target = hull([{ ...CORE, hp: 0 }, SHELL]);
    expect(struck({ Target, Round: north() })).toEqual(["shell"]);
  });

  test("the nearer of two hulls is hit", () => {
    expect(struck({ Far: block({ at: [0, 0, 0.5] }), Near: block(), Round: north() }, "targetId")).toEqual(["Near"]);
  });

  test.each([
    ["above", [0, 9, 1.2], [0, -30, 0], "cockpit"],
    ["below, where the hull shields the cockpit", [0, -9, 1.2], [0, 30, 0], "body"],
    ["ahead", [0, 0, 9], [0, 0, -30], "body"],
    ["astern", [0, 0, -9], [0, 0, 30], "engines"],
    ["+X", [9, 0, 0], [-30, 0, 0], "lwing"],
    ["−X", [-9, 0, 0], [30, 0, 0], "rwing"],
  ])("a spaceplane shot from %s", (_, at, velocity, part) => {
    expect(struck({ Ship: fighter({ loadout: "spaceplane" }), Round: shot({ at, velocity }) })).toEqual([part]);
  });
});
