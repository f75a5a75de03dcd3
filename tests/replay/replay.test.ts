import { createWorld, defineComponent, openReplay, SceneLoader, startRecording } from "gunnery";
import { describe, expect, test } from "vitest";
import { bulletml } from "../../src/patterns/index.ts";
import { readTape, writeTape } from "../../src/replay/format.ts";
import { Cargo } from "../engines/battles.ts";
import { record, simulate, view } from "../support/running.ts";
import { block, body, shooter } from "../support/scenes.ts";
import { startBattle } from "./deeds.ts";

const RANGE = { Gun: shooter({ gun: { fireRate: 10, bulletSpeed: 100 } }), Wall: block({ at: [0, 0, 20] }) };
const GLIDER = { Glider: body({ velocity: [6, 0, 0] }) };
const xOf = ({ world }) => view(world, "Glider", "Transform6DOF").x;

function recorded(scene, play, options = {}) {
  const world = createWorld(scene, options);
  const recording = startRecording(world, options.recording);
  play(world, recording);
  return recording.toBytes();
}

function playedToEnd(bytes, options) {
  const replay = openReplay(bytes, options);
  while (replay.next());
  return replay;
}

function edited(bytes, edit) {
  const tape = readTape(bytes);
  edit(tape);
  return writeTape(tape);
}

/** Forty steps, with the glider turned back after the twentieth. */
function thereAndBack(world) {
  simulate(world, 20 / 60);
  view(world, "Glider", "Velocity6DOF").vx = -6;
  simulate(world, 20 / 60);
}

describe("a recording", () => {
  test("stopped from a listener ends with that step, and holds nothing later", () => {
    const bytes = recorded(RANGE, (world, recording) => {
      world.on("bullet.hit", () => recording.stop());
      simulate(world, 1);
      world.removeEntity("Wall");
    });
    // The first round has 16.5 units to fly at 100 a second, so it lands in the tenth step.
    const replay = playedToEnd(bytes);
    expect([replay.steps, replay.mismatch]).toEqual([10, undefined]);
    expect(view(replay.world, "Wall", "Health").hp).toBe(999);
  });

  test("can be read as it goes, but not inside a step", () => {
    recorded(GLIDER, (world, recording) => {
      simulate(world, 0.5);
      const early = recording.toBytes();
      simulate(world, 0.5);
      expect([early, recording.toBytes()].map((bytes) => xOf(playedToEnd(bytes)))).toEqual([
        expect.closeTo(3),
        expect.closeTo(6),
      ]);
      world.addSystem({ onUpdate: () => recording.toBytes() });
      expect(() => world.update(0)).toThrow(/inside a step/);
    });
  });

  test("is one at a time", () => {
    const world = createWorld(GLIDER);
    const first = startRecording(world);
    expect(() => startRecording(world)).toThrow(/already being recorded/);
    first.stop();
    const second = startRecording(world);
    first.stop();
    world.update(1);
    expect([first.steps, second.steps]).toEqual([0, 1]);
    expect(() => startRecording(createWorld(), { hashEvery: 0 })).toThrow(/hashEvery/);
  });

  test("of no steps still holds what was done", () => {
    const replay = openReplay(recorded(GLIDER, (world) => world.teleport("Glider", { x: 4 })));
    expect([xOf(replay), replay.next(), replay.mismatch]).toEqual([4, false, undefined]);
  });

  test("leaves out a trigger that is written unchanged, and a write that was refused", () => {
    const bytes = recorded(RANGE, (world) => {
      const gun = view(world, "Gun", "MachineGun");
      for (let step = 0; step < 50; step++) {
        gun.isFiring = step < 25;
        expect(() => Object.assign(gun, { fireRate: -1 })).toThrow();
        world.update(0.01);
      }
    });
    expect(readTape(bytes).inputs).toHaveLength(1);
  });

  test("holds a restore, a save that was loaded, and vectors of the game's own class", () => {
    class Vector {
      get x() {
        return 1;
      }
      y = 2;
      z = 3;
    }
    const bytes = recorded(GLIDER, (world) => {
      const snapshot = world.snapshot();
      simulate(world, 1);
      world.restore(snapshot);
      snapshot.fill(0);
      SceneLoader.load(world, createWorld(RANGE).serialize());
      SceneLoader.load(world, { Other: shooter({ gun: { muzzle: new Vector() } }) });
      simulate(world, 0.5);
    });
    const replay = playedToEnd(bytes);
    expect(replay.mismatch).toBeUndefined();
    expect([replay.duration, replay.world.time, xOf(replay)]).toEqual([1.5, 0.5, 3].map((n) => expect.closeTo(n)));
    expect([...view(replay.world, "Other", "MachineGun").muzzle]).toEqual([1, 2, 3]);
  });
});

