// What cuts a weapon's work short, and what must not.
import { explain, registerEffect } from "gunnery";
import { describe, expect, test } from "vitest";
import { simulate, view } from "../support/running.ts";
import { ball, gun, KINDS, LAUNCHERS, near, range } from "./firing-range.ts";

const lostHp = (world, id) => 100 - view(world, id, "Health").hp;

test.each(KINDS)("a reload ends a %s's burst, and the next waits for burstDelay", (kind) => {
  const Magazine = { size: 2, reloadSeconds: 0.25 };
  const { world, times } = range({ Gun: { ...LAUNCHERS[kind]({ burst: 3, burstDelay: 1 }), Magazine } });
  simulate(world, 1.5);
  expect(times()).toEqual(near([0, 0.1, 1.1, 1.2]));
});

test("a Beam answers a pull that a listener makes as a hit lands", () => {
  const { world } = range({ Gun: { MachineGun: gun() }, Laser: { Beam: { damagePerSecond: 50 } }, T: ball(10) });
  world.on("bullet.hit", () => world.emit("weapon.fire", { launcherId: "Laser" }));
  world.emit("weapon.fire", { launcherId: "Gun" });
  simulate(world, 1);
  expect(lostHp(world, "T")).toBeCloseTo(1 + 50 * 0.1, 6);
});

test("a step that takes no time does not use up a pull", () => {
  const { world, times } = range({ Gun: { MachineGun: gun() } });
  world.emit("weapon.fire", { launcherId: "Gun" });
  world.update(0);
  simulate(world, 1);
  expect(times()).toEqual([0]);
});

describe.each([1, 7, 60])("at %i Hz, a Lifetime that runs out within a step", (hz) => {
  const Ship = { Transform6DOF: {}, Lifetime: { remaining: 0.505 } };
  const Mount = { parent: "Ship" };

  test("stops the Beam that it carries", () => {
    const { world } = range({ Ship, Gun: { Mount, Beam: { isFiring: true, damagePerSecond: 100 } }, T: ball(10) });
    simulate(world, 1, hz);
    expect(lostHp(world, "T")).toBeCloseTo(50.5, 6);
  });

  test("stops the Hazard that it carries", () => {
    const { world } = range({ Ship, Aura: { Mount, Hazard: { radius: 20, rehitSeconds: 0.51 } }, T: ball(10) });
    simulate(world, 1, hz);
    expect(lostHp(world, "T")).toBe(1);
  });

  test("stops the ticks of a burn", () => {
    const { world, heard } = range({ T: ball(10, 1, { Lifetime: Ship.Lifetime }) });
    registerEffect(world, "burn", { seconds: 3, tickSeconds: 0.51, damagePerTick: 1 });
    world.emit("effect.apply", { entityId: "T", effect: "burn" });
    simulate(world, 1, hz);
    expect(heard("health.died")).toEqual([]);
  });
});

test("a stun stops cannon.fire, though a fireRate that is written as 0 does not", () => {
  const { world, heard } = range({ Stunned: { Cannon: {} }, ByHand: { Cannon: { fireRate: 0 } } });
  registerEffect(world, "stun", { modifiers: { "Cannon.fireRate": { multiply: 0 } } });
  world.emit("effect.apply", { entityId: "Stunned", effect: "stun" });
  world.emit("cannon.fire", {});
  expect(heard("cannon.fired")).toMatchObject([{ cannonId: "ByHand" }]);
});

test("the guns' own pool is no reason for silence while it can grow", () => {
  const { world } = range({ A: { MachineGun: { pellets: 64, fireRate: 60 } }, B: { MachineGun: {} } });
  const reasonsAfter = (steps) => {
    view(world, "A", "MachineGun").isFiring = true;
    simulate(world, steps / 60);
    return explain(world, "A").map(({ reason }) => reason);
  };
  expect(reasonsAfter(4)).toEqual([]);
  expect(reasonsAfter(4)).toEqual(["pool"]);
});
