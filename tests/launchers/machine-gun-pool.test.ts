import { createWorld } from "gunnery";
import { expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { isActive, play, record, simulate, view } from "../support/running.ts";
import { block, shooter, shotPool } from "../support/scenes.ts";

const FIRED = "wingman.gun.fired";
const slotsOf = (heard) => heard(FIRED).map(({ bulletId }) => bulletId);

test.each([
  ["the pool that it names", { pool: "Heavy" }, ["Bullets", "bullet", "Heavy"], "Heavy-0"],
  ["else bullet", {}, ["Bullets", "bullet"], "bullet-0"],
  ["else Bullets", {}, ["Heavy", "Bullets"], "Bullets-0"],
  ["else its own", {}, ["Heavy"], "bullet-0"],
])("takes %s, wherever the scene lists it", (_, gun, pools, slot) => {
  const blueprints = Object.fromEntries(pools.map((name) => [`${name} blueprint`, shotPool({ name })]));
  expect(slotsOf(play({ Ship: shooter({ gun }), ...blueprints }).heard)[0]).toBe(slot);
});

test("its own pool is 256 glowing orange tracers, shared by all guns", () => {
  const { world } = play({ A: shooter(), B: shooter() });
  expect(world.pools.filter(({ name }) => name === "bullet")).toMatchObject([{ size: 256, inPlay: 18 }]);
  expect(world.getEntitiesByTag("bullet")).toHaveLength(18);
  const { shape, glow, r, g, b } = view(world, "bullet-0", "Renderable");
  expect([shape, glow, r > g && g > b]).toEqual(["tracer", true, true]);
  expect(world.getEntity("bullet-0").has("SpaceShooterBullet")).toBe(true);
});

test("a gun that enters a running world gets a pool too", () => {
  const { world, heard } = play({});
  world.createEntity("Late", shooter({ gun: { fireRate: 1 } }));
  simulate(world, 1);
  expect(slotsOf(heard)).toEqual(["bullet-0"]);
});

test.each([1, 60])("a round lives 15 s from its own instant, about 7,200 u, at %i Hz", (hz) => {
  const { heard } = play({ Ship: shooter({ gun: { fireRate: 0.01, cooldown: 0.255 } }) }, { seconds: 16, hz });
  expectNear(
    heard("bullet.ended").map(({ at, z }) => [at, z]),
    [15.255, 7202.5],
    1e-6,
  );
});

test("sets owner and damage on each shot, and leaves the blueprint's radius", () => {
  const Bullets = shotPool({}, { damage: 99, radius: 0.4, owner: "Nobody" });
  const { world } = play({ Bullets, Ship: shooter({ gun: { bulletDamage: 2 } }) });
  const round = view(world, "Bullets-0", "SpaceShooterBullet").serialize();
  expect(round).toMatchObject({ ownerEntityId: "Ship", damage: 2, radius: 0.4 });
});

test("a blueprint may carry the flat Bullet instead", () => {
  const Bullets = { components: { Pool: {}, Bullet: {} } };
  const scene = { Bullets, Ship: shooter({ gun: { fireRate: 1, bulletDamage: 6 } }), Wall: block({ at: [0, 0, 99] }) };
  expect(play(scene).heard("bullet.hit")).toMatchObject([{ shooterId: "Ship", bulletId: "Bullets-0", damage: 6 }]);
});

test("a full pool skips shots in silence, and the next step with a free slot fires one", () => {
  const { world, log, heard } = play({ Bullets: shotPool({ size: 2 }), Ship: shooter() }, { seconds: 2 });
  expect(log).toHaveLength(4);
  expect(view(world, "Ship", "MachineGun").cooldown).toBe(0);
  world.removeEntity("Bullets-0");
  world.removeEntity("Bullets-1");
  world.update(1 / 60);
  expectNear(
    heard(FIRED).map(({ at }) => at),
    [0, 1 / 9, 2],
  );
});

test("whenFull: recycle makes it take back its oldest round", () => {
  const Bullets = shotPool({ size: 2, whenFull: "recycle" });
  const { heard } = play({ Bullets, Ship: shooter({ gun: { fireRate: 5 } }) });
  expect(slotsOf(heard)).toEqual(["Bullets-0", "Bullets-1", "Bullets-0", "Bullets-1", "Bullets-0"]);
  expect(heard("bullet.ended").map(({ reason }) => reason)).toEqual(Array(3).fill("recycled"));
});

test("rounds that hit go back to the pool, so a small one feeds a long burst", () => {
  const scene = { Bullets: shotPool({ size: 1 }), Ship: shooter(), Wall: block({ at: [0, 0, 20] }) };
  expect(play(scene, { seconds: 4 }).heard("bullet.hit")).toHaveLength(36);
});

test("rounds outlive the ship that fired them", () => {
  const world = createWorld({ Ship: shooter(), Wall: block({ at: [0, 0, 200] }) });
  const hits = record(world, "bullet.hit");
  world.update(0.1);
  world.removeEntity("Ship");
  expect(isActive(world, "bullet-0")).toBe(true);
  simulate(world, 1);
  expect(hits).toMatchObject([{ shooterId: "Ship" }]);
});