describe("the game's own components", () => {
  const Fuel = defineComponent("Fuel", { litres: 9 });
  const bytes = recorded(
    { Ship: body({ Cargo: { tons: 2 } }), Hulk: body({ Fuel: { unread: true } }) },
    (world) => {
      const ship = world.getEntity("Ship");
      world.addSystem({ onUpdate: () => ship.get(Cargo).log.push(ship.get(Cargo).tons++) });
      simulate(world, 2 / 60);
      ship.add(Fuel).litres = 4;
    },
    { plugins: [Cargo] },
  );

  test("come back without their code, with what was changed in place or first met on the way", () => {
    const { world, mismatch } = playedToEnd(bytes);
    expect(mismatch).toBeUndefined();
    expect(view(world, "Ship", "Cargo").serialize()).toEqual({
      tons: 4,
      port: "home",
      heading: [0, 0, 1],
      log: [2, 3],
    });
    expect(view(world, "Ship", "Fuel").litres).toBe(4);
  });

  test("may be given, and the game's systems among the plugins are not run a second time", () => {
    const { world, mismatch } = playedToEnd(bytes, {
      plugins: [Cargo, { onUpdate: (world) => world.removeEntity("Ship") }],
    });
    expect(mismatch).toBeUndefined();
    expect(view(world, "Ship", Cargo).tons).toBe(4);
  });
});

test("a replay asks for a plugin of ours that its game used", () => {
  const bytes = startRecording(startBattle("garden")).toBytes();
  expect(() => openReplay(bytes)).toThrow(/needs the plugin that brings "Pattern"/);
  expect(openReplay(bytes, { plugins: [bulletml] }).mismatch).toBeUndefined();
});

describe("a mismatch", () => {
  const bytes = recorded(GLIDER, thereAndBack);
  const loseInputs = (tape) => tape.inputs.splice(0);

  test("names the first step that differs, and the replay plays on", () => {
    const replay = playedToEnd(edited(bytes, loseInputs));
    expect(replay.mismatch).toEqual({
      step: 21,
      reason: expect.stringMatching(/its hash is \w{16}, where the recording/),
    });
    expect(xOf(replay)).toBeCloseTo(4);
  });

  test("is found at the next hash, or at the end, if hashes are sparse", () => {
    const stepFor = (hashEvery) =>
      playedToEnd(edited(recorded(GLIDER, thereAndBack, { recording: { hashEvery } }), loseInputs)).mismatch.step;
    expect([stepFor(15), stepFor(100)]).toEqual([30, 40]);
  });

  test("names an input that cannot be made", () => {
    const replay = playedToEnd(edited(bytes, (tape) => Object.assign(tape.inputs[0][3], { entity: "Nobody" })));
    expect(replay.mismatch).toEqual({ step: 21, reason: expect.stringContaining('no entity "Nobody"') });
  });

  test("may be at the start", () => {
    expect(openReplay(edited(bytes, (tape) => tape.scene.$state.seed++)).mismatch.step).toBe(0);
  });

  test("is not implied by another version of the simulation, which only warns", () => {
    const replay = playedToEnd(edited(bytes, (tape) => Object.assign(tape, { simulation: 0 })));
    expect(replay.warnings).toEqual([expect.stringContaining("recorded with version 0 of the simulation")]);
    expect([replay.step, replay.mismatch, openReplay(bytes).warnings]).toEqual([40, undefined, []]);
  });
});

