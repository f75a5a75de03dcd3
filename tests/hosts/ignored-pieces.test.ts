import { createWorld, tileRaycast } from "gunnery";
import { expect, test } from "vitest";
import { sphere } from "../support/scenes.ts";

/** Tiles 2 wide along +X, of which the 2nd, 3rd and 6th are solid. */
function corridor() {
  const raycast = tileRaycast({ columns: 9, rows: 1, tileSize: 2, isSolid: (column) => [1, 2, 5].includes(column) });
  return createWorld({ T: sphere({ at: [15, 0, 1] }) }, { raycast });
}

test.each([
  [[], "1,0", 2],
  [["1,0"], "2,0", 4],
  [["1,0", "2,0"], "5,0", 10],
  [["1,0", "2,0", "5,0"], "T", 14],
])("a ray that ignores %j meets %s", (ignore, entityId, x) => {
  expect(corridor().raycast([0.5, 0, 1], [1, 0, 0], undefined, { ignore })).toMatchObject({
    entityId,
    x: expect.closeTo(x, 3),
  });
});

test("a piece that is ignored does not hide the next from a line of sight", () => {
  const seen = (ignore) => corridor().nearest([0.5, 0, 1], { lineOfSight: true, ignore })?.entityId;
  expect(seen(["1,0"])).toBeUndefined();
  expect(seen(["1,0", "2,0", "5,0"])).toBe("T");
});
