// Files that each release wrote, with scripts/write-samples.mjs. All hold the same half second of the same two games.
import { readdirSync, readFileSync } from "node:fs";
import { createWorld, defineComponent, openReplay } from "gunnery";
import { bulletml } from "gunnery/bulletml";
import { describe, expect, test } from "vitest";
import { readTape, SIMULATION_VERSION, writeTape } from "../../src/replay/format.ts";
import { expectNear } from "../support/assertions.ts";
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
  expect(deaths).toMatchObject([{ entityId: "Raider", killerId: "Hero" }]);
}

/** Another version of the simulation may give other hashes, and says so. */
function expectPlayed(replay, bytes, steps) {
  expect(replay.step).toBe(steps);
  if (readTape(bytes).simulation === SIMULATION_VERSION) expect(replay.mismatch).toBeUndefined();
  else expect(replay.warnings).toEqual([expect.stringContaining("so it may differ")]);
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
    expectPlayed(replay, read("replay"), 33);
    expect(blocks).toEqual([expect.objectContaining({ obstacleId: "floor", y: expect.closeTo(-5) })]);
    expectWhole(replay.world);
  });
});

describe.each([...RELEASES])("the armoury of release %s", (release) => {
  const read = (suffix, encoding) => readFileSync(new URL(`${release}.armoury.${suffix}`, FOLDER), encoding);
  const options = { plugins: [...plugins, bulletml], strict: true };
  const saved = JSON.parse(read("save.json", "utf8"));
  const targets = Object.keys(saved.entities).filter((id) => id.endsWith("Target"));

  function restored() {
    const world = createWorld(read("scene.json", "utf8"), options);
    world.restore(read("snapshot"));
    return world;
  }

  function expectToGoOn(world) {
    const hp = () => targets.map((id) => view(world, id, "Health").hp);
    const before = hp();
    // Rounds take two thirds of a second to arrive, so these hits are by those that were in the air.
    simulate(world, 0.4);
    expect(targets.filter((_, at) => !(hp()[at] < before[at]))).toEqual([]);
    simulate(world, 0.6);
    const later = hp();
    simulate(world, 2);
    expect(targets.filter((_, at) => !(hp()[at] < later[at]))).toEqual([]);
    expect(position(world, "Rider")).toEqual([0, 502, expect.closeTo(3)]);
    // A circular orbit at this distance needs a speed of 3.16.
    const [x, , z] = position(world, "Moon");
    expect(Math.hypot(x - 1000, z)).toBeLessThan(10.01);
  }

  test.each([
    ["save", () => createWorld(saved, options)],
    ["snapshot", restored],
  ])("the %s has every prop and round that was written, and goes on", (_, open) => {
    const world = open();
    const again = world.serialize();
    expect(again).toMatchObject({ entities: saved.entities, loadouts: saved.loadouts });
    const rounds = ({ $state: { pools, slotColumns } }) =>
      pools.map(({ name, slots }) => [
        name,
        slots.map(({ slot, row }) => [slot, ["x", "z", "vz", "remaining"].map((key) => row[slotColumns.indexOf(key)])]),
      ]);
    expect(rounds(again)).toEqual(rounds(saved));
    expect(again.$state.annexes).toMatchObject(saved.$state.annexes);
    expect(world.raycast([0, 500, -50], [0, 0, 1], 100, { at: 0.45 }).z).toBeCloseTo(2.7 - 4);
    expect(
      world.query(["SpaceShooterBullet"]).filter((round) => !round.get("SpaceShooterBullet").ownerEntityId),
    ).toEqual([]);
    expectToGoOn(world);
  });

  test("the save and the snapshot hold the same world", () => {
    expect(restored().hash()).toBe(createWorld(saved, options).hash());
  });

  test.each([
    ["as it is", (bytes) => bytes],
    [
      "though a system that it names is gone",
      (bytes) => {
        const tape = readTape(bytes);
        for (const [, moment] of tape.inputs) if (moment?.[0] === "Homing") moment[0] = "Retired";
        expect(JSON.stringify(tape.inputs)).toContain("Retired");
        return writeTape({ ...tape, simulation: 0 });
      },
    ],
  ])("the replay makes every input, %s", (_, change) => {
    const bytes = change(read("replay"));
    const replay = openReplay(bytes, { plugins: [bulletml] });
    while (replay.next()) expect(view(replay.world, "Hulk", "Cargo").tons).toBe(3 + 10 * replay.step);
    expectPlayed(replay, bytes, 30);
    expect(position(replay.world, "Hulk")).toEqual([0, 500, 3]);
    expectToGoOn(createWorld(replay.world.serialize(), options));
  });
});

// At 10 Hz, the game moved three Kinematic entities 6, 12 and 18 along X and turned each 90°, over a frame of 0.15 s.
describe("a sweep that release 0.1 left two thirds done", () => {
  const read = (suffix, encoding) => readFileSync(new URL(`0.1.sweep.${suffix}`, FOLDER), encoding);

  function restored() {
    const world = createWorld(read("scene.json", "utf8"), { hz: 10 });
    world.restore(read("snapshot"));
    return world;
  }

  test.each([
    ["save", () => createWorld(read("save.json", "utf8"))],
    ["snapshot", restored],
  ])("goes on from there in the %s", (_, open) => {
    const world = open();
    world.update(0.1);
    for (const [at, id] of ["Barge", "Crowd-0", "Crowd-1"].entries()) {
      const { vx, vy, wy } = view(world, id, "Velocity6DOF");
      expectNear([vx, vy, wy], [20 * (at + 1), 0, Math.PI / 6 / 0.1]);
      expectNear(position(world, id), [6 * (at + 1), at + 1, 0]);
    }
  });
});