describe("a timeline", () => {
  test("seeks in silence, and then says that the world was restored", () => {
    const replay = openReplay(recorded(RANGE, (world) => simulate(world, 2)));
    const heard = [];
    replay.world.on("*", (_, name) => heard.push(name));
    for (const step of [100, 7]) replay.seek(step);
    expect(heard).toEqual(["world.restored", "world.restored"]);
    const hits = record(replay.world, "bullet.hit");
    for (let step = 7; step < 10; step++) replay.next();
    expect(hits).toHaveLength(1);
  });

  test("goes back over few steps to reach one that it has played", () => {
    const replay = playedToEnd(recorded(GLIDER, (world) => simulate(world, 20)));
    let steps = 0;
    replay.world.addSystem({ onUpdate: () => steps++ });
    for (const step of [899, 100, 1111]) replay.seek(step);
    expect(xOf(replay)).toBeCloseTo(111.1);
    expect(steps).toBeLessThan(90);
  });

  test("keeps within the replay, and finds steps by time", () => {
    const replay = openReplay(recorded(GLIDER, (world) => [1, 0.5, 2].map((seconds) => world.update(seconds))));
    expect([-1, 0.9, 1, 1.5, 3.4, 9].map((seconds) => replay.stepAt(seconds))).toEqual([0, 0, 1, 2, 2, 3]);
    const elapsedAt = (step) => replay.seek(step) ?? replay.elapsed;
    expect([99, 1.6, -5].map(elapsedAt)).toEqual([3.5, 1.5, 0]);
    expect(() => replay.seek(Number.NaN)).toThrow(RangeError);
  });

  test("plays in real time, and obeys paused and timeScale", () => {
    const replay = openReplay(recorded(GLIDER, thereAndBack));
    expect([replay.advance(2.25 / 60), replay.world.alpha]).toEqual([2, expect.closeTo(0.25)]);
    replay.world.paused = true;
    expect(replay.advance(0.1)).toBe(0);
    Object.assign(replay.world, { paused: false, timeScale: 2 });
    expect(replay.advance(0.1)).toBe(12);
    // A frame is capped at 0.25 s, and then scaled.
    replay.world.timeScale = 0.8;
    expect([9, 9, 9, 9].map((seconds) => replay.advance(seconds))).toEqual([12, 12, 2, 0]);
    expect(replay.world.alpha).toBe(1);
  });

  test("undoes what a viewer did to its world", () => {
    const replay = openReplay(recorded(GLIDER, thereAndBack));
    replay.seek(10);
    replay.world.update(5);
    replay.next();
    replay.world.removeEntity("Glider");
    replay.next();
    expect([replay.step, xOf(replay), replay.mismatch]).toEqual([12, expect.closeTo(1.2), undefined]);
  });

  test("loses no step to a listener that throws", () => {
    const replay = openReplay(recorded(RANGE, (world) => simulate(world, 1)));
    const stop = replay.world.on("weapon.fired", () => expect.unreachable("listener"));
    expect(() => replay.next()).toThrow(/listener/);
    stop();
    while (replay.next());
    expect([replay.step, replay.mismatch]).toEqual([60, undefined]);
  });
});

test("bytes that are cut, changed or of another kind are refused", () => {
  const bytes = recorded(GLIDER, thereAndBack);
  for (let at = 1; at < bytes.length; at += 13) {
    expect(() => openReplay(bytes.subarray(0, at))).toThrow(/replay is cut short/);
    expect(() => openReplay(bytes.with(at, bytes[at] ^ 4))).toThrow(/replay/);
  }
  expect(() => openReplay(edited(bytes, (tape) => Object.assign(tape.steps[3], { seconds: 1e9 })))).toThrow(/corrupt/);
  expect(() => openReplay(createWorld().snapshot())).toThrow(/not a Gunnery replay/);
});
