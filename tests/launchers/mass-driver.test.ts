import { createWorld, MassDriverComponent, MassDriverEvents } from "gunnery";
import { describe, expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { idsOf, motionOf, play, pointOf, position, record, simulate, velocity, view } from "../support/running.ts";
import { block, body, shotPool } from "../support/scenes.ts";
import { add, rotate, scale, unit } from "../support/vectors.ts";
import { chuteWorld, driver, LAUNCHED, rockPool } from "./rigs.ts";

const STRAIGHT = { spread: 0, firstDelay: 0 };

describe("a MassDriver's definition", () => {
  test("has the documented defaults", () => {
    const props = chuteWorld().world.getEntity("Chute").get(MassDriverComponent);
    expect(props.serialize()).toMatchObject({
      pool: "rock",
      interval: 2.4,
      speed: 10,
      direction: [1, 0, 0],
      muzzleOffset: 1.6,
      spread: 0.015,
      active: true,
      firstDelay: 0.6,
      seed: 0x5eed,
    });
  });

  test("names its events and its commands", () => {
    expect(MassDriverEvents).toMatchObject({ LAUNCHED, JAMMED: "massdriver.jammed", FIRE: "massdriver.fire" });
    expect(Object.values(MassDriverEvents)).toContain("massdriver.active.set");
  });
});

describe("a launch", () => {
  test.each([
    { direction: [0, 0, -1], along: [0, 0, -1] },
    { direction: [30, 40, 0], along: [0.6, 0.8, 0] },
    { direction: { x: 0, y: -3e-4, z: 4e-4 }, along: [0, -0.6, 0.8] },
    { direction: [0, 0, 0], along: [1, 0, 0] },
    { direction: [0, Number.NaN, 1], along: [1, 0, 0] },
  ])("with direction $direction goes along $along", ({ direction, along }) => {
    const at = [4, 5, 6];
    const props = { ...STRAIGHT, speed: 7, muzzleOffset: 3 };
    const loaded = chuteWorld({}, { Chute: driver({ ...props, direction }, { at }) });
    const written = chuteWorld({}, { Chute: driver({ ...props, direction: [0, 1, 0] }, { at }) });
    view(written.world, "Chute", "MassDriver").direction = direction;

    for (const { world, launches } of [loaded, written]) {
      simulate(world, 1);
      expectNear(launches().map(pointOf), add(at, scale(along, 3)));
      expectNear(launches().map(motionOf), scale(along, 7));
      expectNear(position(world, launches()[0].entityId), add(at, scale(along, 10)));
    }
  });

  test("reports the driver, the body, the muzzle and the velocity, beside weapon.fired", () => {
    const { world } = chuteWorld({ ...STRAIGHT, muzzleOffset: 2 });
    const [launched, fired] = [record(world, LAUNCHED), record(world, "weapon.fired")];
    world.update(0.1);
    expect(launched).toEqual([{ driverId: "Chute", entityId: "rock-0", x: 2, y: 0, z: 0, vx: 10, vy: 0, vz: 0 }]);
    expect(fired).toEqual([{ launcherId: "Chute", ownerId: "Chute", bulletId: "rock-0" }]);
  });

  test("sets the GravityBody's velocity in place of the blueprint's, and nothing else of it", () => {
    const Rocks = rockPool({ velocity: [0, 9, 9], GravityBody: { radius: 0.25, maxSpeed: 45 } });
    const { world } = chuteWorld(STRAIGHT, { Rocks });
    world.update(0.1);
    const rock = view(world, "rock-0", "GravityBody");
    expectNear([motionOf(rock), rock.radius, rock.maxSpeed], [10, 0, 0, 0.25, 45]);
  });

  test("flies for what is left of its step", () => {
    const { world } = chuteWorld({ spread: 0, firstDelay: 0.3, muzzleOffset: 0 });
    world.update(0.5);
    expectNear(position(world, "rock-0"), [2, 0, 0]);
  });

  test("leaves from where a moving driver is at that instant, at the driver's own speed", () => {
    const Chute = driver({ spread: 0, firstDelay: 0.25, muzzleOffset: 1 }, { velocity: [0, 0, 8] });
    const { world, launches } = chuteWorld({}, { Chute });
    world.update(1);
    expectNear(launches().map(pointOf), [1, 0, 2]);
    expectNear(position(world, "rock-0"), [8.5, 0, 2]);
  });

  test("takes the driver's place from its MeshPrimitive", () => {
    const Chute = { components: { MeshPrimitive: { position: [-5, 1, 2] }, MassDriver: STRAIGHT } };
    const { world, launches } = chuteWorld({}, { Chute });
    world.update(0.1);
    view(world, "Chute", "MeshPrimitive").position = [0, 7, 0];
    world.emit("massdriver.fire");
    expectNear(launches().map(pointOf), [-3.4, 1, 2, 1.6, 7, 0]);
  });

  test("moves a body that has only a Velocity6DOF", () => {
    const { world } = chuteWorld(STRAIGHT, { Rocks: body({ Pool: { name: "rock" } }) });
    simulate(world, 1);
    expectNear([position(world, "rock-0"), velocity(world, "rock-0")], [11.6, 0, 0, 10, 0, 0]);
  });

  test("leaves a body with no velocity at the muzzle, where another mover can pick it up", () => {
    const Rocks = { components: { Pool: { name: "rock" }, MeshPrimitive: { primitive: "box" } } };
    const { world, launches } = chuteWorld({ ...STRAIGHT, interval: 9 }, { Rocks });
    simulate(world, 1);
    expectNear(position(world, "rock-0"), [1.6, 0, 0]);

    const [{ entityId, vx, vy, vz }] = launches();
    world.getEntity(entityId).add("Velocity6DOF", { vx, vy, vz });
    simulate(world, 1);
    expectNear(position(world, "rock-0"), [11.6, 0, 0]);
  });

  test("of a round belongs to the driver, and spares the driver's own hull", () => {
    const Chute = block({ half: [3, 3, 3], MassDriver: STRAIGHT });
    const { heard } = play({ Rocks: shotPool({ name: "rock" }, { damage: 4 }), Chute, T: block({ at: [9, 0, 0] }) });
    expect(heard("bullet.hit")).toMatchObject([{ shooterId: "Chute", targetId: "T", damage: 4 }]);
  });
});

describe("the pool", () => {
  const RAPID = { ...STRAIGHT, interval: 1, muzzleOffset: 0 };

  test("gives back its oldest body when full, so nothing is ever created", () => {
    const { world, launches } = chuteWorld(RAPID, { Rocks: rockPool({ size: 3, tags: ["rock"] }) });
    simulate(world, 7);
    expect(launches().map(({ entityId }) => entityId)).toEqual([0, 1, 2, 0, 1, 2, 0].map((slot) => `rock-${slot}`));
    expect(idsOf(world.getEntitiesByTag("rock")).sort()).toEqual(["rock-0", "rock-1", "rock-2"]);
    expectNear(
      ["rock-0", "rock-1", "rock-2"].map((id) => position(world, id)[0]),
      [10, 30, 20],
    );
  });

  test("judges the oldest by age, not by slot", () => {
    const { world, launches } = chuteWorld(RAPID, { Rocks: rockPool({ size: 2 }) });
    simulate(world, 2);
    world.removeEntity("rock-0");
    simulate(world, 2);
    expect(launches().map(({ entityId }) => entityId)).toEqual(["rock-0", "rock-1", "rock-0", "rock-1"]);
  });

  test("gives back even a living target", () => {
    const { world, launches } = chuteWorld(RAPID, { Rocks: rockPool({ size: 1, Health: { hp: 5, radius: 1 } }) });
    simulate(world, 3);
    expect(launches()).toHaveLength(3);
  });

  test('skips the shot without jamming under whenFull: "skip"', () => {
    const Rocks = rockPool({ Pool: { name: "rock", size: 2, whenFull: "skip" } });
    const { heard } = play({ Rocks, Chute: driver(RAPID) }, { seconds: 5 });
    expect([heard(LAUNCHED).length, heard("massdriver.jammed").length]).toEqual([2, 0]);
  });

  test("jams at each shot that falls due while it is missing, and fires once it exists", () => {
    const { world, log } = chuteWorld({ ...RAPID, pool: "crate" });
    simulate(world, 2);
    world.createEntity("Crates", body({ Pool: { name: "crate" } }));
    simulate(world, 1);
    expect(log.filter(({ event }) => event.startsWith("massdriver."))).toMatchObject([
      { event: "massdriver.jammed", driverId: "Chute", pool: "crate" },
      { event: "massdriver.jammed", driverId: "Chute", pool: "crate" },
      { event: LAUNCHED, entityId: "crate-0" },
    ]);
  });
});

describe("the barrel", () => {
  const barrelOf = (world) => rotate([0, 1, 0], view(world, "Chute", "Transform6DOF").q);

  test.each([[[0, 5, 0]], [[0, -5, 0]], [[1e-7, -1, 0]], [[-1, 0, 0]], [[2, -3, 6]]])(
    "turns its +Y onto %j, over the rotation that was authored",
    (direction) => {
      const MeshPrimitive = { primitive: "cylinder", rotation: [0.4, 1, -2] };
      const world = createWorld({ Chute: { components: { MeshPrimitive, MassDriver: { direction } } } });
      world.update(1 / 60);
      expectNear(barrelOf(world), unit(direction), 1e-6);
    },
  );

  test("follows a change of direction while the driver is off", () => {
    const { world } = chuteWorld({ active: false });
    world.update(1 / 60);
    view(world, "Chute", "MassDriver").direction = [0, 3, -4];
    world.update(1 / 60);
    expectNear(barrelOf(world), [0, 0.6, -0.8]);
  });
});
