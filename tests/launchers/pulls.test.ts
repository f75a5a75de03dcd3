import { createWorld, openReplay, startRecording } from "gunnery";
import { bulletml } from "gunnery/bulletml";
import { describe, expect, test } from "vitest";
import { record, simulate, velocity, view } from "../support/running.ts";
import { ball, gun, KINDS, LAUNCHERS, near, range } from "./firing-range.ts";

const FRAME = 1 / 240;

/** Holds and releases the trigger for each of these lengths of time in turn. */
function work({ world, hold }, ...lengths) {
  for (const [at, seconds] of lengths.entries()) {
    hold(at % 2 === 0);
    simulate(world, seconds, 100);
  }
}

describe("a click of one frame", () => {
  const click = ({ world, hold }, component) => {
    hold(true, component);
    world.advance(FRAME);
    hold(false, component);
  };

  test.each(["MachineGun", "Cannon"].flatMap((kind) => [144, 240].map((fps) => [kind, fps])))(
    "always fires a %s, at %i frames a second",
    (kind, fps) => {
      const { world, hold, times } = range({ Gun: LAUNCHERS[kind]({ isFiring: false }) });
      for (let frame = 0; frame < 100 * 37; frame++) {
        hold(frame % 37 === 0, kind);
        world.advance(1 / fps);
      }
      expect(times()).toHaveLength(100);
    },
  );

  test("is kept by a save, a snapshot and a replay", () => {
    const rig = range({ Gun: { MachineGun: gun() } });
    const { world } = rig;
    const recording = startRecording(world);
    click(rig);
    const [loaded, snapshot] = [createWorld(world.serialize()), world.snapshot()];
    world.update(0.1);
    const replay = openReplay(recording.toBytes());
    recording.stop();
    const shots = [loaded, replay.world].map((each) => record(each, "weapon.fired"));
    loaded.update(0.1);
    replay.next();
    world.restore(snapshot);
    world.update(0.1);
    expect([...shots.map(({ length }) => length), rig.times().length, replay.mismatch]).toEqual([1, 1, 2, undefined]);
  });

  test.each([
    ["paused", true, false],
    ["timeScale", 0, 1],
  ])("and weapon.fire do nothing while %s is %s", (prop, stopped, running) => {
    const rig = range({ Gun: { MachineGun: gun() }, Driver: LAUNCHERS.MassDriver({ isFiring: false }) });
    rig.world[prop] = stopped;
    click(rig);
    rig.world.emit("weapon.fire", {});
    rig.world[prop] = running;
    rig.world.advance(0.2);
    expect(rig.times()).toEqual([]);
  });

  test("does nothing in a reload, though that ends in the next step", () => {
    const rig = range({ Gun: { MachineGun: gun(), Magazine: { rounds: 0, reloadSeconds: 0.01 } } });
    click(rig);
    rig.world.advance(0.2);
    expect([rig.times(), view(rig.world, "Gun", "Magazine").rounds]).toEqual([[], 1]);
  });

  test("is not made of a Gunner's trigger, and a held trigger leaves no mark on the hash", () => {
    const scene = {
      Gun: { MachineGun: gun({ fireRate: 200 }), Gunner: {}, Team: { name: "a" } },
      Held: LAUNCHERS.MachineGun({ muzzle: [50, 0, 0] }),
      T: ball(50, 1e3, { Velocity6DOF: { vx: 10 }, Team: { name: "b" } }),
    };
    const [framed, stepped] = [range(scene).world, range(scene).world];
    for (let frame = 0; frame < 241; frame++) framed.advance(FRAME);
    simulate(stepped, 1);
    expect(framed.hash()).toBe(stepped.hash());
  });
});

test.each(KINDS)("weapon.fire is one pull of a %s", (kind) => {
  const idle = LAUNCHERS[kind]({ isFiring: false, fireRate: 1000 });
  const { world, heard } = range({ Gun: idle, Other: idle });
  world.emit("weapon.fire", { launcherId: "Gun" });
  simulate(world, 1, 2);
  expect(heard("weapon.fired")).toMatchObject([{ launcherId: "Gun", at: 0 }]);
});

