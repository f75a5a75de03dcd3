// Work that is linear grows eight times with eight times the entities, and work that is quadratic up to 64 times.
import { afterAll, expect, test } from "vitest";
import { startCounting } from "../support/work.ts";

const { workOf, stop } = await startCounting();
const { createWorld } = await import("gunnery");
afterAll(stop);

const rounds = (size: number) => ({
  components: { Pool: { size }, SpaceShooterBullet: {}, Lifetime: { remaining: 0.1 } },
});
const gunFor = (pool: string) => ({ components: { MachineGun: { pool, isFiring: true, fireRate: 30 } } });
const upTo = (count: number): number[] => Array.from({ length: count }, (_, at) => at);
const gunsAndPools = (count: number) =>
  Object.fromEntries(
    upTo(count).flatMap((at) => [
      [`Pool${at}`, rounds(8)],
      [`Gun${at}`, gunFor(`Pool${at}`)],
    ]),
  );

/** Each sets a world up, and returns the work to be counted. */
const CHORES: Record<string, (count: number) => () => void> = {
  "loading a scene with a pool for each gun": (count) => () => createWorld(gunsAndPools(count)),
  "making a pool for each gun, one by one"(count) {
    const world = createWorld({});
    return () => {
      for (const [id, entity] of Object.entries(gunsAndPools(count))) world.createEntity(id, entity);
    };
  },
  "steps with a pool for each gun"(count) {
    const world = createWorld(gunsAndPools(count));
    return () => {
      for (let step = 0; step < 10; step++) world.update(1 / 60);
    };
  },
  "removing entities that have a Team"(count) {
    const soldier = { components: { Team: { name: "red" }, Health: {} } };
    const world = createWorld(Object.fromEntries(upTo(count).map((at) => [`Soldier${at}`, soldier])));
    world.update(1 / 60);
    return () => {
      for (const at of upTo(count)) world.removeEntity(`Soldier${at}`);
    };
  },
  "acquiring from a full pool of living targets"(count) {
    const world = createWorld({ Foes: { components: { Pool: { size: count }, Health: {} } } });
    for (const _ of upTo(count)) world.acquire("Foes");
    return () => {
      for (const _ of upTo(count)) world.acquire("Foes");
    };
  },
  "adding and removing listeners"(count) {
    const world = createWorld({});
    return () => {
      for (const off of upTo(count).map(() => world.on("bullet.hit", () => {}))) off();
    };
  },
};

test.each(Object.keys(CHORES))("%s is linear", async (name) => {
  const few = await workOf(CHORES[name](100));
  const many = await workOf(CHORES[name](800));
  expect(many / few).toBeLessThan(10);
});

test("the count tells a quadratic loop from a linear one", async () => {
  const search = (count: number) => () => upTo(count).filter((at, _, all) => all.includes(at));
  expect((await workOf(search(800))) / (await workOf(search(100)))).toBeGreaterThan(20);
});

test("a slightly larger pool for each wave reuses the slots of the last", () => {
  const world = createWorld({ Gun: gunFor("Wave"), Wave: rounds(1) });
  for (const wave of upTo(450)) {
    world.removeEntity("Wave");
    world.createEntity("Wave", rounds(1000 + wave));
    world.createEntity(`Marker${wave}`, { components: { Transform6DOF: {} } });
    world.update(1 / 60);
  }
  world.removeEntity("Wave");
  const { store } = world.getEntity("Gun").sim;
  expect(store.used).toBe(451);
  expect(store.flags.length).toBeLessThan(3 * (1450 + 451));
});
