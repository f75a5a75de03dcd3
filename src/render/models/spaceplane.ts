import { bothSides, merge, mirror } from "../geometry/geometry.ts";
import { block, loft, plate } from "../geometry/hard-surfaces.ts";
import type { Ship } from "./ship.ts";

const [PAINT, PANEL, STRIPE, ACCENT, METAL, GLASS, FLAME] = [
  0xdde3ea, 0x8d99aa, 0x2468d6, 0xff8a24, 0x2e3440, 0x123a5e, 0x58b8ff,
];

// biome-ignore format: one line for each shape
export function spaceplane(): Ship {
  const wing = merge(
    plate(PAINT, [[0.45, 0, 0.55], [2.6, 0, -0.5], [2.6, 0, -1.1], [0.45, 0, -1.2]], 0.07),
    plate(STRIPE, [[1.75, 0, -0.14], [2.15, 0, -0.34], [2.15, 0, -1.08], [1.75, 0, -1.1]], 0.082),
    plate(ACCENT, [[1.55, 0, -0.06], [1.68, 0, -0.12], [1.68, 0, -1.1], [1.55, 0, -1.1]], 0.08),
    plate(PANEL, [[0.6, 0, -0.8], [1.48, 0, -0.85], [1.48, 0, -1.25], [0.6, 0, -1.28]], 0.08),
    plate(STRIPE, [[2.62, 0, -0.55], [2.74, 0.36, -1.05], [2.74, 0.36, -1.28], [2.62, 0, -1.15]], 0.025),
    loft(PANEL, [[-1.2, 0.05, 0.05], [-1.05, 0.09, 0.09], [-0.35, 0.09, 0.09], [-0.15, 0.04, 0.04]], { x: 2.61 }),
    block(METAL, [2.61, 0, 0.1], [0.028, 0.028, 0.3], 0.55),
  );
  const wingLamp = (color: number) => block(color, [2.61, 0, -1.23], [0.05, 0.05, 0.04], 0.55);
  const nacelle = merge(
    loft(METAL, [[-2.6, 0.29, 0.29], [-2.3, 0.35, 0.35]], { x: 0.53 }),
    loft(PAINT, [[-2.3, 0.38, 0.38], [-1.65, 0.38, 0.38], [-1.25, 0.28, 0.28]], { x: 0.53 }),
    block(STRIPE, [0.53, 0, -2.08], [0.395, 0.395, 0.1], 0.55),
    block(METAL, [0.53, 0, -1.25], [0.22, 0.22, 0.03], 0.55),
  );
  const exhaust = block(0xbfe6ff, [0.53, 0, -2.6], [0.21, 0.21, 0.012], 0.55);
  return {
    "-nose": {
      hull: merge(
        loft(PAINT, [[1.3, 0.42, 0.35], [1.95, 0.26, 0.21, -0.07]]),
        loft(ACCENT, [[1.95, 0.26, 0.21, -0.07], [2.07, 0.215, 0.17, -0.085]]),
        loft(METAL, [[2.07, 0.215, 0.17, -0.085], [2.45, 0.04, 0.035, -0.13]]),
        bothSides(plate(STRIPE, [[0.3, 0, 1.75], [0.8, 0, 1.25], [0.8, 0, 1.1], [0.35, 0, 1.2]], 0.025)),
      ),
    },
    "-fuselage": {
      hull: merge(
        loft(PAINT, [[-1.6, 0.42, 0.34], [-0.7, 0.55, 0.44], [0.5, 0.53, 0.45], [1.3, 0.42, 0.35]]),
        loft(STRIPE, [[-1.6, 0.12, 0.08, 0.3], [-0.7, 0.17, 0.12, 0.42], [0.35, 0.22, 0.22, 0.47]]),
        bothSides(
          loft(PANEL, [[-1.1, 0.08, 0.12, -0.05], [-0.4, 0.17, 0.22, -0.05], [0.6, 0.15, 0.19, -0.05]], { x: 0.52 }),
          block(METAL, [0.54, -0.05, 0.6], [0.1, 0.14, 0.015], 0.5),
        ),
      ),
    },
    "-cockpit": {
      hull: merge(
        loft(GLASS, [[0.3, 0.25, 0.24, 0.5], [0.7, 0.32, 0.32, 0.5], [1.1, 0.28, 0.27, 0.46], [1.55, 0.12, 0.06, 0.33]]),
        block(PAINT, [0, 0.5, 0.7], [0.335, 0.335, 0.03], 0.55),
      ),
      lamps: bothSides(block(0x7fe0ff, [0.305, 0.52, 0.88], [0.012, 0.018, 0.14])),
    },
    "-lwing": { hull: wing, lamps: wingLamp(0xff4040) },
    "-rwing": { hull: mirror(wing), lamps: mirror(wingLamp(0x40ff80)) },
    "-lnacelle": { hull: nacelle, lamps: exhaust, nozzles: [{ at: [0.53, 0, -2.65], radius: 0.27, color: FLAME }] },
    "-rnacelle": { hull: mirror(nacelle), lamps: mirror(exhaust), nozzles: [{ at: [-0.53, 0, -2.65], radius: 0.27, color: FLAME }] },
    "-tail": {
      hull: merge(
        loft(PANEL, [[-2.45, 0.1, 0.1], [-1.6, 0.3, 0.32]]),
        bothSides(
          plate(PAINT, [[0.56, 0.3, -1.5], [0.78, 0.78, -2.1], [0.78, 0.78, -2.5], [0.56, 0.3, -2.3]], 0.04),
          plate(ACCENT, [[0.78, 0.78, -2.1], [0.86, 0.95, -2.32], [0.86, 0.95, -2.58], [0.78, 0.78, -2.5]], 0.035),
        ),
      ),
    },
  };
}
