// Snapshots whose checksums are right and whose values are not.
import { createWorld } from "gunnery";
import { expect, test } from "vitest";
import { checksum } from "../../src/state/checksum.ts";
import { seal, unseal } from "../../src/state/envelope.ts";
import { SNAPSHOT } from "../../src/state/layout.ts";
import { BATTLES } from "../engines/battles.ts";
import { record, simulate } from "../support/running.ts";
import { startBattle } from "./deeds.ts";

/** Each number that a test looks for is in it once. */
const SCENE = {
  loadouts: { hulk: [{ name: "deck", halfExtents: [1, 1, 1], maxHp: 801 }] },
  Shots: { components: { Pool: {}, SpaceShooterBullet: {}, Ricochet: {} } },
  Gun: { components: { MachineGun: { fireRate: 101 }, Transform6DOF: { x: 102 }, Velocity6DOF: { wy: 103 } } },
  Ball: { components: { Health: { hp: 104, maxHp: 105 }, Lifetime: { remaining: 106 } } },
  Hull: {
    components: {
      Parts: { defs: ["a", "b"].map((name, at) => ({ name, halfExtents: [1, 1, 1], hp: 107 + at, maxHp: 802 + at })) },
    },
  },
};

function start() {
  const world = createWorld(SCENE);
  world.acquire("Shots", { components: { SpaceShooterBullet: { damage: 109 }, Ricochet: { bounces: 110 } } });
  return world;
}

/** In place, so that it is the very array that the world gave. */
function forge(bytes, from, to) {
  const numbers = new Float64Array(bytes.buffer, 0, bytes.length >> 3);
  expect(numbers).toContain(from);
  numbers[numbers.indexOf(from)] = to;
  const words = new Int32Array(bytes.buffer);
  words[words.length - 1] = checksum(words.subarray(0, -1));
  return bytes;
}

function expectRefused(makeBytes, message) {
  const world = start();
  const bytes = makeBytes(world.snapshot());
  world.update(0.1);
  const before = world.hash();
  const restores = record(world, "world.restored");
  expect(() => world.restore(bytes)).toThrow(message);
  expect([world.hash(), restores]).toEqual([before, []]);
}

test.each([
  [101, -5, '"Gun" MachineGun.fireRate: must be'],
  [102, Number.POSITIVE_INFINITY, '"Gun" x: must be a finite'],
  [103, 5000, '"Gun": its spin'],
  [104, Number.NaN, '"Ball" Health.hp: must be a finite'],
  [104, 200, '"Ball" Health.hp: must be at most maxHp'],
  [106, -1, '"Ball" remaining: must be at least'],
  [107, Number.NaN, '"Hull" Parts.hp'],
  [107, 900, 'the HP of "a"'],
  [109, -1, '"Shots-0" damage: must be at least 0'],
  [110, 0.5, '"Shots-0" bounces: must be a whole'],
])("%d made %d is refused, and the world stays as it was", (from, to, message) => {
  expectRefused((bytes) => forge(bytes, from, to), message);
});

test.each([
  [801, "loadouts.hulk[0].maxHp: must be above 0"],
  [802, '"Hull" Parts.defs[0].maxHp: must be above 0'],
])("so is %d made negative in the manifest", (from, message) => {
  expectRefused((bytes) => {
    const { manifest, body } = unseal(SNAPSHOT, bytes);
    const forged = JSON.parse(JSON.stringify(manifest).replace(`"maxHp":${from}`, '"maxHp":-1'));
    return seal(SNAPSHOT, forged, body.length, (out) => out.set(body)).slice();
  }, message);
});

test("a value that a scene would take is taken", () => {
  const world = start();
  world.restore(forge(world.snapshot(), 101, 5));
  expect(world.getEntity("Gun").get("MachineGun").fireRate).toBe(5);
});

test.each(Object.keys(BATTLES))("no moment of the battle %s is refused", (name) => {
  const [world, other] = [startBattle(name), startBattle(name)];
  for (let turn = 0; turn < 8; turn++) {
    simulate(world, 0.35);
    other.restore(world.snapshot().slice());
    expect(other.hash()).toBe(world.hash());
  }
});
