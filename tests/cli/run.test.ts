import { once } from "node:events";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { shooter, sphere } from "../support/scenes.ts";
import { expectRefusal, folderWith, gunnery, runScene, startGunnery } from "./support.ts";

const team = (name) => ({ Team: { name } });
const eventsIn = ({ stdout }) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Shots leave the muzzle (z = 2.5) every 0.5 s and reach the sphere's skin (z = 23) 0.205 s later. */
const range = (hp) => ({
  Gun: shooter({ gun: { fireRate: 2, bulletSpeed: 100 }, Health: { hp: 5 }, ...team("blue") }),
  Drone: sphere({ at: [0, 0, 24], hp, ...team("red") }),
});

describe("--json", () => {
  test("counts events and gives each target's condition", () => {
    const summary = JSON.parse(runScene(range(10), "--json", "--seconds", "2").stdout);
    expect(summary).toMatchObject({ seconds: 2, steps: 120, events: { "weapon.fired": 4, "bullet.hit": 4 } });
    expect(summary.entities).toEqual({
      Gun: { hp: 5, maxHp: 5, dead: false },
      Drone: { hp: 6, maxHp: 10, dead: false },
    });
  });

  test("runs 10 s at 60 Hz unless told otherwise", () => {
    expect(JSON.parse(runScene({}, "--json").stdout)).toEqual({ seconds: 10, steps: 600, events: {}, entities: {} });
    expect(JSON.parse(runScene({}, "--json", "--hz", "25").stdout).steps).toBe(250);
  });

  test("keeps __proto__ as an id", () => {
    const { stdout } = runScene('{ "__proto__": { "components": { "Health": { "hp": 3 } } } }', "--json");
    expect(Object.entries(JSON.parse(stdout).entities)).toEqual([["__proto__", { hp: 3, maxHp: 3, dead: false }]]);
  });
});

describe("--events", () => {
  test("stamps each event with its own instant, not its step's", () => {
    const events = eventsIn(runScene(range(10), "--events", "--seconds", "1", "--hz", "1"));
    const timesOf = (name) => events.filter(({ event }) => event === name).map(({ time }) => time);
    expect(timesOf("weapon.fired")).toEqual([0, expect.closeTo(0.5, 12)]);
    expect(timesOf("bullet.hit")).toEqual([expect.closeTo(0.205, 4), expect.closeTo(0.705, 4)]);
    expect(events.find(({ event }) => event === "bullet.hit")).toMatchObject({ shooterId: "Gun", targetId: "Drone" });
  });

  test("the same seed gives the same battle, and another seed another", () => {
    const scene = { Gun: shooter({ gun: { spread: 0.02 } }), Ball: sphere({ at: [0, 0, 30], radius: 5 }) };
    const story = (seed) => runScene(scene, "--events", "--seconds", "1", "--seed", seed).stdout;
    expect(story("7")).toBe(story("7"));
    expect(story("7")).not.toBe(story("8"));
  });

  test("stops quietly when the reader closes the pipe", async () => {
    const folder = folderWith({ "scene.json": range(1e9) });
    const child = startGunnery(["run", "scene.json", "--events", "--seconds", "1000000000"], folder);
    await once(child.stdout, "data");
    child.stdout.destroy();
    const [messages, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
    expect({ messages, status }).toEqual({ messages: "", status: 0 });
  });
});

describe("--until-won", () => {
  test("stops in the step of the last kill, even past the usual 10 s", () => {
    // The 30th hit lands at 14.705 s, in step 883.
    const summary = JSON.parse(runScene(range(30), "--until-won", "--json").stdout);
    expect(summary.steps).toBe(883);
    expect(summary.entities.Drone).toEqual({ hp: 0, maxHp: 30, dead: true });
  });

  test("without teams, the player stands against the rest", () => {
    const scene = { Gun: shooter({ tags: ["player"] }), Drone: sphere({ at: [0, 0, 24], hp: 1 }) };
    expect(runScene(scene, "--until-won").stdout).toContain("Won by the player.");
  });

  test("gives up at --seconds, and names the sides", () => {
    const { stdout, stderr, status } = runScene(range(30), "--until-won", "--seconds", "3");
    expect(stdout).toMatch(/^scene.json: 3 s in 180 steps.\n/);
    expect(stderr).toBe("Nobody won in 3 s: the sides left are blue and red.\n");
    expect(status).toBe(0);
  });

  test("says when there was nobody to beat", () => {
    expect(runScene({ Ball: sphere() }, "--until-won", "--seconds", "1").stderr).toContain("never had two sides");
  });
});

describe("mistakes in the scene", () => {
  const misspelt = '{ "A": { "components": {\n  "MachineGun": { "fireRat": 3 } } } }';

  test("a warning goes to standard error with its place, and the scene runs", () => {
    const { stdout, stderr, status } = runScene(misspelt, "--json");
    expect(stderr).toMatch(/^scene.json:2:\d+: warning: .*fireRat.*fireRate/);
    expect(JSON.parse(stdout).steps).toBe(600);
    expect(status).toBe(0);
  });

  test("--strict refuses it, and prints no result", () => {
    const result = runScene(misspelt, "--strict");
    expectRefusal(result, /^scene.json:2:\d+: .*fireRat/);
    expect(result.stdout).toBe("");
  });
});

test.each([
  [["--seconds", "-1"], /--seconds.*from 0/],
  [["--seconds", "9,5"], /--seconds.*'9,5'/],
  [["--seconds", ""], /--seconds/],
  [["--seconds", "Infinity"], /--seconds/],
  [["--hz", "0"], /--hz/],
  [["--seed", "1.5"], /--seed.*whole number/],
  [["--json", "--events"], /--json.*--events/],
  [["--secnds", "3"], /Did you mean --seconds/],
])("refuses %j", (flags, message) => {
  expectRefusal(runScene({}, ...flags), message);
});

test("refuses a missing argument and an unknown command", () => {
  expectRefusal(gunnery(["run"]), /missing required argument 'scene'/);
  expectRefusal(gunnery(["rum"]), /Did you mean run/);
});
