// A round that is shot at moves, turns and ends in the same pass as the one that is after it.
import { createWorld } from "gunnery";
import { describe, expect, test } from "vitest";

describe.each([
  { order: ["Hunters", "Prey"], kernel: true },
  { order: ["Hunters", "Prey"], kernel: false },
  { order: ["Prey", "Hunters"], kernel: true },
  { order: ["Prey", "Hunters"], kernel: false },
  { order: ["Hunters"], kernel: true },
  { order: ["Hunters"], kernel: false },
])("with the pools $order and kernel $kernel", ({ order, kernel }) => {
  /** Fires both rounds, and gives the times of an event in the next second. */
  function duel(event, hunter, prey) {
    const pool = { components: { Pool: { size: 4096 }, SpaceShooterBullet: {} } };
    const world = createWorld(Object.fromEntries(order.map((name) => [name, pool])), { kernel });
    const times = [];
    world.on(event, () => times.push(world.eventTime));
    world.fire("Hunters", hunter);
    world.fire(order.includes("Prey") ? "Prey" : "Hunters", prey).addTag("prey");
    for (let step = 0; step < 60; step++) world.update(1 / 60);
    return times;
  }

  test("a fuse goes off at its distance from a round", () => {
    const components = { Homing: { targetTag: "prey", fuseRadius: 2 }, Splash: {} };
    const hunter = { position: [0, 0, 0], velocity: [0, 0, 100], components };
    const prey = { position: [0, 0, 103], velocity: [0, 0, -100] };
    expect(duel("splash.burst", hunter, prey)).toEqual([expect.closeTo(101 / 200, 5)]);
  });

  test.each([
    [0.51, [expect.closeTo(0.505, 6)]],
    [0.502, []],
  ])("a round that lives %f s can be hit until then", (remaining, times) => {
    const components = { Health: { hp: 9, radius: 2 }, Lifetime: { remaining } };
    const prey = { position: [0, 0, 103], velocity: [0, 0, -100], components };
    expect(duel("bullet.hit", { position: [0, 0, 0], velocity: [0, 0, 100] }, prey)).toEqual(times);
  });

  test("a spinning round is met as it is turned at that instant", () => {
    // A rod along X, which comes round to lie along the hunter's path just as that arrives at its tip.
    const Parts = { defs: [{ name: "rod", center: [0, 0, 0], halfExtents: [5, 0.05, 0.05], maxHp: 9 }] };
    const components = { Parts, Velocity6DOF: { wy: Math.PI / 2 / 0.505 }, Transform6DOF: { yaw: 0 } };
    const prey = { position: [0, 0, 5055], velocity: [0, 0, 1e-9], components };
    const hunter = { position: [0, 0, 0], velocity: [0, 0, 10_000] };
    expect(duel("bullet.hit", hunter, prey)).toEqual([expect.closeTo(0.505, 6)]);
  });
});

test("a shell is hit on its curve in one long step", () => {
  const world = createWorld({ Rounds: { components: { Pool: { size: 2 }, SpaceShooterBullet: {} } } });
  const components = { Health: { hp: 9, radius: 1 }, Ballistic: { gravity: [0, -10, 0] } };
  // After a second it has fallen 5, into the line of the other round, which then reaches its surface.
  const shell = world.fire("Rounds", { position: [0, 5, 101], velocity: [1e-9, 0, 0], components });
  world.fire("Rounds", { position: [0, 0, 0], velocity: [0, 0, 100] });
  world.update(2);
  expect(shell.get("Health").hp).toBe(8);
});
