import { createWorld, predictPath } from "gunnery";
import { describe, expect, test } from "vitest";
import { cannon, driver, rockPool } from "../launchers/rigs.ts";
import { expectNear } from "../support/assertions.ts";
import { pointOf, position, recordAll, simulate } from "../support/running.ts";
import { blueprint, body, shooter, shotPool, sphere } from "../support/scenes.ts";
import { ballisticState } from "./physics.ts";
import { floorAt, planet, wallAtX } from "./scenery.ts";

const EAST = { facing: { yaw: 90 } };
const chute = (props) => driver({ active: false, muzzleOffset: 0, ...props });

describe("predictPath", () => {
  test.each([20, 60, 240])("gives the muzzle and a point for each step of a world at %i Hz, without spread", (hz) => {
    const Chute = chute({ direction: [3, 4, 0], speed: 25, muzzleOffset: 5, spread: 0.5 });
    const world = createWorld({ Rocks: shotPool({ name: "rock" }, { Ballistic: { drag: 0.3 } }), Chute }, { hz });
    const start = { at: [3, 4, 0], velocity: [15, 20, 0] };
    const expected = Array.from({ length: 2 * hz + 1 }, (_, n) => ballisticState(start, { drag: 0.3 }, n / hz).at);
    expectNear(predictPath(world, "Chute", 2).map(pointOf), expected, 1e-3);
  });

  test.each([
    ["MassDriver", driver({ pool: "Shots", firstDelay: 0, interval: 9, speed: 18, spread: 0 })],
    ["MachineGun", shooter({ ...EAST, velocity: [0, 2, 0], gun: { pool: "Shots", fireRate: 0.1, bulletSpeed: 18 } })],
    ["Cannon", cannon({ pool: "Shots", rotation: 90, isFiring: true, fireRate: 0.1 })],
  ])("of a %s is the path that its round then flies, bounces and all", (_, Gun) => {
    const Shots = blueprint({}, { Bullet: { lifetime: 9 }, GravityBody: {}, Ballistic: { drag: 0.1 }, Ricochet: {} });
    const world = createWorld({ Gun, Shots, P: planet({ at: [8, 0, 6] }), Floor: floorAt(-3), Wall: wallAtX(20) });
    const path = predictPath(world, "Gun", 2).slice(1);
    const log = recordAll(world);
    const flown = path.map(() => {
      world.update(1 / 60);
      return position(world, "Shots-0");
    });
    expect(path).toHaveLength(120);
    expectNear(path.map(pointOf), flown, 1e-6);
    expect(log.filter(({ event }) => event === "bullet.ricochet")).toHaveLength(2);
  });

  test.each([
    ["a planet", rockPool(), { P: planet({ at: [8.55, 0, 0], mass: 1e-9 }) }],
    ["a wall", shotPool({ name: "rock" }), { Wall: wallAtX(7.05) }],
    ["its Range", shotPool({ name: "rock" }, { Range: { radius: 7.05 } }), {}],
    ["its Lifetime", shotPool({ name: "rock" }, { life: 0.705 }), {}],
    ["a zone", rockPool({ GravityBody: { radius: 0 } }), { Z: body({ at: [8.05, 0, 0], CaptureZone: { radius: 1 } }) }],
  ])("ends where %s ends the shot", (_, Rocks, scenery) => {
    const path = predictPath(createWorld({ Rocks, Chute: chute(), ...scenery }), "Chute", 5);
    expect(path).toHaveLength(44);
    expectNear(pointOf(path.at(-1)), [7.05, 0, 0], 1e-3);
  });

  test("leaves the world untouched, though the pool is full and the shot would kill", () => {
    const scene = {
      Rocks: shotPool({ name: "rock", size: 2 }),
      Chute: driver({ interval: 0.2, firstDelay: 0, spread: 0.01 }),
      Gun: cannon({ ammo: 1, rotation: 90 }),
      T: sphere({ at: [15, 0, 0], hp: 1 }),
    };
    const [asked, control] = [createWorld(scene), createWorld(scene)];
    const logs = [recordAll(asked), recordAll(control)];
    for (const world of [asked, control]) simulate(world, 0.5);
    for (const id of ["Chute", "Gun"]) expect(predictPath(asked, id, 3).length).toBeGreaterThan(30);
    expect(asked.serialize()).toEqual(control.serialize());
    for (const world of [asked, control]) simulate(world, 1);
    expect(logs[0]).toEqual(logs[1]);
  });

  test("of no time is the muzzle alone", () => {
    const world = createWorld({ Rocks: rockPool(), Chute: chute({ muzzleOffset: 2 }) });
    expect(predictPath(world, "Chute", 0)).toEqual([{ x: 2, y: 0, z: 0 }]);
  });

  test.each([
    ["Nobody", 1, /Nobody/],
    ["P", 1, /"P"/],
    ["Chute", -1, /seconds/],
    ["Chute", Number.NaN, /seconds/],
    ["Chute", Number.POSITIVE_INFINITY, /seconds/],
  ])("refuses %s for %d s", (id, seconds, message) => {
    const world = createWorld({ Rocks: rockPool(), Chute: chute(), P: planet({ at: [0, 50, 0] }) });
    expect(() => predictPath(world, id, seconds)).toThrow(message);
  });
});
