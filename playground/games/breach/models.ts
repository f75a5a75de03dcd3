// Rigid things, each facing +Z.
import {
  BoxGeometry,
  type BufferGeometry,
  CylinderGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  type Object3D,
  SphereGeometry,
  TorusGeometry,
} from "three";
import type { Weapon } from "./player.ts";

const [STEEL, BLACK, WOOD, OLIVE, GLOVE, SLEEVE, AMBER] = [
  "#69717f",
  "#30343d",
  "#8a5630",
  "#62733f",
  "#4a4238",
  "#3f6a8c",
  "#ffb347",
];

function part(geometry: BufferGeometry, color: string, x = 0, y = 0, z = 0): Mesh {
  return new Mesh(geometry.translate(x, y, z), new MeshLambertMaterial({ color }));
}

const glowing = (geometry: BufferGeometry, color: string): Mesh => new Mesh(geometry, new MeshBasicMaterial({ color }));
const box = (x: number, y: number, z: number) => new BoxGeometry(x, y, z);
const ball = (radius: number) => new SphereGeometry(radius, 14, 10);
const tube = (radius: number, length: number, tip = radius) =>
  new CylinderGeometry(tip, radius, length, 12).rotateX(Math.PI / 2);
const group = (...parts: Object3D[]): Group => new Group().add(...parts);

/** A fist, and an arm that leads back out of the picture to one side. */
function hand(y: number, z: number, side: number): Group {
  const arm = tube(0.05, 0.6, 0.032)
    .translate(0, 0, -0.32)
    .rotateX(-0.55)
    .rotateY(-0.45 * side);
  return group(part(ball(0.04).scale(1, 1, 1.25), GLOVE, 0, y, z), part(arm, SLEEVE, 0, y, z));
}

export const rifle = (): Group =>
  group(
    part(box(0.05, 0.075, 0.36), BLACK),
    part(box(0.056, 0.06, 0.24), "#b09468", 0, 0, 0.28),
    part(tube(0.011, 0.2), STEEL, 0, 0.008, 0.48),
    part(tube(0.018, 0.05), BLACK, 0, 0.008, 0.58),
    part(box(0.022, 0.012, 0.5), STEEL, 0, 0.043, 0.1),
    part(new TorusGeometry(0.02, 0.005, 6, 12), BLACK, 0, 0.064, -0.02),
    part(box(0.006, 0.035, 0.01), AMBER, 0, 0.06, 0.36),
    part(box(0.032, 0.16, 0.07).rotateX(-0.25), STEEL, 0, -0.1, 0.09),
    part(box(0.04, 0.08, 0.2), "#b09468", 0, -0.015, -0.27),
  );

export const blade = (): Group => group(glowing(box(0.02, 0.06, 0.7).translate(0, -0.33, 0.35), "#f3b8ff"));

const arrow = (): Group =>
  group(
    part(tube(0.007, 0.8), "#d9b98a", 0, 0, -0.4),
    part(tube(0.018, 0.07, 0), STEEL),
    part(box(0.06, 0.002, 0.1), "#ff5d4a", 0, 0, -0.73),
    part(box(0.002, 0.06, 0.1), "#ff5d4a", 0, 0, -0.73),
  );

const grenade = (radius: number): Group =>
  group(part(ball(radius), OLIVE), part(box(0.5 * radius, 0.6 * radius, 0.5 * radius), AMBER, 0, radius));

const warhead = (): Group =>
  group(part(tube(0.06, 0.16, 0.01), "#c9482f", 0, 0, 0.08), part(tube(0.03, 0.2, 0.06), OLIVE, 0, 0, -0.1));

/** By the tag of their pool. */
export const ROUNDS = {
  arrow,
  grenade: () => grenade(0.09),
  rocket: warhead,
  bolt: () => group(glowing(ball(0.05).scale(1, 1, 9), "#ff4a2e")),
};

/** A weapon in the player's hands. What `load` holds is seen only while it is loaded, and slides back as a bow is drawn. */
export interface Held {
  readonly body: Group;
  readonly load?: Group;
  /** Where along Z it flashes, if it does. */
  readonly muzzle?: number;
  /** How hard it jumps. */
  readonly kick: number;
}

