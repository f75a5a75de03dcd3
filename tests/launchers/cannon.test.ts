import { CannonComponent, CannonEvents } from "gunnery";
import { describe, expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { play, position, record, simulate, velocity, view } from "../support/running.ts";
import { blueprint, sphere } from "../support/scenes.ts";
import { add, noseOf, radians, scale } from "../support/vectors.ts";
import { cannon, cannonWorld } from "./rigs.ts";

const heading = (yaw) => [Math.sin(radians(yaw)), 0, Math.cos(radians(yaw))];
const shells = (pool, Bullet = {}) => blueprint(pool, { Bullet });

describe("a Cannon", () => {
  test("has the documented defaults and events", () => {
    const props = cannonWorld().world.getEntity("Gun").get(CannonComponent);
    expect(props.serialize()).toMatchObject({ rotation: 0, aimStep: 10, controlRotation: true, muzzleOffset: 0 });
    expect(Object.values(CannonEvents)).toEqual(
      expect.arrayContaining(["cannon.fire", "cannon.turn", "cannon.fired", "cannon.empty"]),
    );
  });

  test("fires nothing unasked", () => expect(play({ Gun: cannon() }).log).toEqual([]));

  test("reports each shot with its sound, beside weapon.fired", () => {
    const { world, fired, fire } = cannonWorld({ sound: "boom" });
    const anyWeapon = record(world, "weapon.fired");
    const bulletId = fire();
    expect(fired).toEqual([{ cannonId: "Gun", bulletId, sound: "boom" }]);
    expect(anyWeapon).toEqual([{ launcherId: "Gun", ownerId: "Gun", bulletId }]);
  });

  test.each([0, 35, 90, 180, 305])("at rotation %i sends its round along that yaw from the muzzle", (rotation) => {
    const at = [3, 1, -2];
    const Gun = cannon({ pool: "Shells", rotation, muzzleOffset: 2 }, { at });
    const { world, fire } = cannonWorld({}, { Gun, Shells: shells({}, { speed: 6, direction: [0, 1, 0] }) });
    const id = fire();
    expectNear(position(world, id), add(at, scale(heading(rotation), 2)));
    expectNear([...view(world, id, "Bullet").direction], heading(rotation));
    simulate(world, 1);
    expectNear(position(world, id), add(at, scale(heading(rotation), 8)));
  });

  test("does not add its own velocity to the round's", () => {
    const { world, fire } = cannonWorld({}, { Gun: cannon({}, { velocity: [5, 0, 0] }) });
    expectNear(velocity(world, fire()), [0, 0, 18]);
  });

  test("hurts a biter, and never the gunner that it starts inside", () => {
    const scene = { Gun: sphere({ Cannon: {} }), Biter: sphere({ at: [0, 0, 9], hp: 2 }) };
    const { world, fire } = cannonWorld({}, scene);
    const [hits, deaths] = [record(world, "bullet.hit"), record(world, "health.died")];
    for (let shot = 0; shot < 3; shot++) fire();
    simulate(world, 1);
    expect(hits).toMatchObject([1, 0].map((partHp) => ({ shooterId: "Gun", targetId: "Biter", partHp })));
    expect(deaths).toEqual([{ entityId: "Biter", killerId: "Gun", weaponId: "Gun", type: "kinetic" }]);
  });

  test.each([
    [undefined, ["Gun", "Other"]],
    [{ cannonId: "Other" }, ["Other"]],
    [{ cannonId: "Spare" }, []],
    [{ cannonId: "Nobody" }, []],
  ])("answers commands with %j as %j", (payload, expected) => {
    const { world, fired } = cannonWorld({}, { Other: cannon(), Spare: cannon({}, { Pool: { size: 1 } }) });
    world.emit("cannon.turn", { ...payload, steps: 1 });
    world.emit("cannon.fire", payload);
    expect(fired.map(({ cannonId }) => cannonId)).toEqual(expected);
    expect(["Gun", "Other", "Spare"].filter((id) => view(world, id, "Cannon").rotation === 10)).toEqual(expected);
  });

  test.each([20, 240])("fires at fireRate while isFiring, at %i Hz", (hz) => {
    const { heard } = play({ Gun: cannon({ isFiring: true, fireRate: 3 }) }, { seconds: 2, hz });
    expectNear(
      heard("cannon.fired").map(({ at }) => at * 3),
      [0, 1, 2, 3, 4, 5],
    );
  });

  test("is driven by a Gunner", () => {
    const scene = (at) => ({
      Gun: cannon({}, { tags: ["player"], Gunner: { targetTag: "biter" } }),
      Biter: sphere({ at, hp: 2, tags: ["biter"] }),
    });
    expect(play(scene([0, 0, 10]), { seconds: 2 }).heard("health.died")).toHaveLength(1);
    expect(play(scene([10, 0, 0]), { seconds: 2 }).heard("cannon.fired")).toHaveLength(0);
  });
});

describe("aiming", () => {
  test.each([
    { rotation: 0, aimStep: 10, steps: 3, expected: 30 },
    { rotation: 0, aimStep: 10, steps: -1, expected: 350 },
    { rotation: 345, aimStep: 15, steps: 1, expected: 0 },
    { rotation: 5, aimStep: 22.5, steps: 33, expected: 27.5 },
    { rotation: 90, aimStep: 45, steps: -18, expected: 0 },
  ])("$steps steps of $aimStep from $rotation come to $expected", ({ steps, expected, ...props }) => {
    const { world, fire } = cannonWorld(props);
    world.emit("cannon.turn", { steps });
    expect(view(world, "Gun", "Cannon").rotation).toBe(expected);
    expectNear(velocity(world, fire()), scale(heading(expected), 18));
    world.update(1 / 60);
    expectNear(noseOf(view(world, "Gun", "Transform6DOF")), heading(expected));
  });

  test("follows a write to rotation", () => {
    const { world, fire } = cannonWorld();
    view(world, "Gun", "Cannon").rotation = 123;
    expectNear(velocity(world, fire()), scale(heading(123), 18));
  });

  test("without controlRotation, follows the pose and ignores cannon.turn", () => {
    const Gun = cannon({ controlRotation: false, rotation: 200 }, { facing: { yaw: 30 }, spin: [0, radians(40), 0] });
    const { world, fire } = cannonWorld({}, { Gun });
    world.emit("cannon.turn", { steps: 5 });
    simulate(world, 1);
    expectNear(velocity(world, fire()), scale(heading(70), 18), 1e-6);
  });
});

describe("slots", () => {
  test("are used in turn, even when an earlier one is free again", () => {
    const { world, fire } = cannonWorld({ pool: "Shells" }, { Shells: shells({ size: 3 }) });
    const used = Array.from({ length: 5 }, () => {
      const id = fire();
      simulate(world, 2);
      return id;
    });
    expect(used).toEqual([0, 1, 2, 0, 1].map((slot) => `Shells-${slot}`));
  });

  test("take the oldest round back to the muzzle, and say that it ended", () => {
    const { world, fire } = cannonWorld({ pool: "Shells" }, { Shells: shells({ size: 1 }) });
    const ended = record(world, "bullet.ended");
    fire();
    simulate(world, 0.5);
    expectNear(position(world, fire()), [0, 0, 0]);
    expect(ended).toMatchObject([{ bulletId: "Shells-0", reason: "recycled", z: expect.closeTo(9) }]);
  });

  test("are twenty to each cannon that names no pool", () => {
    const { world, fired } = cannonWorld({}, { Other: cannon() });
    for (let shot = 0; shot < 30; shot++) world.emit("cannon.fire");
    expect(new Set(fired.map(({ bulletId }) => bulletId)).size).toBe(40);
    expect(world.query({ required: ["Bullet"] })).toHaveLength(40);
  });
});

describe("ammunition", () => {
  test("is unlimited when absent", () => {
    const { fired, fire } = cannonWorld();
    for (let shot = 0; shot < 300; shot++) fire();
    expect(fired).toHaveLength(300);
  });

  test("counts down, clicks when empty, and can be refilled", () => {
    const { world, fire } = cannonWorld({ ammo: 1 });
    const empty = record(world, "cannon.empty");
    const props = view(world, "Gun", "Cannon");
    expect([fire(), props.ammo]).toEqual([expect.any(String), 0]);
    expect([fire(), props.ammo, empty.at(-1)]).toEqual([undefined, 0, { cannonId: "Gun" }]);
    props.ammo = 3;
    expect([fire(), props.ammo]).toEqual([expect.any(String), 2]);
  });

  test("limits a held trigger too", () => {
    expect(play({ Gun: cannon({ isFiring: true, ammo: 3 }) }, { seconds: 3 }).heard("cannon.fired")).toHaveLength(3);
  });

  test("is not spent on a shot that a full pool skips", () => {
    const Shells = shells({ size: 1, whenFull: "skip" });
    const { world, fire } = cannonWorld({ pool: "Shells", ammo: 5 }, { Shells });
    expect([fire(), fire(), view(world, "Gun", "Cannon").ammo]).toEqual(["Shells-0", undefined, 4]);
  });
});
