import { createWorld } from "gunnery";
import { describe, expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { play, recordAll, simulate, velocity, view } from "../support/running.ts";
import { body } from "../support/scenes.ts";
import { atEveryRate, LAUNCHERS, rounds, timesOf } from "./range.ts";

describe.each(Object.keys(LAUNCHERS))("a %s", (kind) => {
  const armed = (more, props) => ({ Rounds: rounds(), Gun: body({ ...LAUNCHERS[kind](props), ...more }) });
  // A MassDriver fires once in a step however long it is.
  const atItsRates = (suite) =>
    kind === "MassDriver"
      ? describe.each([7, 60, 144])("at %i Hz", (hz) => suite((scene, seconds) => play(scene, { seconds, hz })))
      : atEveryRate(suite);

  atItsRates((run) => {
    test("reloads from the instant of its last shot", () => {
      const { heard } = run(armed({ Magazine: { size: 3, reloadSeconds: 0.75 } }), 3);
      expectNear(timesOf(heard("weapon.fired")), [0, 0.2, 0.4, 1.15, 1.35, 1.55, 2.3, 2.5, 2.7]);
      expectNear(timesOf(heard("weapon.empty")), [0.4, 1.55, 2.7]);
      expectNear(timesOf(heard("weapon.reloaded")), [1.15, 2.3]);
    });

    test("gains nothing from a reload that is quicker than its rate", () => {
      const { heard } = run(armed({ Magazine: { size: 2, reloadSeconds: 0.19 } }), 1);
      expectNear(timesOf(heard("weapon.fired")), [0, 0.2, 0.4, 0.6, 0.8]);
      expectNear(timesOf(heard("weapon.reloaded")), [0.39, 0.79]);
    });

    test("tells of the reload before the shot that waited for it", () => {
      const { log } = run(armed({ Magazine: { size: 1, reloadSeconds: 0.7 } }), 1);
      const story = log.map(({ event }) => event).filter((event) => event.startsWith("weapon."));
      expect(story.join(" ").replaceAll("weapon.", "")).toBe("fired empty reloaded fired empty");
    });

    test("loads what is left of its reserve, then stays empty", () => {
      const { world, heard } = run(armed({ Magazine: { size: 3, reserve: 1, reloadSeconds: 0.5 } }), 4);
      expectNear(timesOf(heard("weapon.fired")), [0, 0.2, 0.4, 0.9]);
      expect(heard("weapon.empty")).toHaveLength(2);
      expect(view(world, "Gun", "Magazine")).toMatchObject({ rounds: 0, reserve: 0, isReloading: false });
    });

    test("locks at a heat of 1, and resumes the instant that it has cooled", () => {
      // It loses 0.1 between shots: 0.4, 0.7, 1. From 0.25: 0.65, 0.95, and 1 again.
      const { heard } = run(armed({ Heat: { perShot: 0.4, coolPerSecond: 0.5, resumeAt: 0.25 } }), 3);
      expectNear(timesOf(heard("weapon.fired")), [0, 0.2, 0.4, 1.9, 2.1, 2.3]);
      expectNear(timesOf(heard("weapon.overheated")), [0.4, 2.3]);
      expectNear(timesOf(heard("weapon.cooled")), [1.9]);
    });

    test("locks on the tenth shot of 0.1, for good if it never cools", () => {
      expect(run(armed({ Heat: { perShot: 0.1 } }), 4).heard("weapon.fired")).toHaveLength(10);
    });

    test("cools while it reloads, and waits for the slower of the two", () => {
      const more = { Magazine: { size: 1, reloadSeconds: 0.3 }, Heat: { perShot: 1, coolPerSecond: 1.25 } };
      const { heard } = run(armed(more), 2);
      expectNear(timesOf(heard("weapon.fired")), [0, 0.8, 1.6]);
      expectNear(timesOf(heard("weapon.reloaded")), [0.3, 1.1, 1.9]);
    });

    test("pauses between bursts", () => {
      const { heard } = run(armed({}, { burst: 3, burstDelay: 0.7 }), 2);
      expectNear(timesOf(heard("weapon.fired")), [0, 0.2, 0.4, 1.1, 1.3, 1.5]);
    });

    test("pays once for all the pellets of a shot", () => {
      const more = { Magazine: { size: 2, reserve: 0 }, Heat: { perShot: 0.25 } };
      const { world, heard } = run(armed(more, { pellets: 4, spread: 0.1 }), 1);
      expectNear(timesOf(heard("weapon.fired")), [0, 0, 0, 0, 0.2, 0.2, 0.2, 0.2]);
      expect(view(world, "Gun", "Heat").heat).toBe(0.5);
      expect(new Set(heard("weapon.fired").map(({ bulletId }) => velocity(world, bulletId)[0])).size).toBe(8);
    });
  });

  test("pays nothing for a shot that a full pool skips", () => {
    const scene = armed({ Magazine: { size: 5 }, Heat: { perShot: 0.25 } });
    scene.Rounds.components.Pool = { size: 2, whenFull: "skip" };
    const { world } = play(scene, { seconds: 2 });
    expect([view(world, "Gun", "Magazine").rounds, view(world, "Gun", "Heat").heat]).toEqual([3, 0.5]);
  });

  test("keeps its loaded rounds through weapon.reload, which a second press does not start again", () => {
    const { world, heard } = play(armed({ Magazine: { size: 5, reserve: 9, reloadSeconds: 1 } }), { seconds: 0.3 });
    for (let presses = 0; presses < 2; presses++) {
      world.emit("weapon.reload", { launcherId: "Gun" });
      simulate(world, 0.55);
    }
    expectNear(timesOf(heard("weapon.fired")), [0, 0.2, 1.3]);
    expect(view(world, "Gun", "Magazine")).toMatchObject({ rounds: 4, reserve: 7 });
  });
});

test.each([
  ["Cannon", "cannon.fire", { isFiring: false }],
  ["MassDriver", "massdriver.fire", { active: false }],
])("a %s obeys its magazine on %s", (kind, command, props) => {
  const Gun = body({ ...LAUNCHERS[kind](props), Magazine: { size: 2, reloadSeconds: 1 } });
  const { world, heard } = play({ Rounds: rounds(), Gun }, { seconds: 0 });
  for (let step = 0; step < 6; step++) {
    world.emit(command);
    world.update(0.25);
  }
  expectNear(timesOf(heard("weapon.fired")), [0, 0.25, 1.25]);
});

test("weapon.reload leaves a full magazine alone, and an empty one loads when it is given spares", () => {
  const world = createWorld({
    Full: body({ Magazine: { size: 2 } }),
    Dry: body({ Magazine: { size: 4, rounds: 0, reserve: 0 } }),
  });
  const log = recordAll(world);
  world.emit("weapon.reload");
  view(world, "Dry", "Magazine").reserve = 3;
  simulate(world, 0.1);
  expect(log).toMatchObject([{ event: "weapon.reload" }, { event: "weapon.reloaded", launcherId: "Dry" }]);
  expect(view(world, "Dry", "Magazine")).toMatchObject({ rounds: 3, reserve: 0 });
});

test("a tap fires a whole burst, and tapping faster gains nothing", () => {
  const { world, heard } = play(
    { Rounds: rounds(), Gun: body(LAUNCHERS.MachineGun({ burst: 3, burstDelay: 1 })) },
    { seconds: 0 },
  );
  for (let step = 0; step < 120; step++) {
    view(world, "Gun", "MachineGun").isFiring = step % 6 === 0;
    world.update(1 / 60);
  }
  expectNear(timesOf(heard("weapon.fired")), [0, 0.2, 0.4, 1.4, 1.6, 1.8]);
});

test("a pooled gun starts each life loaded and cold", () => {
  const rations = { Magazine: { size: 2, reloadSeconds: 9 }, Heat: { perShot: 0.5 } };
  const Guns = body({ Pool: { size: 1 }, ...LAUNCHERS.MachineGun(), ...rations });
  const { world, heard } = play({ Rounds: rounds(), Guns }, { seconds: 0 });
  for (let life = 0; life < 2; life++) {
    world.acquire("Guns");
    simulate(world, 1);
  }
  expectNear(timesOf(heard("weapon.fired")), [0, 0.2, 1, 1.2]);
});

test("a deleted Cannon's own pool goes once its last round has ended", () => {
  const world = createWorld({ Gun: body({ Cannon: {} }), Other: body({ Cannon: {} }) });
  world.emit("cannon.fire", { cannonId: "Gun" });
  world.removeEntity("Gun");
  simulate(world, 1);
  expect(world.pools.map(({ inPlay }) => inPlay)).toEqual([1, 0]);
  simulate(world, 1);
  expect(world.pools.map(({ name }) => name)).toEqual(["Other.bullet"]);
});
