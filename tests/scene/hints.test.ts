import { checkScene, createWorld, openReplay, predictPath, startRecording } from "gunnery";
import { afterEach, expect, test, vi } from "vitest";

const MISSPELT = { Gun: { components: { MachineGun: { fireRat: 2 } } } };
const SHOT = { position: [0, 0, 0], velocity: [0, 0, 1] };

function strictWorld(scene) {
  const heard = [];
  return { heard, world: createWorld(scene, { strict: true, onWarning: (text) => heard.push(text) }) };
}

afterEach(() => vi.restoreAllMocks());

test("a warning is printed once, and by nothing that looks at the scene again", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const world = createWorld({ ...MISSPELT, Odd: { components: { Weather: {} } } });
  checkScene(MISSPELT, { sede: 1 });
  predictPath(world, "Gun", 0.1);
  openReplay(startRecording(world).toBytes());
  expect(warn.mock.calls.flat()).toEqual([expect.stringContaining("fireRate"), expect.stringContaining("Weather")]);
});

test("onWarning takes the console's place, and its error is not lost", () => {
  const warn = vi.spyOn(console, "warn");
  expect(() => createWorld(MISSPELT, { onWarning: JSON.parse })).toThrow(SyntaxError);
  expect(() => createWorld({}, { onWarning: 3 })).toThrow("options.onWarning: must be a function");
  expect(warn).not.toHaveBeenCalled();
});

test.each([
  ["acquire", (world, name) => world.acquire(name)],
  ["fire", (world, name) => world.fire(name, SHOT)],
  ["readPoses", (world, name) => world.readPoses(name, [])],
])("%s hints at a pool's name that is near", (_, call) => {
  const { world, heard } = strictWorld({ Ammo: { components: { Pool: { name: "Shells" }, SpaceShooterBullet: {} } } });
  for (const name of ["Shels", "Shels", "Shells", "Rockets", "Ammo"]) call(world, name);
  expect(heard).toEqual([
    'No pool is named "Shels"; did you mean "Shells"?',
    `No pool is named "Ammo"; that blueprint's pool is "Shells"`,
  ]);
});

test("on and emit hint at a slip, and leave a game's own names alone", () => {
  const { world, heard } = strictWorld({});
  for (const name of ["*", "hit", "enemy.died", "player.hit", "wave.began", "world.restored", "Bullet.Hit"])
    world.on(name, () => {});
  world.emit("health.damge", {});
  expect(heard).toEqual([expect.stringContaining('"bullet.hit"?'), expect.stringContaining('"health.damage"?')]);
});

const defs = [2, 3].map((maxHp) => ({ name: `p${maxHp}`, halfExtents: [1, 1, 1], maxHp }));

test.each([
  [{ Health: { hp: 100 }, Parts: { defs } }, 1],
  [{ Health: { hp: 100 }, ShipLoadout: {} }, 1],
  [{ Health: { hp: 5 }, Parts: { defs } }, 0],
  [{ Health: { radius: 1 }, Parts: { defs } }, 0],
  [{ Health: { hp: 100 } }, 0],
])("a Health that loses to its Parts is a hint: %j", (components, count) => {
  const { heard } = strictWorld({ Ship: { components } });
  expect(heard).toEqual(Array(count).fill(expect.stringContaining('"Ship" Health: its HP of 100 is ignored')));
});

test("a save loads under strict though what it names is gone", () => {
  const { world } = strictWorld({
    Shells: { components: { Pool: {}, SpaceShooterBullet: {} } },
    Ship: { components: { ShipLoadout: {} } },
    Gun: { components: { Mount: { parent: "Ship" }, MachineGun: { pool: "Shells" } } },
  });
  world.removeEntity("Ship");
  world.removeEntity("Shells");
  const { $state, ...scene } = world.serialize();
  const loaded = strictWorld({ ...scene, $state });
  expect([loaded.world.hash(), loaded.heard]).toEqual([world.hash(), []]);
  expect(() => strictWorld(scene)).toThrow(/no entity is named "Ship"/);
});
