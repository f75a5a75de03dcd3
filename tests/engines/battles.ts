// The golden battles, which between them use every component. They run in bare shells too, so they import only the engine.
import { defineComponent, field } from "gunnery";
import { bulletml } from "../../src/patterns/index.ts";
import { block, body, fighter, hull, partDef, shooter, shot, shotPool, sphere, steadyGun } from "../support/scenes.ts";

/** A game's own component, with a value that can be changed in place. */
export const Cargo = defineComponent("Cargo", {
  tons: 1,
  port: field.choice({ choices: ["home", "away"] }),
  heading: [0, 0, 1],
  log: [],
});

export const PLUGINS = [Cargo, bulletml];

function dogfight() {
  const flight = (name, loadout, z, yaw) =>
    [-1, 1].map((side) => [
      `${name} ${side}`,
      fighter({
        ...{ loadout, at: [12 * side, 3 * side * Math.sign(z), z], facing: { yaw }, tags: side < 0 ? ["player"] : [] },
        ...{
          Team: { name },
          Pilot: {},
          Gunner: {},
          MachineGun: { spread: 0.02, fireRate: 25, latency: side < 0 ? 0.04 : 0 },
          Cargo: {},
        },
      }),
    ]);
  return {
    Bullets: shotPool({ size: 24, whenFull: "recycle" }, { life: 0.7, Renderable: { shape: "tracer" } }),
    Wing: fighter({
      Pool: { size: 2 },
      at: [0, 0, 40],
      spin: [0, 0.3, 1],
      MachineGun: steadyGun(),
      Cargo: { log: [1] },
    }),
    ...Object.fromEntries([...flight("red", "spaceplane", -60, 0), ...flight("blue", "kilrathi", 60, 180)]),
    // An id that looks like a number comes first in an object, whatever its place in the order of entities.
    7: sphere({ at: [0, 0, 0], radius: 4, hp: 6, Unheard: { of: [1, 2] } }),
  };
}

function orbits() {
  const mass = (at, mass) => body({ at, GravityMass: { mass, radius: 2 }, MeshPrimitive: { primitive: "sphere" } });
  return {
    rock: body({ Pool: { size: 6 }, GravityBody: { releaseOnContact: false }, spin: [1, 2, 3] }),
    Shells: shotPool({ size: 16 }, { life: 2, GravityBody: { radius: 0.1 }, Mass: { mass: 2 } }),
    Driver: body({ at: [-14, 0, 1], MassDriver: { interval: 0.2, firstDelay: 0.1, speed: 12, spread: 0.3 } }),
    Gun: shooter({ at: [0, 9, -20], gun: { pool: "Shells", bulletSpeed: 40, spread: 0.1, latency: 1 } }),
    Buoy: block({ at: [0, 7, 6], half: [4, 4, 1], spin: [0, 1, 0], Mass: { mass: 50 } }),
    Sun: mass([0, 0, 0], 300),
    Moon: mass([8, 1, 8], 60),
    Goal: body({ at: [4, 0, 4], CaptureZone: { radius: 2 } }),
  };
}

function arena() {
  const wall = (at, yaw) => body({ at, facing: { yaw }, Obstacle: { halfWidth: 20, halfDepth: 0.5 } });
  const biter = (at) => sphere({ at, hp: 3, Steering: { speed: 3, targetTag: "player" } });
  return {
    Balls: body({
      ...{ Pool: { size: 10 }, Bullet: { speed: 30 }, Ricochet: { restitution: 0.9 } },
      Range: { radius: 45, falloffStart: 0.3, endSpeed: 0.4, endDamage: 0.5, endOpacity: 0 },
    }),
    Bombs: shotPool({ size: 8 }, { life: 2, Ballistic: { drag: 0.2, wind: [3, 0, 1] } }),
    Tank: body({
      tags: ["player"],
      spin: [0, 1, 0],
      Cannon: { pool: "Balls", isFiring: true, fireRate: 12, controlRotation: false },
    }),
    Mortar: shooter({ at: [0, 0, -9], facing: { pitch: 30 }, gun: { pool: "Bombs", bulletSpeed: 16, spread: 0.05 } }),
    Stray: shot({ at: [-3, 0, 2], velocity: [1, 0, 2], life: 1.5 }),
    North: wall([0, 0, 14], 10),
    East: wall([14, 0, 0], 80),
    First: biter([5, 0, 9]),
    Second: biter([9, 0, 2]),
  };
}

