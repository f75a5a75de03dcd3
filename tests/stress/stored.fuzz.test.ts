// Snapshots and replays, spoilt as a disk might spoil them, and then beneath a checksum that is made anew.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createWorld, defineComponent, openReplay, startRecording } from "gunnery";
import { test } from "vitest";
import { readTape, writeTape } from "../../src/replay/format.ts";
import { seal, unseal } from "../../src/state/envelope.ts";
import { shooter, sphere } from "../support/scenes.ts";
import { Chaos } from "./chaos.ts";
import { Dice, forSeeds } from "./dice.ts";
import { PLUGINS } from "./inventor.ts";
import { spoilBytes, spoilJson } from "./mutations.ts";
import { assertClear, doneOrRefused } from "./refusals.ts";
import { assertFinite } from "./watch.ts";

const GAMES = [2, 3, 5, 6].map((seed) => {
  const chaos = new Chaos(new Dice(seed), 0);
  const snapshot = chaos.run(6).snapshot();
  return { ...chaos, snapshot, replay: chaos.recording.toBytes() };
});

const Cargo = defineComponent("Cargo", { tons: 1, log: [] });

function forge(bytes, dice) {
  const mark = new TextDecoder().decode(bytes.subarray(0, 8));
  const version = new DataView(bytes.buffer).getUint32(8, true);
  const format = { name: "sample", mark, version, upgrades: Array(version - 1).fill(() => {}) };
  let { manifest, body } = unseal(format, bytes);
  if (dice.chance(0.5)) manifest = spoilJson(manifest, dice);
  else body = spoilBytes(body, dice);
  return seal(format, manifest, body.length, (room) => room.set(body));
}

const isSame = (a, b) => Buffer.compare(a, b) === 0;

test("any change to the bytes is refused", () => {
  forSeeds(100, (dice) => {
    const { world, snapshot, replay } = dice.pick(GAMES);
    const [badSnapshot, badReplay] = [spoilBytes(snapshot, dice), spoilBytes(replay, dice)];
    assert.equal(
      doneOrRefused(world, () => world.restore(badSnapshot)),
      isSame(badSnapshot, snapshot),
    );
    assert.equal(
      doneOrRefused(world, () => openReplay(badReplay, { plugins: PLUGINS })),
      isSame(badReplay, replay),
    );
  });
});

test("a forged snapshot is refused or restored whole, and a true one then puts all to rights", () => {
  forSeeds(200, (dice) => {
    const { scene, options, snapshot, world: original } = dice.pick(GAMES);
    const world = createWorld(scene, options);
    doneOrRefused(world, () => world.restore(forge(snapshot, dice)));
    world.restore(snapshot);
    assert.equal(world.hash(), original.hash());
  });
});

function playOrRefuse(bytes, check = () => {}) {
  try {
    const replay = openReplay(bytes, { plugins: PLUGINS });
    while (replay.next()) check(replay.world);
    assert.equal(replay.step, replay.steps);
  } catch (error) {
    assertClear(error);
  }
}

test("so is a forged snapshot of version 1", () => {
  const read = (file) => readFileSync(new URL(`../replay/samples/0.1.${file}`, import.meta.url));
  forSeeds(60, (dice) => {
    const name = dice.pick(["sweep", "sweep", "armoury"]);
    const world = createWorld(String(read(`${name}.scene.json`)), { plugins: [PLUGINS, Cargo], onWarning() {} });
    const snapshot = new Uint8Array(read(`${name}.snapshot`));
    doneOrRefused(world, () => world.restore(forge(snapshot, dice)));
    world.restore(snapshot);
  });
});

test("a forged replay is refused, or plays to its end", () => {
  forSeeds(100, (dice) => playOrRefuse(forge(dice.pick(GAMES).replay, dice)));
});

test("so is one whose inputs were forged before they were packed", () => {
  forSeeds(80, (dice) => {
    const tape = readTape(dice.pick(GAMES).replay);
    playOrRefuse(writeTape({ ...tape, inputs: Object.values(spoilJson({ ...tape.inputs }, dice)) }));
  });
});

test("and one whose tracks of poses were", () => {
  const world = createWorld({ Crowd: sphere({ Pool: { size: 6 }, Kinematic: {} }), Gun: shooter({ at: [0, 0, -9] }) });
  const recording = startRecording(world);
  for (let step = 0; step < 6; step++) {
    world.acquire("Crowd");
    world.writePoses(
      "Crowd",
      Array.from({ length: 42 }, (_, at) => Math.sqrt(at + step)),
      step % 2 ? "xz" : "xyzq",
    );
    world.update(1 / 60);
  }
  const bytes = recording.toBytes();
  // Flips the two highest bytes of the first number.
  const NOT_A_NUMBER = Uint8Array.of(0, 0b1100_0000, 0xf8, 0x7f);
  forSeeds(100, (dice) => {
    const tape = readTape(bytes);
    const at = dice.below(tape.attachments.length);
    if (dice.chance(0.3)) tape.inputs = Object.values(spoilJson({ ...tape.inputs }, dice));
    else tape.attachments[at] = dice.chance(0.1) ? NOT_A_NUMBER : spoilBytes(tape.attachments[at], dice);
    playOrRefuse(writeTape(tape), (played) =>
      assertFinite(
        played.query(["Kinematic"]).map((entity) => entity.get("Transform6DOF").serialize()),
        "a pose",
      ),
    );
  });
});
