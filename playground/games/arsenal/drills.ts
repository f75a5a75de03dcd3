import { vector } from "../../shell/vector.ts";
import { BUTTS, type Components, type Drill, MARKED } from "./drill.ts";
import { GUNS } from "./guns.ts";
import { clay, dump, gong, hulk, raider, stack } from "./targets.ts";

const streak = (shape: "tracer" | "bullet", [r, g, b]: number[], sx = 1, sz = 1): Components => ({
  Renderable: { shape, r, g, b, sx, sz },
});

const MISSILE: Components = {
  Homing: { targetTag: MARKED, turnRate: 170, fuseRadius: 1.5 },
  Splash: { radius: 5, damage: 3 },
  ...streak("bullet", [1, 0.55, 0.2], 1.3, 2),
};

const rifle = (model: "G1" | "G7", color: number[]) => ({
  launcher: { MachineGun: { fireRate: 2, bulletSpeed: 830, spread: 0 } },
  round: { Ballistic: { model, bc: 0.25, wind: [3, 0, 0] }, ...streak("tracer", color, 0.7, 2) } satisfies Components,
});

const car = (x: number, loadout: "freighter-head" | "freighter-car") => ({
  components: {
    Transform6DOF: { x, y: 3.4, z: -12, yaw: 90 },
    ShipLoadout: { loadout },
    Team: { name: "convoy" },
  },
});

const turretOn = (parent: string, part: string, z = 0): Components => ({
  Mount: { parent, part, offset: [0, 3, z] },
  Turret: { targetTag: MARKED, turnRate: 140, minPitch: 0 },
});