function siege() {
  const Team = { name: "ground" };
  const mount = (offset, components) => ({ components: { Mount: { parent: "Tower", offset }, ...components } });
  const raider = (at, velocity) =>
    fighter({
      at,
      velocity,
      tags: ["raider"],
      Team: { name: "air" },
      Shield: { hp: 2, regenPerSecond: 3, regenDelay: 0.2 },
    });
  return {
    Missiles: shotPool(
      { size: 6 },
      { life: 2, Homing: { targetTag: "raider", turnRate: 200, fuseRadius: 1 }, Splash: { radius: 8, damage: 2 } },
    ),
    Slugs: shotPool(
      { size: 12 },
      {
        life: 1,
        Pierce: { count: 2, damageKept: 0.5 },
        Ballistic: { model: "G7", bc: 0.3 },
        Splash: { radius: 20, damage: 0.05 },
      },
    ),
    Tower: block({ Team, Kinematic: {}, facing: { yaw: 10 } }),
    Rack: mount([0, 3, 0], {
      MachineGun: steadyGun({ pool: "Missiles", bulletSpeed: 45, fireRate: 6 }),
      Magazine: { size: 2, reloadSeconds: 0.5 },
    }),
    Flak: mount([3, 0, 0], {
      MachineGun: {
        pool: "Slugs",
        fireRate: 15,
        pellets: 2,
        burst: 3,
        burstDelay: 0.1,
        bulletSpeed: 400,
        latency: 0.1,
      },
      Turret: { targetTag: "raider", turnRate: 240 },
      Heat: { perShot: 0.2, coolPerSecond: 1, resumeAt: 0.4 },
    }),
    Laser: mount([-3, 0, 0], { Beam: { damagePerSecond: 4, range: 90 }, Turret: { targetTag: "raider" } }),
    Near: raider([-8, 5, 30], [6, 0, 0]),
    Far: raider([6, 9, 45], [-3, 1, -2]),
  };
}

const BLOOM = `<bulletml>
  <action label="top"><repeat><times>99</times><action>
    <fire><direction type="aim">-20 + 40 * $rand</direction><speed>2 + $rank</speed><bulletRef label="seed"/></fire>
    <wait>9</wait>
  </action></repeat></action>
  <bullet label="seed"><action>
    <changeDirection><direction type="relative">25</direction><term>12</term></changeDirection>
    <accel><horizontal>0.5</horizontal><term>10</term></accel>
    <wait>14</wait>
    <repeat><times>3</times><action>
      <fire><direction type="sequence">37</direction><speed>3</speed><bullet/></fire><wait>2</wait>
    </action></repeat>
    <vanish/>
  </action></bullet>
</bulletml>`;

function garden() {
  return {
    Petals: body({ Pool: { size: 20 }, Bullet: { lifetime: 1 } }),
    Boss: body({ Pattern: { bulletml: BLOOM, pool: "Petals", targetTag: "player", unitsPerPixel: 0.1 } }),
    Hero: sphere({ at: [0, 0, 8], velocity: [1, 0, 0], radius: 3, tags: ["player"] }),
  };
}

function dungeon() {
  const Team = { name: "heroes" };
  const held = (offset, components, more) => ({
    components: { Mount: { parent: "Hero", offset, ...more }, ...components },
  });
  const ghoul = (at, more) =>
    sphere({
      at,
      hp: 30,
      tags: ["ghoul"],
      Team: { name: "ghouls" },
      Steering: { speed: 2, targetTag: "player" },
      Mass: { mass: 3 },
      ...more,
    });
  const effects = {
    burn: { seconds: 1, tickSeconds: 0.3, damagePerTick: 0.4, type: "fire", maxStacks: 3, tags: ["burning"] },
    chill: { seconds: 0.7, modifiers: { "Steering.speed": { percent: -60 }, "Defense.resist.fire": { add: -0.5 } } },
    rage: {
      seconds: 0.8,
      maxStacks: 2,
      modifiers: { "MachineGun.fireRate": { multiply: 1.3 }, "round.Chain.jumps": { add: 1 } },
    },
  };
  const entities = {
    Sparks: shotPool(
      { size: 8 },
      {
        life: 1,
        Chain: { jumps: 1, radius: 9, damageKept: 0.7 },
        Damage: { critChance: 0.4, effects: [{ effect: "chill", chance: 0.6 }] },
      },
    ),
    Axes: shotPool(
      { size: 4 },
      { life: 1.6, Thrust: { acceleration: -14 }, Hazard: { radius: 1.2 }, Pierce: { count: 9 } },
    ),
    Hero: sphere({
      tags: ["player"],
      hp: 90,
      spin: [0, 2, 0],
      Team,
      Defense: { graceSeconds: 0.4, resist: { kinetic: 0.25 } },
    }),
    Wand: held([0, 0, 0], {
      MachineGun: { pool: "Sparks", fireRate: 4, bulletSpeed: 30, muzzle: [0, 0, 0] },
      Turret: { priority: "weakest", turnRate: 720 },
    }),
    Belt: held([0, 0, 0], {
      MachineGun: steadyGun({ pool: "Axes", fireRate: 0.8, bulletSpeed: 11, pellets: 3, fan: 360 }),
    }),
    Sword: held([0, 0, 3], {
      Hazard: { radius: 0.3, halfLength: 2, rehitSeconds: 0.2 },
      Damage: { knockback: 4, type: "fire", effects: ["burn"] },
    }),
    Biter: ghoul([2, 0, 3], { Hazard: { radius: 1.5, damage: 2, rehitSeconds: 0.15 }, Damage: { effects: ["rage"] } }),
    Salamander: ghoul([-5, 0, 4], { Defense: { resist: { fire: 1 } } }),
    Weakling: ghoul([6, 0, -4], { Health: { hp: 4, radius: 1 } }),
  };
  return { effects, entities };
}

