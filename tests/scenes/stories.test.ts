import { createWorld, predictPath } from "gunnery";
import { describe, expect, test } from "vitest";
import { idsOf, play, pointOf, position, recordAll, simulate, view } from "../support/running.ts";
import { distance } from "../support/vectors.ts";
import { sceneText } from "./shipped.ts";

const living = (world, tag) => world.query({ tags: [tag], excludedTags: ["dead"] });
const distinct = (entries, key) => [...new Set(entries.map((entry) => entry[key]))].sort();
const TEN_SECONDS = { seconds: 10, strict: true };

/** Plays a battle until one team is left, for two minutes at most. */
function fight(file, seed) {
  const world = createWorld(sceneText(file), { seed, strict: true });
  const log = recordAll(world);
  const teamOf = (id) => view(world, id, "Team").name;
  const teamsLeft = () => new Set(idsOf(living(world, "ship")).map(teamOf)).size;
  while (teamsLeft() > 1 && world.time < 120) simulate(world, 1);
  const heard = (name) => log.filter(({ event }) => event === name);
  const hitsOnShips = heard("bullet.hit").filter(({ part }) => part !== "debris");
  return {
    isDecided: teamsLeft() < 2,
    bothSidesHit: new Set(hitsOnShips.map(({ shooterId }) => teamOf(shooterId))).size === 2,
    friendlyHits: hitsOnShips.filter(({ shooterId, targetId }) => teamOf(shooterId) === teamOf(targetId)).length,
    wingsCameOff: heard("wingman.part.destroyed").some(({ part }) => part.endsWith("wing")),
    shipsDied: heard("wingman.ship.destroyed").length > 0,
  };
}

describe("dogfight.json", () => {
  const STORY = { isDecided: true, bothSidesHit: true, friendlyHits: 0, wingsCameOff: true, shipsDied: true };

  test("sets the player against six kilrathi and a freighter train", () => {
    const world = createWorld(sceneText("dogfight.json"));
    const loadouts = (tag) => living(world, tag).map((ship) => ship.get("ShipLoadout").loadout);
    expect(loadouts("player")).toEqual(["spaceplane"]);
    expect(loadouts("enemy")).toEqual(Array(6).fill("kilrathi"));
    expect(loadouts("freighter")).toEqual(["freighter-head", ...Array(3).fill("freighter-car")]);
  });

  test.each([undefined, 2, 3, 4])("is fought to its end with seed %s", (seed) => {
    expect(fight("dogfight.json", seed)).toEqual(STORY);
  });
});

test.each([undefined, 2, 3])("duel.json draws blood on both sides and ends, with seed %s", (seed) => {
  expect(fight("duel.json", seed)).toMatchObject({ isDecided: true, bothSidesHit: true, shipsDied: true });
});

test("mortar.json clears the wall with every shell, and bursts every tank", () => {
  const { world, heard } = play(sceneText("mortar.json"), TEN_SECONDS);
  expect(distinct(heard("bullet.ricochet"), "surfaceId")).toEqual(["Ground"]);
  expect(distinct(heard("health.died"), "killerId")).toEqual(["Mortar"]);
  expect(living(world, "tank")).toEqual([]);
});

test("waterfall.json bounces its crates off each ledge, and loses none on the way to the whirlpool", () => {
  const { heard } = play(sceneText("waterfall.json"), { ...TEN_SECONDS, seconds: 20 });
  expect(distinct(heard("bullet.ricochet"), "surfaceId")).toEqual(["LowLedge", "MiddleLedge", "TopLedge"]);
  expect(distinct(heard("bullet.ended"), "reason")).toEqual(["captured"]);
  expect(heard("capture.entered").length).toBeGreaterThan(50);
});

describe("golf.json", () => {
  test("sinks rocks in the hole", () => {
    expect(distinct(play(sceneText("golf.json"), TEN_SECONDS).heard("capture.entered"), "zoneId")).toEqual(["Hole"]);
  });

  test("shows a preview that ends in the hole", () => {
    const world = createWorld(sceneText("golf.json"));
    const end = pointOf(predictPath(world, "Chute", 10).at(-1));
    expect(distance(end, position(world, "Hole"))).toBeLessThan(2);
  });

  test("cannot be sunk in a straight line", () => {
    const world = createWorld(sceneText("golf.json"));
    const log = recordAll(world);
    view(world, "Chute", "MassDriver").direction = [1, 0, 0];
    simulate(world, 10);
    expect(distinct(log, "event")).toEqual(["gravity.body.contact", "massdriver.launched", "weapon.fired"]);
  });
});

test("biters.json kills the whole pack before one reaches the gunner", () => {
  const { world, heard } = play(sceneText("biters.json"), TEN_SECONDS);
  expect(living(world, "biter")).toEqual([]);
  expect(distinct(heard("health.died"), "killerId")).toEqual(["Gunner"]);
  expect(Math.min(...heard("bullet.hit").map((hit) => distance(pointOf(hit), [0, 0, 0])))).toBeGreaterThan(2);
  expect(heard("bullet.ricochet").length).toBeGreaterThan(0);
});

test("arsenal.json gives every weapon a kill, and shows each at work", () => {
  const { world, heard } = play(sceneText("arsenal.json"), { ...TEN_SECONDS, seconds: 35 });
  expect(distinct(heard("health.died"), "killerId")).toEqual(["Car", "Laser", "Mortar", "Railgun", "Rifle", "Shotgun"]);
  expect(idsOf(world.query({ required: ["Health"], excludedTags: ["dead", "debris"] }))).toEqual(["Car"]);
  expect(distinct(heard("splash.hit"), "shooterId")).toEqual(["Car", "Mortar"]);
  expect(distinct(heard("weapon.reloaded"), "launcherId")).toEqual(["Launcher", "Shotgun"]);
  expect(distinct(heard("weapon.overheated"), "launcherId")).toEqual(["Laser", "Rifle"]);
  expect(distinct(heard("shield.down"), "entityId")).toEqual(["Sentinel"]);
  expect(distinct(heard("bullet.blocked"), "obstacleId")).toEqual(["Ground"]);
});
