// Files that each release wrote, with scripts/write-samples.mjs. All hold the same half second of the same game.
import { readdirSync, readFileSync } from "node:fs";
import { createWorld, defineComponent, openReplay } from "gunnery";
import { describe, expect, test } from "vitest";
import { idsOf, position, record, simulate, view } from "../support/running.ts";

const FOLDER = new URL("samples/", import.meta.url);
const RELEASES = new Set(["0.1", ...readdirSync(FOLDER).flatMap((file) => file.match(/^\d+\.\d+/) ?? [])]);
const plugins = [defineComponent("Cargo", { tons: 1, log: [] })];

function expectWhole(world) {
  expect([world.time, world.seed]).toEqual([expect.closeTo(0.5), 7]);
  const named = idsOf(world.query({})).filter((id) => !id.includes("-"));
  expect(named).toEqual(["Hero", "Raider", "Buoy", "Barge", "Beacon", "Relic"]);
  expect(world.getEntity("Hero").tags).toEqual(["ace"]);
  expect(view(world, "Hero", "Team").name).toBe("red");
  // Shots leave every 0.1 s and take 0.145 s to arrive, so four have hit and the fifth is on its way.
  expect(view(world, "Hero", "Cargo").serialize()).toEqual({ tons: 31, log: Array(4).fill("hit") });
  expect(view(world, "Raider", "Parts").hp("body")).toBe(2);
  expect(world.serialize().entities.Raider.components.Weather).toEqual({ unknown: true });
  expect(world.query(["SpaceShooterBullet"]).map(({ id }) => position(world, id))).toEqual([
    [0, 70, 0],
    [0, 0, expect.closeTo(6.5)],
  ]);
  expect([world.getEntity("Buoy").has("Health"), position(world, "Buoy")[1]]).toEqual([false, expect.closeTo(1)]);
  expect([view(world, "Barge", "Parts").hp("crate"), position(world, "Barge")]).toEqual([4, [-30, 0, -9]]);
  expect(view(world, "Barge", "Parts").defs[0].center).toEqual([0, 2, 0]);
  expect(world.getEntitiesByTag("debris")).toHaveLength(2);

  const deaths = record(world, "health.died");
  simulate(world, 0.2);
  expect(deaths).toEqual([{ entityId: "Raider", killerId: "Hero" }]);
}

describe.each([...RELEASES])("of release %s", (release) => {
  const read = (suffix, encoding) => readFileSync(new URL(`${release}.${suffix}`, FOLDER), encoding);

  test("the save opens whole", () => {
    expectWhole(createWorld(read("save.json", "utf8"), { plugins }));
  });

  test("the snapshot opens whole", () => {
    const world = createWorld(read("scene.json", "utf8"), { plugins });
    world.restore(read("snapshot"));
    expectWhole(world);
  });

  test("the replay opens whole", () => {
    const replay = openReplay(read("replay"));
    const blocks = record(replay.world, "bullet.blocked");
    while (replay.next());
    expect([replay.step, replay.mismatch]).toEqual([33, undefined]);
    expect(blocks).toEqual([expect.objectContaining({ obstacleId: "floor", y: expect.closeTo(-5) })]);
    expectWhole(replay.world);
  });
});