function trenches() {
  const soldier = (at, velocity) =>
    hull(
      [
        { name: "chest", shape: "capsule", radius: 0.8, halfHeight: 0.8 },
        { name: "head", shape: "sphere", radius: 0.5, center: [0, 2, 0], multiplier: 3 },
      ],
      { at, velocity, tags: ["foe"], Health: { hp: 25 } },
    );
  const Recoil = {
    pattern: [
      [0.8, 0.2],
      [0.4, -0.5],
    ],
    bloomPerShot: 0.002,
    maxBloom: 0.01,
    recoverDelay: 0.1,
  };
  const entities = {
    Slugs: shotPool(
      { size: 4 },
      { damage: 2, Hitscan: { range: 60 }, Penetration: { power: 3 }, Pierce: { count: 1 } },
    ),
    Grenades: shotPool(
      { size: 4 },
      {
        Ballistic: {},
        Fuse: { seconds: 1.4 },
        Ricochet: { restitution: 0.3, friction: 0.6 },
        Damage: { knockback: 9 },
        Splash: { radius: 9, innerRadius: 2, damage: 3, self: 0.5 },
        Submunition: { pool: "Shards", count: 5, speed: 25 },
      },
    ),
    Shards: shotPool({ size: 12 }, { life: 0.4, damage: 0.3 }),
    Rockets: shotPool(
      { size: 3 },
      {
        life: 2,
        Thrust: { acceleration: 40, maxSpeed: 35 },
        Fuse: { proximity: 1.5 },
        Splash: { radius: 4, damage: 2 },
        Homing: { targetTag: "foe", turnRate: 120, cone: 60, retarget: true },
      },
    ),
    Rifle: shooter({
      gun: { pool: "Slugs", fireRate: 9, burst: 3, burstDelay: 0.3, latency: 0.05 },
      Recoil,
      Magazine: { size: 6, reloadSeconds: 0.1, loadsSingly: true },
    }),
    Tube: shooter({
      at: [3, 0, 0],
      facing: { pitch: 15 },
      gun: { pool: "Grenades", fireRate: 1, bulletSpeed: 11 },
      Health: { hp: 50, radius: 1 },
    }),
    Bow: shooter({ at: [-6, 1, 0], gun: { pool: "Rockets", fireRate: 2, bulletSpeed: 8 }, Trigger: { mode: "semi" } }),
    Ground: body({ at: [0, -3, 0], Obstacle: { halfWidth: 40, halfDepth: 40, halfHeight: 1 } }),
    Fence: body({ at: [0, 0, 9], Obstacle: { halfWidth: 1.5, halfDepth: 0.2, halfHeight: 2, material: "wood" } }),
    Scout: soldier([0, 0, 14], [0.3, 0, 0]),
    Runner: soldier([-3, 0, 20], [2, 0, 0]),
    Crate: hull([partDef("lid", { maxHp: 2 })], { at: [5, -1, 13], Mass: { mass: 4 } }),
  };
  return { materials: { wood: { hardness: 2 } }, entities };
}

export const BATTLES = { dogfight, orbits, arena, siege, garden, dungeon, trenches };

/** The seconds that some of them remember, for their guns with latency. */
export const HISTORY = { dogfight: 0.1, orbits: 0.2, siege: 0.15, trenches: 0.1 };
