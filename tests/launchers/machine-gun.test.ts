import { createWorld } from "gunnery";
import { describe, expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { hitsIn, play, pointOf, position, simulate, velocity, view } from "../support/running.ts";
import { block, fighter, shooter, steadyGun } from "../support/scenes.ts";
import { add, scale, turn } from "../support/vectors.ts";

const FIRED = "wingman.gun.fired";
const instants = (heard) => heard(FIRED).map(({ at }) => at);

test("has its defaults, holds its fire, and brings a pose and a velocity", () => {
  const { world, log } = play({ Ship: { components: { MachineGun: {} } } });
  const { muzzle, ...gun } = view(world, "Ship", "MachineGun").serialize();
  expect(gun).toMatchObject({
    fireRate: 9,
    bulletSpeed: 480,
    bulletDamage: 1,
    range: 800,
    spread: 0.012,
    isFiring: false,
    cooldown: 0,
  });
  expect([muzzle, position(world, "Ship"), velocity(world, "Ship")]).toEqual([
    [0, 0, 2.5],
    [0, 0, 0],
    [0, 0, 0],
  ]);
  expect(log).toEqual([]);
});

test("announces each shot under its own name and as weapon.fired", () => {
  const { heard } = play({ Ship: shooter({ gun: { fireRate: 1 } }) });
  expect(heard(FIRED)).toEqual([{ event: FIRED, at: 0, ownerId: "Ship", bulletId: "bullet-0" }]);
  expect(heard("weapon.fired")).toEqual([
    { event: "weapon.fired", at: 0, launcherId: "Ship", ownerId: "Ship", bulletId: "bullet-0" },
  ]);
});

describe("cadence", () => {
  const cases = [...[0.5, 7, 60].flatMap((fireRate) => [0.5, 13, 60, 240].map((hz) => [fireRate, hz])), [10_000, 13]];
  test.each(cases)("%f shots a second at %f Hz fall on exact multiples", (fireRate, hz) => {
    const Bullets = { components: { Pool: { size: 1000 }, SpaceShooterBullet: {}, Lifetime: { remaining: 0.01 } } };
    const { heard } = play({ Bullets, Ship: shooter({ gun: { fireRate } }) }, { seconds: 2, hz });
    expect(heard(FIRED)).toHaveLength(2 * fireRate);
    expect(Math.max(...instants(heard).map((at, shot) => Math.abs(at - shot / fireRate)))).toBeLessThan(2e-9);
  });

  test("cooldown reads the seconds to the next shot", () => {
    const { world } = play({ Ship: shooter({ gun: { fireRate: 4 } }) }, { seconds: 0.6, hz: 10 });
    expectNear(view(world, "Ship", "MachineGun").cooldown, 0.15);
  });

  test("a cooldown in the scene delays the first shot", () => {
    expectNear(instants(play({ Ship: shooter({ gun: { fireRate: 2, cooldown: 0.31 } }) }).heard), [0.31, 0.81]);
  });

  test.each([
    [1 - 1e-10, 0],
    [1 - 1e-8, 1],
  ])("a shot due at %s s falls %i times in the first second's step", (cooldown, count) => {
    const { world, heard } = play({ Ship: shooter({ gun: { fireRate: 0.1, cooldown } }) }, { hz: 1 });
    expect(heard(FIRED)).toHaveLength(count);
    world.update(1);
    expect(heard(FIRED)).toHaveLength(1);
  });

  test.each([
    ["a long pause banks no shots", 3, [0, 3.1, 3.6]],
    ["tapping the trigger does not beat the rate", 0.1, [0, 0.5, 1]],
  ])("%s", (_, pause, expected) => {
    const { world, heard } = play({ Ship: shooter({ gun: { fireRate: 2 } }) }, { seconds: 0.1 });
    view(world, "Ship", "MachineGun").isFiring = false;
    simulate(world, pause);
    view(world, "Ship", "MachineGun").isFiring = true;
    simulate(world, 0.9);
    expectNear(instants(heard), expected);
  });

  test("the dead tag silences it for as long as it is there", () => {
    const { world, heard } = play({ Ship: shooter({ gun: { fireRate: 1 } }) });
    world.getEntity("Ship").addTag("dead");
    simulate(world, 2);
    world.getEntity("Ship").removeTag("dead");
    simulate(world, 1);
    expectNear(instants(heard), [0, 3]);
  });

  test("its own event is no command, and a blueprint's gun is silent", () => {
    const world = createWorld({ Ship: shooter({ gun: { isFiring: false } }), Spare: shooter({ Pool: {} }) });
    world.emit(FIRED, { ownerId: "Ship", bulletId: "bullet-0" });
    simulate(world, 1);
    expect(world.getEntitiesByTag("bullet")).toEqual([]);
  });
});

describe("a shot", () => {
  test.each([
    [{}, [0, 0, 1]],
    [{ yaw: -90 }, [-1, 0, 0]],
    [{ pitch: 90 }, [0, 1, 0]],
    [{ roll: 70 }, [0, 0, 1]],
  ])("facing %j leaves the nose, its speed added to the ship's", (facing, nose) => {
    const [at, drift] = [
      [10, 20, 30],
      [3, -4, 5],
    ];
    const { world } = play({ Ship: shooter({ at, velocity: drift, facing, gun: { bulletSpeed: 100 } }) });
    expectNear(velocity(world, "bullet-0"), add(drift, scale(nose, 100)));
    expectNear(position(world, "bullet-0"), add(add(at, drift), scale(nose, 102.5)));
  });

  test.each([1, 7, 120])("leaves where the muzzle of a moving, spinning ship is at its instant, at %i Hz", (hz) => {
    const [drift, spin, muzzle] = [
      [30, 0, -10],
      [0.5, 2, -1],
      [1, -0.5, 3],
    ];
    const { world, heard } = play({ Ship: shooter({ velocity: drift, spin, gun: { muzzle, fireRate: 5 } }) }, { hz });
    expect(heard(FIRED)).toHaveLength(5);
    heard(FIRED).forEach(({ bulletId }, shot) => {
      const at = shot / 5;
      const start = add(scale(drift, at), turn(muzzle, scale(spin, at)));
      const flight = add(drift, turn([0, 0, 480], scale(spin, at)));
      expectNear(
        [position(world, bulletId), velocity(world, bulletId)],
        [add(start, scale(flight, 1 - at)), flight],
        1e-6,
      );
    });
  });

  test("cannot hit what crossed the line before it was fired", () => {
    const Crosser = block({ at: [-10, 0, 10], velocity: [100, 0, 0] });
    const gun = { cooldown: 0.5, fireRate: 1, bulletSpeed: 75 };
    expect(hitsIn({ Ship: shooter({ gun }), Crosser }, { hz: 1 })).toEqual([]);
  });

  test("fired late in a step meets a moving target on time, with the gun's damage and beyond its range", () => {
    const Target = block({ at: [-70, 0, 23.5], velocity: [100, 0, 0] });
    const gun = { cooldown: 0.5, fireRate: 1, bulletSpeed: 100, bulletDamage: 4, range: 5 };
    const [hit] = hitsIn({ Ship: shooter({ gun }), Target }, { hz: 1 });
    expect(hit).toMatchObject({ shooterId: "Ship", damage: 4 });
    expectNear([hit.time, pointOf(hit)], [0.7, [0, 0, 22.5]]);
  });

  test("never hits the hull that it starts in", () => {
    const { heard } = play({ Ship: fighter({ loadout: "freighter-head", MachineGun: steadyGun() }) });
    expect([heard(FIRED).length, heard("bullet.hit").length]).toEqual([9, 0]);
  });

  test.each([
    ["ahead", [0, 0, 2.5], [0, 0, 1], ["Wall"]],
    ["to the side", [4, 0, 0], [2, 0, 0], ["Wall"]],
    ["but not behind the centre", [0, 0, 2.5], [0, 0, -1], ["Beyond"]],
  ])("hits a wall between the ship's centre and the muzzle: %s", (_, muzzle, at, struck) => {
    const Wall = block({ at, half: [0.1, 0.1, 0.1] });
    const Beyond = block({ at: [0, 0, 20], half: [9, 9, 1] });
    const hits = hitsIn({ Ship: shooter({ gun: { muzzle, fireRate: 1, cooldown: 0.3 } }), Wall, Beyond }, { hz: 1 });
    expect(hits.map(({ targetId }) => targetId)).toEqual(struck);
    expect(hits[0].time).toBeGreaterThanOrEqual(0.3);
  });
});
