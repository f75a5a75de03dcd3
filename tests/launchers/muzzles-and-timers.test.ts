// Rules that every other test would pass without.
import { createWorld } from "gunnery";
import { expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { play, record, recordAll, simulate, view } from "../support/running.ts";
import { body, fighter, shooter, shotPool } from "../support/scenes.ts";

const shotTimes = (log) => log.filter(({ event }) => event === "weapon.fired").map(({ at }) => at);

test("a burst is finished after the trigger is let go", () => {
  const world = createWorld({ A: shooter({ gun: { fireRate: 10, burst: 3 } }) });
  const log = recordAll(world);
  world.update(0.01);
  view(world, "A", "MachineGun").isFiring = false;
  simulate(world, 1);
  expectNear(shotTimes(log), [0, 0.1, 0.2]);
});

test("a reload ends a burst, and a whole one follows", () => {
  const A = shooter({ gun: { fireRate: 10, burst: 3, burstDelay: 0.5 }, Magazine: { size: 4, reloadSeconds: 1 } });
  expectNear(shotTimes(play({ A }, { seconds: 2.5 }).log), [0, 0.1, 0.2, 0.7, 1.7, 1.8, 1.9, 2.4]);
});

test("a fire rate of 0 fires nothing, and leaves the gun ready", () => {
  const { world, log } = play({ A: shooter({ gun: { fireRate: 0 } }) });
  view(world, "A", "MachineGun").fireRate = 2;
  simulate(world, 1);
  expectNear(shotTimes(log), [1, 1.5]);
});

test("of two guns due at once, the first in the scene takes the last slot", () => {
  const { heard } = play({ Bullets: shotPool({ size: 1 }), Z: shooter(), A: shooter() });
  expect(heard("weapon.fired").map(({ launcherId }) => launcherId)).toEqual(["Z"]);
});

test("a gun whose slot is taken back fires no more in that step", () => {
  const world = createWorld({
    Pods: body({ Pool: { size: 1 }, Cannon: { pool: "Bullets", isFiring: true, cooldown: 0.5 } }),
    Bullets: shotPool({}),
    Mother: body({ Cannon: { pool: "Pods", isFiring: true, fireRate: 0.1, cooldown: 0.2 } }),
  });
  world.acquire("Pods");
  const fired = record(world, "cannon.fired");
  world.update(0.6);
  expect(fired.map(({ cannonId }) => cannonId)).toEqual(["Mother"]);
});

test("a shot that got only some of its pellets out still starts the cooldown", () => {
  const { world } = play(
    { Bullets: shotPool({ size: 2 }), A: shooter({ gun: { fireRate: 1, pellets: 5 } }) },
    { seconds: 0.25 },
  );
  expectNear(view(world, "A", "MachineGun").cooldown, 0.75);
});

test("a gun takes up a pool that is made, or made again, after it began to fire", () => {
  const { world, heard } = play({ A: shooter({ gun: { pool: "Late", fireRate: 1 } }) });
  for (const radius of [1, 2]) {
    world.removeEntity("Late");
    world.createEntity("Late", shotPool({}, { radius }));
    simulate(world, 1);
    expect(view(world, "Late-0", "SpaceShooterBullet").radius).toBe(radius);
  }
  expect(heard("weapon.fired")).toHaveLength(2);
});

test("heat stops at 1, however much the last shot adds", () => {
  const A = shooter({ gun: { fireRate: 10 }, Heat: { perShot: 5, coolPerSecond: 1, resumeAt: 0.5 } });
  expectNear(shotTimes(play({ A }, { seconds: 1.2 }).log), [0, 0.5, 1]);
});

test("mass drivers that share a pool fire in time order, not in the scene's", () => {
  const driver = (firstDelay) => body({ MassDriver: { firstDelay } });
  const { heard } = play(
    { rock: body({ Pool: { size: 1, whenFull: "skip" } }), Late: driver(0.7), Early: driver(0.2) },
    { hz: 1 },
  );
  expect(heard("massdriver.launched").map(({ driverId }) => driverId)).toEqual(["Early"]);
});

test("a gun on a pylon on a wing goes with the wing", () => {
  const Pylon = body({ Mount: { parent: "Ship", part: "lwing" } });
  const { world, heard } = play({ Ship: fighter(), Pylon, Gun: shooter({ Mount: { parent: "Pylon" } }) });
  world.emit("health.damage", { entityId: "Ship", part: "lwing", damage: 3 });
  simulate(world, 1);
  expect(heard("weapon.fired")).toHaveLength(9);
});
