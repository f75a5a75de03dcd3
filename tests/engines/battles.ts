// The golden battles, which between them use every component. They run in bare shells too, so they import only the engine.
import { defineComponent, field } from "gunnery";
import { bulletml } from "../../src/patterns/index.ts";
import { block, body, fighter, shooter, shot, shotPool, sphere, steadyGun } from "../support/scenes.ts";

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

export const BATTLES = { dogfight, orbits, arena, siege, garden };

/** The seconds that some of them remember, for their guns with latency. */
export const HISTORY = { dogfight: 0.1, orbits: 0.2, siege: 0.15 };
