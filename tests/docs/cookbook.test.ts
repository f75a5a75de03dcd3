// Each recipe of the cookbook, run as it is printed.
import { createWorld, follow } from "gunnery";
import { Marked } from "marked";
import { Bone } from "three";
import { describe, expect, test } from "vitest";
import { read } from "./blocks.ts";

const RECIPES = new Map<string, { json?: string; js?: string }>();
for (const { type, depth, lang, text } of new Marked().lexer(read("docs/cookbook.md"))) {
  if (type === "heading" && depth === 2) RECIPES.set(text, {});
  if (type === "code") [...RECIPES.values()].at(-1)[lang] = text;
}

/** The world of a recipe, the functions that its code declares, and ways to try them. */
function cook(title: string, hz: number) {
  const { json, js = "" } = RECIPES.get(title);
  const world = createWorld(json, { hz, strict: true, onWarning: (warning) => expect.unreachable(String(warning)) });
  const names = [...js.matchAll(/^function (\w+)/gm)].map(([, name]) => name);
  const declared = new Function("world", "follow", `${js.replace(/^import .*/gm, "")}\nreturn { ${names} };`);
  const get = (id, component) => world.getEntity(id).get(component);
  return {
    ...declared(world, follow),
    world,
    get,
    /** The HP that each has lost, out of 100. */
    lost: (...ids) => ids.map((id) => 100 - get(id, "Health").hp),
    enemy: (id, x, z, components = {}) =>
      world.createEntity(id, {
        components: {
          Transform6DOF: { x, z },
          Team: { name: "monsters" },
          Health: { hp: 100, radius: 0.5 },
          ...components,
        },
      }),
    shoot: () => world.emit("cannon.fire", { cannonId: "Hero" }),
    /** Fires a plain round along Z. */
    round(ownerId, x, z, vz) {
      if (!world.getEntity("Plain")) world.createEntity("Plain", { components: { Pool: { size: 4 }, Bullet: {} } });
      return world.fire("Plain", { position: [x, 0, z], velocity: [0, 0, vz], ownerId });
    },
    until(time) {
      while (world.time < time - 1e-9) world.advance(1 / hz);
    },
  };
}

