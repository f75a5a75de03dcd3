import { seededRandom } from "../../shell/random.ts";
import { turnAbout, vector } from "../../shell/vector.ts";
import type { Piece } from "../../stage/stage.ts";
import { HALO, painting, radial } from "../../stage/textures.ts";
import { ARENA, BLOCKS, BURROWS, FENCES, FLOOR, WALL_HEIGHT } from "./arena.ts";

const PIXELS_A_UNIT = 24;
const TILE = 2;
const YARD = { width: 2 * ARENA.halfWidth, depth: 2 * ARENA.halfDepth };
const LYING_FORWARD = turnAbout(vector(1, 0, 0), 90);
const HANGING = turnAbout(vector(1, 0, 0), 150);

function paintTiles(context: CanvasRenderingContext2D): void {
  const random = seededRandom(3);
  context.fillStyle = "#16222e";
  context.fillRect(-ARENA.halfWidth, -ARENA.halfDepth, YARD.width, YARD.depth);
  for (let x = -ARENA.halfWidth; x < ARENA.halfWidth; x += TILE) {
    for (let z = -ARENA.halfDepth; z < ARENA.halfDepth; z += TILE) {
      context.fillStyle = `hsl(${200 + 8 * random()} 30% ${27 + 3 * random() - 0.38 * Math.hypot(x, z)}%)`;
      context.beginPath();
      context.roundRect(x + 0.05, z + 0.05, TILE - 0.1, TILE - 0.1, 0.16);
      context.fill();
    }
  }
}

/** The walls never move, so their shadows are part of the floor. */
const FLOOR_PAINTING = painting(YARD.width * PIXELS_A_UNIT, YARD.depth * PIXELS_A_UNIT, (context) => {
  context.scale(PIXELS_A_UNIT, PIXELS_A_UNIT);
  context.translate(ARENA.halfWidth, ARENA.halfDepth);
  paintTiles(context);
  Object.assign(context, {
    fillStyle: "#000",
    shadowColor: "#000a",
    shadowBlur: 18,
    shadowOffsetX: 16,
    shadowOffsetY: 14,
  });
  for (const { x, z, halfWidth, halfDepth } of [...BLOCKS, ...FENCES]) {
    context.fillRect(x - halfWidth, z - halfDepth, 2 * halfWidth, 2 * halfDepth);
  }
});

const PIT = radial([
  [0.35, "#05020a"],
  [0.56, "#6e1236"],
  [0.62, "#ff5a6e"],
  [0.66, "#ff406055"],
  [1, "#ff406000"],
]);

const SHADOW = radial([
  [0.4, "#0009"],
  [1, "#0000"],
]);

const SPLAT = painting(128, 128, (context) => {
  const random = seededRandom(5);
  context.fillStyle = "#fff";
  for (let drop = 0; drop < 26; drop++) {
    const [angle, out] = [2 * Math.PI * random(), 58 * random()];
    context.moveTo(64 + out * Math.cos(angle), 64 + out * Math.sin(angle));
    context.arc(64 + out * Math.cos(angle), 64 + out * Math.sin(angle), 2 + (58 - out) ** 2 / 150, 0, 2 * Math.PI);
  }
  context.globalAlpha = 0.3;
  context.fill();
});

export const YARD_PIECE: Piece = {
  children: [
    { shape: "sheet", at: [0, FLOOR, 0], size: [YARD.width, 1, YARD.depth], painting: FLOOR_PAINTING, finish: "flat" },
    ...BURROWS.map(
      ({ x, z }): Piece => ({ shape: "sheet", at: [x, FLOOR + 0.03, z], size: 6.5, painting: PIT, finish: "veil" }),
    ),
    ...BLOCKS.map(({ x, z, halfWidth, halfDepth }): Piece => {
      const size = [2 * halfWidth - 0.5, 0.2, 2 * halfDepth - 0.5] as const;
      return { shape: "box", at: [x, FLOOR + WALL_HEIGHT, z], size, color: "#f0cf98" };
    }),
  ],
};

export const splat = (size: number, color: string): Piece => ({
  shape: "sheet",
  size,
  color,
  painting: SPLAT,
  finish: "veil",
});

const shadow = (size: number, y: number): Piece => ({
  shape: "sheet",
  at: [0, y, 0],
  size,
  painting: SHADOW,
  finish: "veil",
});

export const TANK: Piece = {
  children: [
    shadow(4.4, FLOOR + 0.08),
    { shape: "box", at: [0, -0.35, 0], size: [1.7, 0.7, 2.3], color: "#dbe8f7" },
    ...[-1, 1].map(
      (side): Piece => ({ shape: "box", at: [side * 1.05, -0.45, 0], size: [0.6, 0.8, 2.6], color: "#2c6cb8" }),
    ),
  ],
};

export const BARREL: Piece = {
  children: [
    { shape: "cylinder", at: [0, 0.25, 1.1], size: [0.5, 1.8, 0.5], turn: LYING_FORWARD, color: "#eef4ff" },
    { shape: "cylinder", at: [0, 0.25, 1.95], size: [0.7, 0.4, 0.7], turn: LYING_FORWARD, color: "#ffb347" },
  ],
};

export const CRATE: Piece = {
  children: [
    { shape: "sheet", at: [0, FLOOR + 0.1, 0], size: 6, color: "#a87420", painting: HALO, finish: "glow" },
    { shape: "box", size: 1.3, color: "#ffb347" },
    { shape: "box", size: [0.35, 1.36, 1.36], color: "#5a3a10" },
  ],
};

/** For a body of radius 1. The body itself is the biter's Renderable. */
export const face = (radius: number): Piece => ({
  size: radius,
  children: [
    shadow(3.4, (FLOOR + 0.08) / radius),
    ...[-1, 1].flatMap((side): Piece[] => [
      { shape: "sphere", at: [0.4 * side, 0.86, 0.2], size: 0.66, finish: "flat" },
      { shape: "sphere", at: [0.38 * side, 1.04, 0.36], size: 0.32, color: "#140a14", finish: "flat" },
    ]),
  ],
});

export const JAWS: Piece = {
  at: [0, 0.28, 0.72],
  children: [
    { shape: "sphere", size: [1.4, 0.8, 0.8], color: "#24060f", finish: "flat" },
    ...[-0.4, 0, 0.4].map(
      (x): Piece => ({
        shape: "cone",
        at: [x, 0.25, 0.38 - 0.25 * Math.abs(x)],
        size: [0.34, 0.5, 0.34],
        turn: HANGING,
        finish: "flat",
      }),
    ),
  ],
};
