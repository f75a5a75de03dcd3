import { createWorld } from "gunnery";
import { describe, expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { play, position, simulate, velocity, view } from "../support/running.ts";
import { block, body, fighter, shot } from "../support/scenes.ts";
import { add, cross, scale, turn } from "../support/vectors.ts";
import { atEveryRate, beam, hp, LAUNCHERS, rounds, timesOf } from "./range.ts";

const ON_WING = { parent: "Ship", offset: [2, 0, 0], part: "lwing" };

describe.each(Object.keys(LAUNCHERS))("a mounted %s", (kind) => {
  const gun = (Mount, props) => body({ ...LAUNCHERS[kind](props), Mount });

  atEveryRate((run, due) => {
    test("fires from where its moving, spinning parent has it at that instant", () => {
      const [drift, spin, offset] = [
        [3, 0, -4],
        [0.3, 1.1, -0.5],
        [2, 1, -3],
      ];
      const Gun = gun(
        { parent: "Ship", offset },
        { rate: 0.5, [kind === "MassDriver" ? "firstDelay" : "cooldown"]: 0.37 },
      );
      const { world } = run({ Rounds: rounds(), Gun, Ship: body({ velocity: drift, spin }) }, 1);
      const lever = turn(offset, scale(spin, 0.37));
      const carried = kind === "MachineGun" ? add(drift, cross(spin, lever)) : [0, 0, 0];
      const flight = add(carried, turn([0, 0, 100], scale(spin, 0.37)));
      expectNear(velocity(world, "Rounds-0"), flight, 1e-6);
      expectNear(position(world, "Rounds-0"), add(add(scale(drift, 0.37), lever), scale(flight, 0.63)), 1e-6);
      expectNear(position(world, "Gun"), add(drift, turn(offset, spin)), 1e-6);
    });

    test("shoots through its own ship and its team, and the ship has the kill", () => {
      const { heard } = run(
        {
          Rounds: rounds(),
          Gun: gun({ parent: "Ship", offset: [0, 0, -5] }),
          Ship: fighter({ Team: { name: "red" } }),
          Friend: block({ at: [0, 0, 10], Team: { name: "red" } }),
          Foe: block({ at: [0, 0, 20], maxHp: 1 }),
        },
        1,
      );
      expect(heard("health.died")).toMatchObject([{ entityId: "Foe", killerId: "Ship" }]);
      expect(heard("weapon.fired")[0]).toMatchObject({ launcherId: "Gun", ownerId: "Ship" });
    });

    test("falls silent within the step in which its wing is shot off", () => {
      const Round = shot({ at: [2, 50, 0], velocity: [0, -100, 0], damage: 3 });
      const { heard } = run({ Rounds: rounds(), Gun: gun(ON_WING), Ship: fighter(), Round }, 2);
      expectNear(timesOf(heard("weapon.fired")), due(kind, [0, 0.2, 0.4]));
    });
  });

  test.each([
    ["dies", (world) => world.emit("health.damage", { entityId: "Ship", part: "body", damage: 99 }), 0],
    ["is removed", (world) => world.removeEntity("Ship"), 0],
    ["loses another part", (world) => world.emit("health.damage", { entityId: "Ship", part: "rwing", damage: 99 }), 5],
  ])("when its parent %s", (_, change, shots) => {
    const { world, heard } = play({ Rounds: rounds(), Gun: gun(ON_WING), Ship: fighter() });
    change(world);
    simulate(world, 1);
    expect(heard("weapon.fired")).toHaveLength(5 + shots);
  });

  test("fires again, with no backlog, once its parent is revived", () => {
    const { world, heard } = play({ Rounds: rounds(), Gun: gun(ON_WING), Ship: fighter() }, { seconds: 0.1 });
    world.emit("health.damage", { entityId: "Ship", part: "lwing", damage: 99 });
    simulate(world, 1.9);
    world.revive("Ship");
    simulate(world, 0.3);
    expectNear(timesOf(heard("weapon.fired")), [0, 2, 2.2]);
  });
});

test("mounts chain, in any order in the scene, and the top of the chain owns the damage", () => {
  const { world, heard } = play({
    Lens: beam({}, { Mount: { parent: "Arm", offset: [0, 0, 2] } }),
    Arm: body({ Mount: { parent: "Ship", offset: [0, 3, 0], yaw: 90 } }),
    Ship: body({ at: [1, 0, 0] }),
    Foe: block({ at: [20, 3, 0] }),
  });
  expectNear([position(world, "Lens"), hp(world, "Foe")], [3, 3, 0, 990]);
  expect(heard("beam.hit")[0]).toMatchObject({ beamId: "Lens", shooterId: "Ship" });
});

test("a mount keeps up with a Kinematic parent, and with a teleport", () => {
  const world = createWorld({
    Ship: body({ Kinematic: {} }),
    Gun: body({ Mount: { parent: "Ship", offset: [0, 1, 0] } }),
  });
  view(world, "Ship", "Transform6DOF").x = 5;
  world.update(0.1);
  expectNear(position(world, "Gun"), [5, 1, 0]);
  world.teleport("Ship", { z: 100 });
  world.update(0.1);
  expectNear(position(world, "Gun"), [5, 1, 100]);
});

test("mounts that ride each other are silent, and hang nothing", () => {
  const link = (parent) => body({ ...LAUNCHERS.MachineGun(), Mount: { parent } });
  expect(play({ Rounds: rounds(), A: link("B"), B: link("A") }).heard("weapon.fired")).toEqual([]);
});

test("a parent or a part that is not there is a warning", () => {
  const { warnings } = createWorld({
    Ship: fighter(),
    A: body({ Mount: { parent: "Shpi" } }),
    B: body({ Mount: { parent: "Ship", part: "lwng" } }),
  });
  expect(warnings).toEqual([expect.stringContaining('"Ship"'), expect.stringContaining('"lwing"')]);
});
