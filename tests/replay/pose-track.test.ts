import { createWorld, openReplay, startRecording } from "gunnery";
import { describe, expect, test } from "vitest";
import { Dice } from "../stress/dice.ts";
import { sphere } from "../support/scenes.ts";

const STRIDES = { xz: 2, xzYaw: 3, xyz: 3, xyzq: 7 };
const crowdOf = (size) => sphere({ Pool: { size }, Kinematic: {} });

function posesIn(world) {
  const poses = new Float64Array(7 * world.pools[0].inPlay);
  world.readPoses("Crowd", poses);
  // As in a save, −0 is 0.
  return poses.map((number) => number + 0);
}

/** Records a crowd. `direct(world, step)` acts before each step. Gives the replay, and the poses after each step. */
function film(size, steps, direct) {
  const world = createWorld({ Crowd: crowdOf(size) });
  for (let slot = 0; slot < size; slot++) world.acquire("Crowd");
  const recording = startRecording(world);
  const frames = [posesIn(world)];
  for (let step = 0; step < steps; step++) {
    direct(world, step);
    world.update(1 / 60);
    frames.push(posesIn(world));
  }
  return { bytes: recording.toBytes(), frames };
}

function expectFaithful({ bytes, frames }, steps = frames.keys()) {
  const replay = openReplay(bytes);
  for (const step of steps) {
    replay.seek(step);
    expect(posesIn(replay.world), `at step ${step}`).toEqual(frames[step]);
  }
  expect(replay.mismatch).toBeUndefined();
}

/** Some numbers stand still, some move steadily and the rest jump about. A parked slot's are not numbers at all. */
function numbersFor(world, stride, step, dice) {
  return Array.from({ length: world.pools[0].size * stride }, (_, at) => {
    if (!world.getEntity(`Crowd-${Math.floor(at / stride)}`).active) return Number.NaN;
    return [at + 1, at + 0.1 * step, dice.pick([-0, 0, 1e-300, dice.between(-99, 99)]), 0.5][at % 4];
  });
}

describe.each(Object.entries(STRIDES))("poses written as %s", (layout, stride) => {
  test.each([Array, Float32Array, Float64Array])(
    "from a %o are played back to the bit, as slots come and go",
    (Kind) => {
      const dice = new Dice(1);
      const shot = film(5, 24, (world, step) => {
        if (step % 3 === 1) world.removeEntity(`Crowd-${dice.below(5)}`);
        if (step === 12) world.pools[0].blueprint.get("Pool").size = 9;
        if (step > 8) world.acquire("Crowd");
        world.writePoses("Crowd", Kind.from(numbersFor(world, stride, step, dice)), layout);
      });
      expect(shot.frames.at(-1).length).toBeGreaterThan(7 * 5);
      expectFaithful(shot);
    },
  );
});

test("a replay seeks back and forth through a long track, in which layouts alternate and the pool is made anew", () => {
  const dice = new Dice(2);
  const shot = film(3, 300, (world, step) => {
    if (step === 200) {
      world.removeEntity("Crowd");
      world.createEntity("Crowd", crowdOf(2));
      world.acquire("Crowd");
    }
    for (const layout of step % 4 ? ["xz", "xz"] : ["xyzq", "xz"])
      world.writePoses("Crowd", numbersFor(world, STRIDES[layout], step, dice), layout);
  });
  expectFaithful(shot, [140, 3, 300, 73, 74, 72, 290, 147, 0, 220, 199, 201, 146, 300]);
});

test("one slot that moves among thousands that do not is found again", () => {
  const numbers = new Float64Array(2 * 9000);
  const shot = film(9000, 3, (world, step) => {
    numbers[[127, 128, 17_999][step]] = 5;
    world.writePoses("Crowd", numbers, "xz");
  });
  const replay = openReplay(shot.bytes);
  replay.seek(3);
  expect(replay.mismatch).toBeUndefined();
  expect(replay.world.getEntity("Crowd-8999").get("Transform6DOF").z).toBe(5);
});

test("a crowd that walks steadily costs a replay less than a fifth of its numbers", () => {
  const [size, steps] = [200, 100];
  const dice = new Dice(3);
  const numbers = Float64Array.from({ length: 2 * size }, () => dice.between(-50, 50));
  const paces = numbers.map(() => dice.between(-0.1, 0.1));
  const idle = film(size, steps, () => {});
  const walking = film(size, steps, (world) => {
    for (const at of numbers.keys()) numbers[at] += paces[at];
    world.writePoses("Crowd", numbers, "xz");
  });
  expect(walking.bytes.length - idle.bytes.length).toBeLessThan((numbers.byteLength * steps) / 5);
});
