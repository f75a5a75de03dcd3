// What a game does to poses and to time, and what rounds make of it.
import { createWorld, startRecording } from "gunnery";
import { expect, test } from "vitest";
import { LAUNCHERS, rounds } from "../arsenal/range.ts";
import { expectNear } from "../support/assertions.ts";
import { expectReplayed } from "../support/keeping.ts";
import { hitsIn, isActive, play, record, simulate, velocity, view } from "../support/running.ts";
import { block, body, shot, sphere } from "../support/scenes.ts";

test.each([
  ["MachineGun", false],
  ["MachineGun", true],
  ["Cannon", true],
])("a %s points as the game last wrote, and inherits none of the turn; mounted: %s", (kind, isMounted) => {
  const launcher = LAUNCHERS[kind]({ rate: 100 });
  const Gun = body(isMounted ? { Mount: { parent: "Player", offset: [1, 0, 2] }, ...launcher } : {});
  const world = createWorld({
    Player: body({ Kinematic: {}, ...(isMounted ? {} : launcher) }),
    Gun,
    Rounds: rounds(),
  });
  const fired = record(world, "weapon.fired");
  view(world, "Player", "Transform6DOF").yaw = 90;
  world.advance(0.055);
  expectNear(
    fired.map(({ bulletId }) => velocity(world, bulletId)),
    Array(5).fill([100, 0, 0]),
    1e-9,
  );
});

test.each([
  ["paused", true, false, true],
  ["paused", true, false, false],
  ["timeScale", 0, 1, true],
  ["timeScale", 0, 1, false],
])(
  "a pose written while %s is %s is a jump, in a replay too (then %s; a frame between: %s)",
  (name, stop, go, hasFrame) => {
    const world = createWorld({ Hero: sphere({ Kinematic: {} }), Mine: shot({ at: [50, 0, 0] }) });
    const recording = startRecording(world);
    const hits = record(world, "bullet.hit");
    world.advance(0.025);
    world[name] = stop;
    view(world, "Hero", "Transform6DOF").x = 100;
    if (hasFrame) world.advance(0.02);
    world[name] = go;
    world.advance(0.02);
    expect([hits, velocity(world, "Hero")]).toEqual([[], [0, 0, 0]]);
    view(world, "Hero", "Transform6DOF").x = 0;
    world.advance(0.1);
    expect(hits).toHaveLength(1);
    expectReplayed(recording, world);
  },
);

test.each([1, 4, 0.5])("at a timeScale of %f, a long frame is capped first, and inflates no velocity", (timeScale) => {
  const world = createWorld({ Hero: sphere({ Kinematic: {} }) }, { hz: 64 });
  const recording = startRecording(world);
  world.timeScale = timeScale;
  view(world, "Hero", "Transform6DOF").x = 10 * 2 * timeScale;
  world.advance(2);
  expectNear([world.time, velocity(world, "Hero")], [0.25 * timeScale, 10, 0, 0]);
  expectReplayed(recording, world);
});

test.each([
  ["a plain tracer", {}, {}, false],
  ["a Kinematic player's", { Kinematic: {} }, {}, true],
  ["one that does more", {}, { Pierce: {} }, true],
])("the cull and %s", (_, ship, round, survives) => {
  const Player = body({ tags: ["player"], ...LAUNCHERS.MachineGun({ rate: 0.1 }), ...ship });
  const { world, heard } = play({ Player, Rounds: rounds(round) }, { seconds: 0.1 });
  view(world, "Player", "Transform6DOF").yaw = 180;
  simulate(world, 0.1);
  expect(isActive(world, heard("weapon.fired")[0].bulletId)).toBe(survives);
});

test.each([
  [0, "hit"],
  [-20, "hit"],
  [20, "blocked"],
])("a fat round from a gun that leans on a wall, aimed %i° into it, ends as %s", (yaw, reason) => {
  const scene = {
    Gun: body({ facing: { yaw }, ...LAUNCHERS.MachineGun({ rate: 0.1, muzzle: [0, 0, 1] }) }),
    Rounds: rounds({ radius: 0.5 }),
    Wall: body({ at: [1.2, 0, 0], Obstacle: { halfDepth: 3 } }),
    T: block({ at: [0, 0, 20], half: [20, 1, 1] }),
  };
  expect(play(scene).heard("bullet.ended")).toMatchObject([{ reason }]);
});

test.each([0, 1])("a round that is teleported after %i steps hits nothing on the way", (steps) => {
  const Gun = body(LAUNCHERS.MachineGun({ isFiring: false, muzzle: [0, 0, 1] }));
  const world = createWorld({
    Gun,
    Rounds: rounds(),
    Between: block({ at: [0, 0, 20] }),
    T: block({ at: [0, 0, 60] }),
  });
  const hits = record(world, "bullet.hit");
  const fired = record(world, "weapon.fired");
  if (steps === 0) world.on("weapon.fired", ({ bulletId }) => world.teleport(bulletId, { z: 40 }));
  world.emit("weapon.fire", { launcherId: "Gun" });
  world.update(1 / 60);
  if (steps === 1) world.teleport(fired[0].bulletId, { z: 40 });
  simulate(world, 1);
  expect(hits).toMatchObject([{ targetId: "T" }]);
});

test.each([1, 7, 60])("at %i Hz, a rocket that can be shot down is met on its curve", (hz) => {
  // z = 1000 t², so its nose reaches the mine at 0.11 s.
  const Rocket = shot({ Health: { hp: 9, radius: 0.1 }, Thrust: { acceleration: 2000 } });
  expectNear(hitsIn({ Rocket, Mine: shot({ at: [0, 0, 12.2] }) }, { hz })[0].at, 0.11, 1e-5);
});

test.each([100, 0])(
  "a pose that a system of priority %i writes is reached in one step, at any frame rate",
  (priority) => {
    const [slow, fast] = [7, 144].map((frameRate) => {
      const world = createWorld({
        Runner: { components: { Kinematic: {}, Transform6DOF: { x: -30 }, Health: { radius: 1 } } },
        Mines: { components: { Pool: {}, SpaceShooterBullet: {} } },
      });
      const pose = world.getEntity("Runner").get("Transform6DOF");
      world.addSystem({
        priority,
        onUpdate: (_, dt) => Object.assign(pose, { x: pose.x + 60 * dt, yaw: 90 * world.time }),
      });
      world.fire("Mines", { position: [0.5, 0, 0], velocity: [0, 0, 0] });
      const times = [];
      world.on("bullet.hit", ({ time }) => times.push(time));
      for (let frame = 0; frame < frameRate; frame++) world.advance(1 / frameRate);
      return times;
    });
    // It runs 29.5 units at 60 a second. What is written after a step's hits is swept in the next.
    const expected = [expect.closeTo(29.5 / 60 + (priority === 0 ? 1 / 60 : 0), 9)];
    expect([slow, fast]).toEqual([expected, expected]);
  },
);
