import { turnAbout, vector } from "../../shell/vector.ts";
import { NEBULA } from "../../stage/space.ts";
import type { Piece } from "../../stage/stage.ts";
import { bandedPlanet, HALO, PLANET_RINGS, radial, rockyPlanet } from "../../stage/textures.ts";
import { type Body, CUP_RADIUS, type Hole, TEE } from "./holes.ts";

export const CUP_COLOR = "#6ff0b4";

const PLANETS = {
  ocean: {
    air: "#2f7fe0",
    painting: rockyPlanet(
      [
        [12, 44, 120],
        [20, 84, 170],
        [40, 140, 205],
        [84, 160, 90],
        [200, 190, 130],
        [250, 250, 250],
      ],
      1,
    ),
  },
  desert: {
    air: "#c4582c",
    painting: rockyPlanet(
      [
        [96, 34, 30],
        [190, 84, 46],
        [236, 150, 84],
        [252, 220, 170],
      ],
      5,
    ),
  },
  ice: {
    air: "#4fb4cc",
    painting: rockyPlanet(
      [
        [50, 100, 160],
        [130, 200, 230],
        [240, 250, 255],
        [150, 190, 235],
      ],
      9,
    ),
  },
  giant: {
    air: "#b8783c",
    painting: bandedPlanet([
      [120, 60, 50],
      [214, 140, 80],
      [250, 226, 180],
      [190, 110, 80],
      [240, 200, 150],
    ]),
  },
};

const ACCRETION = radial([
  [0.26, "#fff0"],
  [0.29, "#fff6e0"],
  [0.36, "#ffab4a"],
  [0.52, "#e0407a88"],
  [0.75, "#6a2ad033"],
  [1, "#6a2ad000"],
]);

const halo = (size: number, color: string): Piece => ({ shape: "sheet", size, color, painting: HALO, finish: "glow" });

function bodyPiece({ kind, x, z, radius }: Body): Piece {
  const at = [x, 0, z] as const;
  if (kind === "void") {
    const disc: Piece = { shape: "sheet", size: 7 * radius, painting: ACCRETION, finish: "glow" };
    return { at, children: [disc, { shape: "sphere", size: 2 * radius, color: "#000000", finish: "flat" }] };
  }
  const { air, painting } = PLANETS[kind];
  const globe: Piece = { shape: "sphere", size: 2 * radius, painting };
  const rings: Piece = { shape: "sheet", size: 3.8 * radius, painting: PLANET_RINGS, color: "#e6c9a0", finish: "veil" };
  const tilted = { turn: turnAbout(vector(-1, 0, 0.4), 52), children: kind === "giant" ? [globe, rings] : [globe] };
  return { at, children: [halo(5 * radius, air), tilted] };
}

export function holePiece({ bodies, cup }: Hole): Piece {
  const flag: Piece = {
    at: [cup.x, 0, cup.z],
    children: [
      halo(5 * CUP_RADIUS, "#1f9e6c"),
      { shape: "box", at: [0, 0, -2], size: [0.14, 0.14, 4], finish: "flat" },
      {
        shape: "cone",
        at: [1.1, 0, -3.3],
        size: [0.1, 2.2, 1.4],
        turn: turnAbout(vector(0, 0, 1), -90),
        color: CUP_COLOR,
        finish: "flat",
      },
    ],
  };
  return { children: [flag, ...bodies.map(bodyPiece)] };
}

export const BACKDROP: Piece = {
  children: [
    { shape: "sheet", at: [20, -60, -24], size: [440, 1, 220], painting: NEBULA, color: "#7c94c8", finish: "flat" },
    { shape: "box", at: [TEE.x, -1.4, 0], size: [0.5, 0.3, 2 * TEE.reach + 2], color: "#53638f" },
  ],
};

export const CARRIAGE: Piece = {
  children: [
    halo(9, "#80501c"),
    { shape: "cylinder", at: [0, -0.9, 0], size: [3.6, 0.6, 3.6], color: "#8794b8" },
    { shape: "sphere", size: 2.3, color: "#dfe6f7" },
  ],
};