const PROOFS = {
  Aura({ enemy, until, lost }) {
    enemy("Near", 4.4, 0);
    enemy("Far", 4.6, 0);
    enemy("Friend", 1, 0, { Team: { name: "heroes" } });
    until(1.2);
    expect(lost("Near", "Far", "Friend")).toEqual([3 * 2, 0, 0]);
  },

  "Orbiting blades"({ world, enemy, until, lost, get }) {
    const shooters = new Set();
    world.on("health.damaged", ({ shooterId }) => shooters.add(shooterId));
    get("Hero", "Transform6DOF").x = 20;
    enemy("OnOrbit", 23, 0);
    enemy("Inside", 21, 0);
    // A blade passes at 0.5 s, and then every second.
    until(3);
    expect(lost("OnOrbit", "Inside")).toEqual([3 * 4, 0]);
    expect([...shooters]).toEqual(["Hero"]);
  },

  "Sword on a bone"({ world, enemy, lost, drawSword, setCutting }) {
    enemy("InArc", 0, 1.2, { Health: { hp: 100, radius: 0.1 } });
    enemy("Behind", 0, -1.2, { Health: { hp: 100, radius: 0.1 } });
    const hand = new Bone();
    const swingTo = (radians) => {
      hand.rotation.y = radians;
      world.advance(1 / world.hz);
    };
    drawSword(hand);
    for (const radians of [0, 1, -1]) swingTo(radians);
    expect(lost("InArc")).toEqual([0]);
    setCutting(true);
    // At neither frame does the blade touch it.
    swingTo(1);
    expect(lost("InArc", "Behind")).toEqual([25, 0]);
  },

  Boomerang({ enemy, shoot, until, lost, get }) {
    // It turns at 20² / (2 × 20) = 10.
    enemy("First", 0, 3);
    enemy("Second", 0, 6);
    enemy("Beyond", 0, 11.1);
    shoot();
    until(1);
    expect(lost("First", "Second", "Beyond")).toEqual([5, 5, 0]);
    until(1.9);
    expect(lost("First", "Second", "Beyond")).toEqual([10, 10, 0]);
    expect(get("Boomerangs-0", "Transform6DOF").z).toBeCloseTo(20 * 1.9 - 10 * 1.9 ** 2, 6);
  },

  "Chain lightning"({ enemy, shoot, until, lost }) {
    const row = [0, 1, 2, 3, 4].map((nth) => enemy(`Enemy${nth}`, 5 * nth, 20).id);
    shoot();
    until(0.1);
    expect(lost(...row)).toEqual([16, 8, 4, 2, 0]);
  },

  "Sticky bomb"({ world, enemy, shoot, until, lost, get }) {
    const blasts = [];
    world.on("splash.burst", ({ x, z }) => blasts.push([world.eventTime, x, z]));
    const near = (...numbers) => numbers.map((number) => expect.closeTo(number, 1));
    enemy("Runner", 0, 4.6, { Transform6DOF: { z: 4.6, yaw: 90 } });
    shoot();
    until(1);
    // It turns about, so the bomb is then on its far side.
    Object.assign(get("Runner", "Transform6DOF"), { x: 30, yaw: 270 });
    until(3);
    expect(blasts).toEqual([near(2.1, 30, 4.6 + 0.5 + 0.1)]);
    expect(lost("Runner")).toEqual(near(40 * (1 - 0.1 / 4)));

    const Obstacle = { halfWidth: 5, halfHeight: 5, halfDepth: 1 };
    world.createEntity("Wall", { components: { Transform6DOF: { z: 9.1 }, Obstacle } });
    shoot();
    until(6);
    expect(blasts.slice(1)).toEqual([[expect.closeTo(5.2, 6), 0, expect.closeTo(8.05, 0.5)]]);
  },

  Burn({ world, enemy, shoot, until, lost }) {
    const troll = enemy("Troll", 0, 2);
    for (let shot = 0; shot < 4; shot++) shoot();
    until(1);
    expect(troll.hasTag("burning")).toBe(true);
    until(5);
    // Four hits, and six ticks of three stacks.
    expect([lost("Troll"), world.effectsOf("Troll")]).toEqual([[4 + 6 * 3], []]);
  },

  Slow({ enemy, shoot, until, get }) {
    enemy("Walker", 0, 2, { Steering: { speed: 4 } });
    shoot();
    until(4);
    expect(get("Walker", "Transform6DOF").z).toBeCloseTo(2 + 4 * 4 - 2 * 2, 1);
  },

  Stun({ world, enemy, shoot, until, get }) {
    enemy("Tank", 0, 2, { Steering: { speed: 4 } });
    world.createEntity("Gun", {
      components: { Mount: { parent: "Tank" }, MachineGun: { isFiring: true, fireRate: 10 } },
    });
    const shots = [];
    world.on("weapon.fired", ({ launcherId }) => launcherId === "Gun" && shots.push(world.eventTime));
    shoot();
    until(3);
    // The round closes 1.2 units at 18 − 4.
    expect(shots.slice(0, 2)).toEqual([0, expect.closeTo(1.2 / 14 + 1.5, 1)]);
    expect(get("Tank", "Transform6DOF").z).toBeCloseTo(2 + 4 * (3 - 1.5), 0.5);
  },

  Upgrade({ enemy, levelUp, until, lost, get }) {
    const row = [2, 4, 6, 8].map((z) => enemy(`Enemy${z}`, 0, z).id);
    levelUp();
    levelUp();
    get("Hero", "Cannon").isFiring = true;
    until(2);
    get("Hero", "Cannon").isFiring = false;
    until(3);
    expect(lost(...row)).toEqual([12, 12, 12, 0]);
  },

  "Contact damage with a dodge"({ world, dodge, until, lost }) {
    dodge();
    for (const x of [-0.9, 0.9]) world.acquire("Biters", { x });
    until(0.3);
    expect(lost("Hero")).toEqual([0]);
    // Bites at 0.4, 0.9 and 1.4, however many biters there are.
    until(1.7);
    expect(lost("Hero")).toEqual([30]);
  },

  Lifesteal({ world, enemy, shoot, until, get, lost }) {
    enemy("Victim", 0, 2);
    shoot();
    until(1);
    expect(get("Hero", "Health").hp).toBe(52);
    world.emit("health.damage", { entityId: "Hero", damage: 10, shooterId: "Victim" });
    world.emit("health.damage", { entityId: "Victim", damage: 10 });
    expect([get("Hero", "Health").hp, ...lost("Victim")]).toEqual([42, 20]);
  },

  "Healing round"({ enemy, shoot, until, lost, get }) {
    const Health = { hp: 50, maxHp: 100, radius: 0.5 };
    enemy("Friend", 0, 2, { Health, Team: { name: "heroes" } });
    enemy("Foe", 2, 0, { Health });
    shoot();
    get("Hero", "Cannon").rotation = 90;
    shoot();
    until(1);
    expect(lost("Friend", "Foe")).toEqual([40, 50]);
  },

  "Bomb that clears bullets"({ enemy, round, bomb, lost, get }) {
    enemy("Near", 9, 0);
    const rounds = [round("Near", 0, 9, -1), round("Near", 0, 11, -1), round("Hero", 0, 5, 1)];
    bomb();
    expect(rounds.map(({ active }) => active)).toEqual([false, true, true]);
    expect([...lost("Near"), get("Hero", "Health").hp]).toEqual([20, 3]);
  },

  Parry({ enemy, round, parry, until, lost, get }) {
    enemy("Archer", 0, 10);
    round("Archer", 0, 4.5, -10);
    round("Archer", 0, -4.5, 10);
    until(0.3);
    parry([0, 0, 1]);
    until(1);
    // Only the one from behind lands.
    expect([...lost("Archer"), get("Hero", "Health").hp]).toEqual([5, 2]);
  },

  Graze({ world, enemy, round, until }) {
    const grazes = [];
    world.on("hero.grazed", ({ bulletId }) => grazes.push(bulletId));
    enemy("Archer", 0, 10);
    const { id } = round("Archer", 1, 5, -10);
    round("Archer", 2, 5, -10);
    round("Hero", 1, -5, 10);
    until(1.5);
    const again = [0, 1, 2, 3].map(() => round("Archer", -1, 5, -10).id);
    until(3);
    expect(again).toContain(id);
    expect(grazes.toSorted()).toEqual([id, ...again].sort());
  },

  "Barrel that sets off the next"({ world, enemy, lost }) {
    const barrels = [0, 3, 6, 12].map((x) => world.acquire("Barrels", { x }));
    enemy("Guard", 6, 2.5);
    world.emit("health.damage", { entityId: barrels[0].id, damage: 5 });
    expect(barrels.map(({ active }) => active)).toEqual([false, false, false, true]);
    const blastAt = (x) => 20 * (1 - (Math.hypot(6 - x, 2.5) - 0.5) / 4);
    expect(lost("Guard")[0]).toBeCloseTo(blastAt(3) + blastAt(6), 9);
  },
};

test("every recipe has a proof, and at most 15 lines of code", () => {
  expect([...RECIPES.keys()]).toEqual(Object.keys(PROOFS));
  expect([...RECIPES].filter(([, { js = "" }]) => js.split("\n").length > 15)).toEqual([]);
});

describe.each([30, 120])("at %i steps a second", (hz) => {
  test.each(Object.entries(PROOFS))("%s", (title, prove) => prove(cook(title, hz)));
});