describe("a semi-automatic trigger", () => {
  const pistol = (props, more) => range({ Gun: { MachineGun: gun(props), Trigger: { mode: "semi" }, ...more } });

  test("fires one burst for each pull", () => {
    const rig = pistol({ burst: 2 });
    work(rig, 1, 0.5, 1);
    expect(rig.times()).toEqual(near([0, 0.1, 1.5, 1.6]));
  });

  test.each([
    ["held", [0.1, 0.1, 1], [0, 0.5]],
    ["made late in it", [0.1, 0.26, 0.02, 1], [0, 0.5]],
    ["made early and let go", [0.1, 0.24, 0.12, 1], [0]],
  ])("judges a pull during the cooldown that is %s", (_, lengths, wanted) => {
    const rig = pistol({ fireRate: 2 });
    work(rig, ...lengths);
    expect(rig.times()).toEqual(near(wanted));
  });

  test.each([
    [[0.1, 0.3, 0.05, 1], [0]],
    [
      [0.1, 0.1, 1],
      [0, 0.5],
    ],
  ])("fires after a reload only if it is still held", (lengths, wanted) => {
    const rig = pistol({}, { Magazine: { size: 1, reloadSeconds: 0.5 } });
    work(rig, ...lengths);
    expect(rig.times()).toEqual(near(wanted));
  });

  test("sees a release that lasts one frame", () => {
    const { world, hold, times } = pistol();
    for (let frame = 0; frame < 10 * 41; frame++) {
      hold(frame % 41 !== 40);
      world.advance(FRAME);
    }
    expect(times()).toHaveLength(10);
  });

  test("fires one volley of a pattern for each pull", () => {
    const xml = `<bulletml><action label="top"><repeat><times>99</times><action>
      <fire><bullet/></fire><fire><bullet/></fire><wait>6</wait></action></repeat></action></bulletml>`;
    const Pattern = { bulletml: xml, pool: "R", isFiring: false };
    const { world, times } = range({ Gun: { Pattern, Trigger: { mode: "semi" } } }, { plugins: [bulletml] });
    world.emit("weapon.fire", {});
    simulate(world, 1);
    view(world, "Gun", "Pattern").isFiring = true;
    simulate(world, 1);
    expect(times()).toEqual(near([0, 0, 1 + 5 / 60, 1 + 5 / 60]));
  });
});

describe("a charged trigger", () => {
  const Trigger = { mode: "charge", chargeSeconds: 2, minCharge: 0.2, minSpeed: 0.5 };

  test("scales damage and muzzle speed, but not what the ship adds", () => {
    const rig = range({ Gun: { MachineGun: gun({ bulletDamage: 8 }), Velocity6DOF: { vx: 3 }, Trigger } });
    work(rig, 0.3, 0.2, 0.5);
    expect([rig.times(), view(rig.world, "Gun", "Trigger").charge]).toEqual([[], expect.closeTo(0.25)]);
    rig.hold(false);
    rig.world.update(0.01);
    const [{ bulletId, at }] = rig.heard("weapon.fired");
    const { damage } = view(rig.world, bulletId, "SpaceShooterBullet");
    expect([at, damage, ...velocity(rig.world, bulletId)]).toEqual(near([1, 2, 3, 0, 62.5]));
  });

  test("loses its charge when its launcher dies", () => {
    const rig = range({ Gun: ball(0, 1, { MachineGun: gun(), Trigger }) });
    work(rig, 1);
    rig.world.emit("health.damage", { entityId: "Gun", damage: 9 });
    rig.world.revive("Gun");
    work(rig, 0, 1);
    expect(rig.times()).toEqual([]);
  });
});

test.each([
  ["semi", 20, 1],
  ["charge", 3, 1],
])("a Gunner keeps a %s trigger firing", (mode, shots, damage) => {
  const Gun = { MachineGun: gun(), Trigger: { mode, chargeSeconds: 0.5 }, Gunner: {}, Team: { name: "a" } };
  const { world, heard, times } = range({ Gun, T: ball(5, 1e3, { Team: { name: "b" } }) });
  simulate(world, 2);
  expect([times().length, heard("bullet.hit")[0].damage]).toEqual([shots, damage]);
});

describe.each([7, 60])("a magazine that loads singly, at %i Hz,", (hz) => {
  const shotgun = (props) =>
    range({ Gun: { MachineGun: gun(), Magazine: { size: 6, reloadSeconds: 0.3, loadsSingly: true, ...props } } });

  test("takes a round at a time, until the reserve runs out", () => {
    const { world, times } = shotgun({ rounds: 1, reserve: 4 });
    world.emit("weapon.reload", {});
    simulate(world, 1, hz);
    expect(view(world, "Gun", "Magazine")).toMatchObject({ rounds: 4, reserve: 1, isReloading: true });
    simulate(world, 1, hz);
    expect([view(world, "Gun", "Magazine").rounds, ...times("weapon.reloaded")]).toEqual(near([5, 1.2]));
  });

  test("fires each round as it goes in, while the trigger is held", () => {
    const { world, hold, times } = shotgun({ rounds: 0 });
    hold(true);
    simulate(world, 1, hz);
    expect(times()).toEqual(near([0.3, 0.6, 0.9]));
  });
});
