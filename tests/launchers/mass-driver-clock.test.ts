import { describe, expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { position, record, simulate, view } from "../support/running.ts";
import { chuteWorld, driver, LAUNCHED } from "./rigs.ts";

const write = (props) => (world) => Object.assign(view(world, "Chute", "MassDriver"), props);
const command = (name, payload) => (world) => world.emit(name, payload);
const switchTo = (active) => command("massdriver.active.set", { driverId: "Chute", active });

/** The instants of the launches in 10 s. `script` maps a whole second to what is done then. */
function launchTimes(props, script, hz) {
  const { world, times } = chuteWorld({ interval: 4, firstDelay: 0.5, ...props });
  for (let second = 0; second < 10; second++) {
    for (const act of [script[second] ?? []].flat()) act(world);
    simulate(world, 1, hz);
  }
  return times();
}

describe.each([20, 240])("a MassDriver's clock at %i Hz", (hz) => {
  test.each([
    [
      "fires at firstDelay, then at each interval",
      { firstDelay: 0.123, interval: 3.21 },
      {},
      [0.123, 3.333, 6.543, 9.753],
    ],
    ["leaves a shot due at the very end to the next step", { firstDelay: 0, interval: 5 }, {}, [0, 5]],
    ["stands still while inactive", { active: false }, {}, []],
    ["stretches the running wait with a longer interval", {}, { 2: write({ interval: 8 }) }, [0.5, 7]],
    ["shrinks the running wait with a shorter one", {}, { 2: write({ interval: 3 }) }, [0.5, 3.875, 6.875, 9.875]],
    ["stretches the first wait too", { firstDelay: 2 }, { 1: write({ interval: 8 }) }, [3]],
    ["is unmoved by a change undone", {}, { 2: [write({ interval: 1 }), write({ interval: 4 })] }, [0.5, 4.5, 8.5]],
    ["restarts at firstDelay on command", {}, { 1: switchTo(false), 5: switchTo(true) }, [0.5, 5.5, 9.5]],
    [
      "restarts at firstDelay on a write",
      {},
      { 1: write({ active: false }), 3: write({ active: true }) },
      [0.5, 3.5, 7.5],
    ],
    ["restarts when switched off and on between steps", {}, { 2: [switchTo(false), switchTo(true)] }, [0.5, 2.5, 6.5]],
    ["ignores being switched on while on", {}, { 2: switchTo(true), 3: write({ active: true }) }, [0.5, 4.5, 8.5]],
    [
      "does not scale firstDelay by a change made while off",
      { active: false },
      { 1: [write({ interval: 8 }), switchTo(true)] },
      [1.5, 9.5],
    ],
    ["is left alone by massdriver.fire", {}, { 2: command("massdriver.fire") }, [0.5, 2, 4.5, 8.5]],
  ])("%s", (_, props, script, expected) => expectNear(launchTimes(props, script, hz), expected));
});

describe("a long frame", () => {
  test("fires once under update, and a whole interval follows it", () => {
    const { world, times } = chuteWorld({ interval: 1, firstDelay: 0.25 });
    world.update(7.5);
    simulate(world, 2.5);
    expectNear(times(), [0.25, 8.5, 9.5]);
  });

  test("may fire in each step that advance cuts it into", () => {
    const { world, times } = chuteWorld({ interval: 0.1, firstDelay: 0 });
    world.advance(30);
    expectNear(times(), [0, 0.1, 0.2]);
  });
});

test("an interval of exactly one step fires in every step", () => {
  const { world, launches } = chuteWorld({ interval: 1 / 60, firstDelay: 0 });
  simulate(world, 10);
  expect(launches()).toHaveLength(600);
});

test("the clock does not drift over a thousand shots", () => {
  const { world, times } = chuteWorld({ interval: 0.07, firstDelay: 0.01 });
  simulate(world, 70, 20);
  expect(times()).toHaveLength(1000);
  expectNear(times().at(-1), 0.01 + 999 * 0.07, 1e-8);
});

describe("commands", () => {
  const pair = (props) => chuteWorld(props, { Other: driver(props) });
  const switches = (world) => ["Chute", "Other"].map((id) => view(world, id, "MassDriver").active);

  test.each([
    [undefined, ["Chute", "Other"]],
    [{}, ["Chute", "Other"]],
    [{ driverId: "Other" }, ["Other"]],
    [{ driverId: "Nobody" }, []],
    [{ driverId: "Rocks" }, []],
  ])("massdriver.fire with %j fires %j at once, though they are off", (payload, expected) => {
    const { world, launches } = pair({ active: false });
    world.emit("massdriver.fire", payload);
    expect(launches().map(({ driverId }) => driverId)).toEqual(expected);
    expect(switches(world)).toEqual([false, false]);
  });

  test.each([
    [undefined, false, [true, true]],
    [{ driverId: "Other" }, false, [false, true]],
    [{ active: false }, true, [false, false]],
    [{ driverId: "Chute", active: false }, true, [false, true]],
    [{ driverId: "Nobody", active: false }, true, [true, true]],
  ])("massdriver.active.set with %j turns %j into %j", (payload, active, expected) => {
    const { world } = pair({ active });
    world.emit("massdriver.active.set", payload);
    expect(switches(world)).toEqual(expected);
  });

  test("massdriver.fire jams a driver that has no pool", () => {
    const { world } = chuteWorld({ pool: "none" });
    const jams = record(world, "massdriver.jammed");
    world.emit("massdriver.fire");
    expect(jams).toEqual([{ driverId: "Chute", pool: "none" }]);
  });

  test("a listener can fire one driver off another", () => {
    const { world, launches } = chuteWorld({ firstDelay: 0 }, { Echo: driver({ active: false }) });
    world.on(LAUNCHED, ({ driverId }) => driverId === "Chute" && world.emit("massdriver.fire", { driverId: "Echo" }));
    world.update(1 / 60);
    expect(launches().map(({ driverId }) => driverId)).toEqual(["Chute", "Echo"]);
  });
});

describe("a driver that is itself pooled", () => {
  const pooledChute = (props) => chuteWorld({}, { Chute: driver(props, { Pool: { name: "chute", size: 2 } }) });

  test("answers nothing as a blueprint, or once parked", () => {
    const { world, launches } = pooledChute({ firstDelay: 0 });
    world.removeEntity(world.acquire("chute"));
    for (const driverId of [undefined, "Chute", "chute-0", "chute-1"]) {
      world.emit("massdriver.active.set", { driverId, active: true });
      world.emit("massdriver.fire", { driverId });
    }
    simulate(world, 3);
    expect(launches()).toEqual([]);
  });

  test("counts firstDelay from each time it enters play", () => {
    const { world, times } = pooledChute({ firstDelay: 0.75, interval: 5 });
    for (let life = 0; life < 2; life++) {
      simulate(world, 1);
      const chute = world.acquire("chute");
      simulate(world, 1);
      world.removeEntity(chute);
    }
    expectNear(times(), [1.75, 3.75]);
  });

  test("is placed for a level, and its first rock leaves and moves on the frame of GO", () => {
    const { world, launches } = pooledChute({ active: false, firstDelay: 0, spread: 0 });
    const chute = world.acquire("chute", { x: -30, y: 0, z: 4, components: { MassDriver: { direction: [0, 0, 1] } } });
    simulate(world, 1);
    world.emit("massdriver.active.set", { driverId: chute.id });
    world.update(0.1);
    expect(launches()).toMatchObject([{ driverId: chute.id }]);
    expectNear(position(world, "rock-0"), [-30, 0, 4 + 1.6 + 1]);
  });
});
