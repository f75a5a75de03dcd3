import { ARENA, BLOCKS, type Block, FENCES, FLOOR, WALL_HEIGHT } from "./arena.ts";

export const GUNNER = { radius: 1, speed: 10, hp: 5 };

export const BREEDS = {
  biter: { radius: 0.95, hp: 2, speed: 4.4, mass: 2, color: [0.93, 0.24, 0.3], size: 32 },
  runt: { radius: 0.65, hp: 1, speed: 6.6, mass: 1.2, color: [0.55, 0.82, 0.2], size: 16 },
  brute: { radius: 1.55, hp: 7, speed: 3, mass: 5, color: [0.6, 0.32, 0.9], size: 8 },
};

export type Breed = keyof typeof BREEDS;

function wall({ x, z, halfWidth, halfDepth }: Block, color: number[]) {
  const size = { width: 2 * halfWidth, height: WALL_HEIGHT, depth: 2 * halfDepth };
  return {
    components: {
      MeshPrimitive: { primitive: "box", position: [x, FLOOR + WALL_HEIGHT / 2, z], ...size, color },
      Obstacle: { halfWidth, halfDepth },
    },
  };
}

function pool([breed, { radius, hp, speed, mass, color, size }]: [string, (typeof BREEDS)[Breed]]) {
  const [r, g, b] = color;
  const components = {
    Pool: { size },
    Health: { hp, radius },
    Mass: { mass },
    Steering: { speed, turnRate: 170, targetTag: "player" },
    Renderable: { shape: "sphere", sx: 2 * radius, sy: 2 * radius, sz: 2 * radius, r, g, b },
  };
  return [breed, { tags: ["biter", breed], components }];
}

export const ARENA_SCENE = {
  Gunner: {
    tags: ["player"],
    components: {
      Transform6DOF: { z: ARENA.halfDepth / 7, yaw: 90 },
      Health: { hp: GUNNER.hp },
      Steering: { turnRate: 230 },
      Cannon: { rotation: 90, controlRotation: false, muzzleOffset: 1.9, fireRate: 7, sound: "cannon" },
      Renderable: { shape: "sphere", sx: 1.6, sy: 1.4, sz: 1.6, r: 0.25, g: 0.65, b: 1 },
    },
  },
  ...Object.fromEntries(Object.entries(BREEDS).map(pool)),
  ...Object.fromEntries(BLOCKS.map((block, i) => [`Block${i}`, wall(block, [0.8, 0.62, 0.42])])),
  ...Object.fromEntries(FENCES.map((fence, i) => [`Fence${i}`, wall(fence, [0.3, 0.37, 0.5])])),
};
