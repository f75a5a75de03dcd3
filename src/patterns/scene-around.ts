import { createWorld, QUIET } from "../api/create-world.ts";
import type { EntityJson } from "../api/types.ts";
import { TICK } from "./clock.ts";
import { PatternEvents } from "./events.ts";
import { bulletml } from "./plugin.ts";
import { decode, type PatternText } from "./source.ts";

/** A screen of 480 by 640 pixels, at a tenth of a unit each. */
const UNITS_PER_PIXEL = 0.1;
const SCREEN = [-24, -32, 24, 32];

const ball = (size: number, [r, g, b]: number[]) =>
  ({ shape: "sphere", sx: size, sy: size, sz: size, r, g, b }) as const;

/** Whether a pattern ends in the tick in which it begins. In a loop, it would fire again on every tick. */
function isOneVolley(xml: string): boolean {
  let hasEnded = false;
  try {
    const world = createWorld(
      { Emitter: { components: { Pattern: { bulletml: xml } } } },
      { plugins: [bulletml], ...QUIET },
    );
    world.on(PatternEvents.ENDED, () => (hasEnded = true));
    world.update(TICK / 2);
  } catch {
    // The scene itself will report a broken pattern, with the name of its file.
  }
  return hasEnded;
}

/**
 * A scene that shows a bare pattern at the top of a screen, aiming at a player near the bottom. It loops, unless it is
 * a single volley.
 */
export function sceneAround(xml: PatternText, name = ""): { name?: string; entities: Record<string, EntityJson> } {
  const text = decode(xml);
  const loop = !isOneVolley(text);
  const Pattern = { bulletml: text, file: name, pool: "Shots", unitsPerPixel: UNITS_PER_PIXEL, loop };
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