export const DRILLS: readonly Drill[] = [
  {
    title: "Shotgun",
    lesson: "Twelve pellets cost one shell, and each is swept on its own.",
    shows: ["MachineGun", "Magazine"],
    aim: "line",
    model: GUNS.shotgun,
    weapons: [
      {
        launcher: {
          MachineGun: { pellets: 12, spread: 0.06, fireRate: 2, bulletSpeed: 110 },
          Magazine: { size: 4, reloadSeconds: 1.4 },
        },
        round: streak("bullet", [1, 0.75, 0.3], 0.45, 1.3),
      },
    ],
    targets: [clay(-17, 7), clay(-9, 12), clay(7, 9), clay(13, 13), clay(17, 5)],
  },
  {
    title: "Bursts",
    lesson: "Shields take the damage first, and grow back while you cool.",
    shows: ["MachineGun", "Heat", "Shield"],
    aim: "line",
    model: GUNS.autocannon,
    weapons: [
      {
        launcher: {
          MachineGun: { burst: 4, burstDelay: 0.25, fireRate: 16, bulletSpeed: 150 },
          Heat: { perShot: 0.07, coolPerSecond: 0.4, resumeAt: 0.4 },
        },
        round: streak("tracer", [1, 0.6, 0.15], 0.8),
      },
    ],
    targets: [-13, 1, 14].map((x, index) =>
      hulk(x, 7 + 3 * (index % 2), {
        Transform6DOF: { pitch: 35, yaw: -2 * x },
        Shield: { hp: 8, regenPerSecond: 4, regenDelay: 1.2 },
      }),
    ),
  },
  {
    title: "Railgun",
    lesson: "One dart crosses three plates. Armour of 4, 2 and 0 comes off each hit.",
    shows: ["MachineGun", "Pierce"],
    aim: "line",
    model: GUNS.railgun,
    eye: vector(11, 8, 9),
    focus: vector(0, 2, -24),
    weapons: [
      {
        launcher: { MachineGun: { bulletDamage: 10, fireRate: 1.2, bulletSpeed: 130, spread: 0 } },
        round: { Pierce: { count: 2, damageKept: 0.7 }, ...streak("tracer", [0.4, 0.8, 1], 1.3, 4) },
      },
    ],
    targets: [-14, 0, 13].flatMap(stack),
  },
  {
    title: "Beam",
    lesson: "It burns the first part in its way. Try cutting the wings off.",
    shows: ["Beam", "Heat"],
    aim: "line",
    model: GUNS.laser,
    weapons: [
      {
        launcher: {
          Beam: { damagePerSecond: 7, range: 120 },
          Heat: { perShot: 0.05, coolPerSecond: 0.3, resumeAt: 0.5 },
          ...streak("tracer", [0.3, 1, 0.55], 1.2),
        },
      },
    ],
    targets: [-15, -4, 7, 17].map((x, index) =>
      hulk(x, 6 + 5 * (index % 2), { Transform6DOF: { pitch: -75, roll: x }, Shield: { hp: 3 * (index % 2) } }),
    ),
  },
  {
    title: "Missiles",
    lesson: "Put the sight near a raider to lock on. The fuse sets off the blast.",
    shows: ["Homing", "Splash", "Magazine"],
    aim: "lock",
    model: GUNS.launcher,
    eye: vector(9, 6, 13),
    focus: vector(0, 8, BUTTS),
    weapons: [
      {
        launcher: {
          MachineGun: { fireRate: 6, bulletSpeed: 36, spread: 0.55 },
          Magazine: { size: 6, reloadSeconds: 1.2 },
        },
        round: MISSILE,
      },
    ],
    targets: [raider(-28, 12, 1), raider(-4, 17, 1), raider(28, 14, -1)],
  },
  {
    title: "Mortar",
    lesson: "solveArc lobs the shell over the wall. The blast weakens toward its edge.",
    shows: ["Ballistic", "Splash"],
    aim: "lob",
    model: GUNS.mortar,
    eye: vector(15, 17, 21),
    focus: vector(0, 6, -22),
    weapons: [
      {
        launcher: { MachineGun: { fireRate: 1.5, bulletSpeed: 56, spread: 0.004 } },
        round: {
          Ballistic: { gravity: [0, -55, 0], drag: 0.05 },
          Splash: { radius: 7, damage: 9 },
          ...streak("bullet", [1, 0.7, 0.3], 1.4, 3),
        },
      },
    ],
    scenery: {
      Wall: {
        components: {
          Transform6DOF: { y: 2, z: -17 },
          Obstacle: { halfWidth: 17, halfDepth: 0.6, halfHeight: 2 },
          Renderable: { shape: "box", sx: 34, sy: 4, sz: 1.2, r: 0.82, g: 0.7, b: 0.62 },
        },
      },
    },
    targets: [...dump(-14, -31), ...dump(-1, -41), ...dump(12, -30)],
  },
  {
    title: "G1 and G7",
    lesson: "Two rifles, 600 m back in a crosswind, differ only in their drag table.",
    shows: ["Ballistic"],
    aim: "line",
    setBack: 600 + BUTTS,
    eye: vector(9, 5, 2),
    focus: vector(0, 6, BUTTS),
    weapons: [rifle("G7", [0.3, 0.85, 1]), rifle("G1", [1, 0.45, 0.6])],
    targets: [gong(-13, 4), gong(-5, 8), gong(7, 3), gong(14, 7)],
  },
  {
    title: "Turrets",
    lesson: "Hold fire to mark a raider. Each turret leads it by the flight of its own round.",
    shows: ["Mount", "Turret"],
    aim: "lock",
    eye: vector(7, 11, 21),
    focus: vector(0, 11, BUTTS),
    scenery: { Head: car(13, "freighter-head"), Car1: car(0, "freighter-car"), Car2: car(-12, "freighter-car") },
    weapons: [
      {
        launcher: { ...turretOn("Car1", "cargo"), MachineGun: { fireRate: 9, bulletSpeed: 80, bulletDamage: 0.4 } },
        round: { Ballistic: {}, ...streak("tracer", [1, 0.6, 0.15]) },
      },
      { launcher: { ...turretOn("Head", "chassis", -2), Beam: { damagePerSecond: 1.5 } } },
      {
        launcher: { ...turretOn("Car2", "cargo"), MachineGun: { fireRate: 1.5, bulletSpeed: 40, spread: 0.4 } },
        round: MISSILE,
      },
    ],
    targets: [raider(-30, 17, 1), raider(-8, 22, 1), raider(10, 14, -1), raider(26, 21, -1)],
  },
];