export const HELD: Record<Weapon, () => Held> = {
  Rifle: () => ({ body: group(rifle(), hand(-0.08, -0.08, -1), hand(-0.045, 0.28, 1)), muzzle: 0.66, kick: 0.4 }),
  Pistol: () => ({
    body: group(
      part(box(0.036, 0.04, 0.22), "#aab2bf", 0, 0.04, 0.1),
      part(box(0.032, 0.025, 0.19), BLACK, 0, 0.01, 0.09),
      part(box(0.032, 0.12, 0.05).rotateX(0.25), BLACK, 0, -0.04, 0.01),
      part(box(0.026, 0.01, 0.01), BLACK, 0, 0.064, 0),
      part(box(0.006, 0.012, 0.01), AMBER, 0, 0.065, 0.2),
      hand(-0.045, 0.01, -1),
    ),
    muzzle: 0.28,
    kick: 1,
  }),
  Shotgun: () => ({
    body: group(
      part(box(0.055, 0.07, 0.26), BLACK),
      part(tube(0.019, 0.52), STEEL, 0, 0.018, 0.37),
      part(tube(0.015, 0.44), BLACK, 0, -0.02, 0.33),
      part(tube(0.033, 0.2), WOOD, 0, -0.025, 0.3),
      part(ball(0.007), AMBER, 0, 0.042, 0.6),
      part(box(0.045, 0.075, 0.26).rotateX(-0.2), WOOD, 0, -0.035, -0.24),
      hand(-0.06, 0.3, 1),
    ),
    muzzle: 0.72,
    kick: 1.7,
  }),
  Bow: () => {
    const limbs = new TorusGeometry(0.5, 0.013, 6, 20, 1.9)
      .rotateZ(-0.95)
      .rotateY(-Math.PI / 2)
      .translate(0, 0, -0.2);
    const body = group(part(limbs, WOOD), part(box(0.003, 0.81, 0.003), "#eeeeee", 0, 0, 0.09), hand(-0.06, 0.3, 1));
    body.rotation.z = 0.3;
    body.scale.setScalar(0.75);
    return { body, load: group(arrow().translateZ(0.85).translateX(0.02)), kick: 0.3 };
  },
  Grenades: () => ({
    body: hand(-0.02, 0.08, -1),
    load: group(grenade(0.05).translateY(0.035).translateZ(0.11)),
    kick: -2,
  }),
  Rockets: () => ({
    body: group(
      part(tube(0.055, 0.85), OLIVE, -0.02, 0, 0.05),
      part(tube(0.066, 0.07), BLACK, -0.02, 0, 0.45),
      part(tube(0.059, 0.03), AMBER, -0.02, 0, 0.2),
      part(box(0.04, 0.05, 0.08), BLACK, 0.045, 0.055, 0.25),
      hand(-0.09, 0.3, 1),
    ),
    load: group(warhead().translateZ(0.6).translateX(-0.02)),
    muzzle: 0.6,
    kick: 1.6,
  }),
};

export const barrel = (): Group =>
  group(
    part(new CylinderGeometry(0.38, 0.38, 1.16, 14), "#d23c2a"),
    part(new CylinderGeometry(0.39, 0.39, 0.2, 14), "#ffd24a", 0, 0.1),
    ...[-0.56, 0.56].map((y) => part(new CylinderGeometry(0.4, 0.4, 0.06, 14), BLACK, 0, y)),
  );

export const sentryPost = (): Group => group(part(new CylinderGeometry(0.2, 0.55, 0.6, 10), BLACK, 0, -0.5));

export const sentryHead = (): Group =>
  group(
    part(ball(0.6), "#d8452f"),
    part(box(1.4, 0.36, 0.7), BLACK),
    ...[-0.28, 0.28].map((x) => part(tube(0.07, 1), STEEL, x, -0.05, 0.7)),
    glowing(ball(0.13).translate(0, 0.27, 0.5), "#fff07a"),
  );
