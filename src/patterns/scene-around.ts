import type { EntityJson } from "../api/types.ts";
import { decode, type PatternText } from "./source.ts";

/** A screen of 480 by 640 pixels, at a tenth of a unit each. */
const UNITS_PER_PIXEL = 0.1;
const SCREEN = [-24, -32, 24, 32];

const ball = (size: number, [r, g, b]: number[]) =>
  ({ shape: "sphere", sx: size, sy: size, sz: size, r, g, b }) as const;

/** A scene that shows a bare pattern: it loops at the top of a screen, and aims at a player near the bottom. */
export function sceneAround(xml: PatternText, name = ""): { name?: string; entities: Record<string, EntityJson> } {
  const Pattern = { bulletml: decode(xml), file: name, pool: "Shots", unitsPerPixel: UNITS_PER_PIXEL, loop: true };
  const [minX, minZ, maxX, maxZ] = SCREEN;
  const entities: Record<string, EntityJson> = {
    Screen: {
      components: {
        Transform6DOF: { y: -1 },
        Renderable: { shape: "ground", sx: maxX - minX, sz: maxZ - minZ, r: 0.03, g: 0.04, b: 0.08 },
      },
    },
    Emitter: { components: { Transform6DOF: { z: -16 }, Pattern, Renderable: ball(2.4, [0.6, 0.35, 1]) } },
    Player: { tags: ["player"], components: { Transform6DOF: { z: 22 }, Renderable: ball(1.4, [0.3, 0.8, 1]) } },
    Shots: {
      components: {
        Pool: { size: 8192 },
        Bullet: { lifetime: 30 },
        Range: { rect: SCREEN },
        Renderable: { ...ball(0.7, [1, 0.35, 0.6]), glow: true },
      },
    },
  };
  return { ...(name === "" ? {} : { name }), entities };
}
