import { createWorld } from "gunnery";
import { expect, test } from "vitest";
import { hitsIn, record, simulate, view } from "../support/running.ts";
import { block, body, shooter, shot, sphere } from "../support/scenes.ts";

const RED = { Team: { name: "red" } };
const BLUE = { Team: { name: "blue" } };
const RECKLESS = { Team: { name: "red", friendlyFire: true } };
const NO_TEAM = {};

const range = (owner, Near) => ({
  Owner: shooter({ gun: { fireRate: 0.1 }, ...owner }),
  Near,
  Far: block({ at: [0, 0, 300] }),
});
const at = [0, 0, 200];

test.each([
  ["passes a team-mate's hull", RED, block({ at, ...RED }), "Far"],
  ["passes a team-mate's sphere", RED, sphere({ at, ...RED }), "Far"],
  ["hits another team", RED, block({ at, ...BLUE }), "Near"],
  ["hits a neutral", RED, block({ at }), "Near"],
  ["from a neutral hits a team", NO_TEAM, block({ at, ...RED }), "Near"],
  ["hits a team-mate under friendly fire", RECKLESS, block({ at, ...RECKLESS }), "Near"],
])("a round %s", (_, owner, near, targetId) => {
  expect(hitsIn(range(owner, near))).toMatchObject([{ targetId }]);
});

test("a round placed by hand has its owner's team, though the owner is listed later", () => {
  expect(hitsIn({ Round: shot({ owner: "Owner" }), Mate: block(RED), Owner: body(RED) })).toEqual([]);
});

test("friendly fire never reaches the owner itself", () => {
  expect(hitsIn({ Owner: block(RECKLESS), Round: shot({ owner: "Owner" }) })).toEqual([]);
});

test.each([
  [
    "a mate that changes sides is hit",
    (world) => {
      view(world, "Near", "Team").name = "blue";
    },
    "Near",
  ],
  ["mates are still spared when the owner is gone", (world) => world.removeEntity("Owner"), "Far"],
])("with the round in flight, %s", (_, change, targetId) => {
  const world = createWorld(range(RED, block({ at, ...RED })));
  const hits = record(world, "bullet.hit");
  world.update(0.1);
  change(world);
  simulate(world, 1);
  expect(hits).toMatchObject([{ targetId }]);
});
