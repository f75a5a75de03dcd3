// A battery of plain guns laps its pool several times, while the game does one unusual thing. The world without the
// kernel is the answer.
import { createWorld } from "gunnery";
import { expect, test } from "vitest";

function battery({ ships: length = 16, rounds, gun, beside, others }, kernel) {
  const ships = Array.from({ length }, (_, nth) => {
    const MachineGun = { pool: "Rounds", isFiring: true, fireRate: nth < 4 ? 9 : 130, cooldown: nth / 2000, ...gun };
    const components = { Transform6DOF: { x: 9 * nth }, Velocity6DOF: { vy: 1 }, Health: { hp: 1e6 }, MachineGun };
    return [`Ship ${nth}`, { components: { ...components, ...(nth % 2 && beside) } }];
  });
  const blueprint = { Pool: { size: 200 }, SpaceShooterBullet: {}, Lifetime: { remaining: 0.06 }, ...rounds };
  const more = Object.entries(others ?? {}).map(([id, components]) => [id, { components }]);
  const Spare = { components: { Pool: { size: 4096 } } };
  const Rounds = { components: blueprint, tags: ["round"] };
  return createWorld({ Rounds, Spare, ...Object.fromEntries([...ships, ...more]) }, { kernel, strict: true });
}

const CASES = {
  "keeps hold of rounds": {
    each: (world, { held }) => {
      held.push(world.query(["SpaceShooterBullet"])[9]);
      return held.map((round) => round?.active);
    },
  },
  "has rounds with columns of their own": { rounds: { Homing: { targetId: "Ship 0" } } },
  "has missiles that chase rounds by their tag": {
    others: {
      Missiles: { Pool: { size: 64 }, SpaceShooterBullet: {}, Homing: { targetTag: "round" } },
      Rack: { Transform6DOF: { x: 70, z: 40 }, MachineGun: { pool: "Missiles", isFiring: true, fireRate: 60 } },
    },
  },
  "pulls the triggers of guns that are cooling": { each: (world) => world.emit("weapon.fire", {}) },
  "has a system for rounds": {
    start: (world, story) =>
      world.addSystem({
        name: "Watch",
        query: ["SpaceShooterBullet"],
        onEntityAdded: (_, { id }) => story.push([id, world.eventTime]),
      }),
  },
  "has rounds that fall toward each other": {
    rounds: { GravityBody: {}, GravityMass: { mass: 100, radius: 0.1 } },
    gun: { fireRate: 7 },
    ships: 1,
  },
  "has rounds with drag that fly along the edge of their range": {
    rounds: { Ballistic: { gravity: [0, 0, 0], drag: 1 }, Range: { rect: [-0.01, -500, 500, 500] } },
    gun: { spread: 0 },
  },
  "turns Kinematic guns": {
    beside: { Kinematic: {} },
    each: (world) => {
      world.getEntity("Ship 5").get("Transform6DOF").yaw += 1;
    },
  },
  "launches hulls into the stream": {
    others: {
      Rocks: { Pool: { size: 64 }, Health: { hp: 1e6, radius: 30 }, Lifetime: { remaining: 0.03 } },
      Driver: { Transform6DOF: { x: 70, z: 20 }, MassDriver: { pool: "Rocks", interval: 0.043, firstDelay: 0.01 } },
    },
  },
  "fires over the top of an endless wall": {
    others: { Wall: { Transform6DOF: { x: 70, y: -500, z: 20 }, Obstacle: { halfWidth: 20, halfDepth: 1 } } },
  },
};

function play(setup, kernel) {
  const world = battery(setup, kernel);
  const story = [];
  const state = { held: [] };
  for (const name of ["bullet.hit", "bullet.blocked"]) world.on(name, (event) => story.push(event));
  setup.start?.(world, story);
  for (let step = 0; step < 24; step++) {
    world.update(1 / 60);
    if (step % 6 === 5) story.push(world.serialize());
    story.push(world.hash(), setup.each?.(world, state));
  }
  return story.map((entry) => JSON.stringify(entry));
}

test.each(Object.keys(CASES))("the kernel changes nothing in a game that %s", (name) => {
  expect(play(CASES[name], true)).toEqual(play(CASES[name], false));
});
