import { destroyShip } from "gunnery";
import { describe, expect, test } from "vitest";
import { play, view } from "../support/running.ts";
import { block, body, fighter, shooter, sphere } from "../support/scenes.ts";
import { radians } from "../support/vectors.ts";

const RED = { Team: { name: "red" } };
const BLUE = { Team: { name: "blue" } };
const AHEAD = [0, 0, 400];
const offNose = (degrees) => [400 * Math.sin(radians(degrees)), 0, 400 * Math.cos(radians(degrees))];
const gunner = (options) => shooter({ gun: { isFiring: false }, Gunner: {}, ...options });
const firesInFirstStep = (scene) => play(scene, { seconds: 1 / 60 }).heard("weapon.fired").length === 1;

describe("the lead solution must lie within range and cone", () => {
  test.each([
    ["dead ahead", {}, { at: AHEAD }, true],
    ["2.9° off", {}, { at: offNose(2.9) }, true],
    ["3.1° off", {}, { at: offNose(3.1) }, false],
    ["19° off, with a cone of 20", { Gunner: { cone: 20 } }, { at: offNose(19) }, true],
    ["dead astern", {}, { at: offNose(180) }, false],
    ["just within range", {}, { at: [0, 0, 790] }, true],
    ["just out of range", {}, { at: [0, 0, 810] }, false],
    ["within range, but met beyond it", {}, { at: [0, 0, 700], velocity: [0, 0, 200] }, false],
    ["ahead, but crossing", {}, { at: AHEAD, velocity: [100, 0, 0] }, false],
    ["wide, but crossing into the line", {}, { at: [-100, 0, 480], velocity: [100, 0, 0] }, true],
    ["crossing in step with the gunner", { velocity: [100, 0, 0] }, { at: AHEAD, velocity: [100, 0, 0] }, true],
    ["too fast to catch", {}, { at: AHEAD, velocity: [0, 0, 500] }, false],
  ])("an enemy %s", (_, own, enemy, fires) => {
    expect(firesInFirstStep({ Ship: gunner({ ...RED, ...own }), Enemy: block({ ...BLUE, ...enemy }) })).toBe(fires);
  });
});

describe("who is an enemy", () => {
  const PLAYER = { tags: ["player"] };
  const HUNTER = { ...RED, Gunner: { targetTag: "prey" } };
  test.each([
    ["a sphere of another team", RED, sphere, BLUE, true],
    ["not a team-mate", RED, block, RED, false],
    ["not the dead", RED, block, { ...BLUE, tags: ["dead"] }, false],
    ["not debris", RED, sphere, { ...BLUE, tags: ["debris"] }, false],
    ["not what cannot be hit", RED, body, BLUE, false],
    ["not a blueprint", RED, block, { ...BLUE, Pool: {} }, false],
    ["with no teams, the player", {}, block, PLAYER, true],
    ["with no teams, anyone to the player", PLAYER, block, {}, true],
    ["with no teams, not a bystander", {}, block, {}, false],
    ["whatever has the targetTag", HUNTER, block, { tags: ["prey"] }, true],
    ["and nothing that lacks it", HUNTER, block, BLUE, false],
  ])("%s", (_, own, build, other, fires) => {
    expect(firesInFirstStep({ Ship: gunner(own), Other: build({ at: AHEAD, ...other }) })).toBe(fires);
  });
});

test("shoots its enemy dead, then lets go of the trigger", () => {
  const { world, heard } = play({ Ship: gunner(RED), Enemy: fighter({ at: [0, 0, 100], ...BLUE }) }, { seconds: 3 });
  expect(heard("health.died")).toMatchObject([{ entityId: "Enemy", killerId: "Ship" }]);
  expect(view(world, "Ship", "MachineGun").isFiring).toBe(false);
});

test("a dead gunner fires no more", () => {
  const Ship = gunner({ ...RED, Health: { hp: 1 } });
  const { world, heard } = play({ Ship, Enemy: block({ at: AHEAD, ...BLUE }) });
  destroyShip(world, world.getEntity("Ship"));
  world.update(1);
  expect(heard("weapon.fired")).toHaveLength(9);
});
