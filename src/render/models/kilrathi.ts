import { bothSides, merge, mirror } from "../geometry/geometry.ts";
import { block, loft, plate } from "../geometry/hard-surfaces.ts";
import type { Ship } from "./ship.ts";

const [BRONZE, BLOOD, BONE, METAL, EYE, FLAME] = [0xb8823c, 0xb3231c, 0xe6d6b0, 0x35292a, 0x9dff5a, 0xff6a2a];

// biome-ignore format: one line for each shape
export function kilrathi(): Ship {
  const wing = merge(
    plate(BRONZE, [[0.5, 0.02, 0.55], [1.9, 0.05, 0.3], [2.1, 0.05, -0.8], [0.5, 0.02, -0.6]], 0.07),
    plate(BLOOD, [[1.85, 0.05, 0.3], [2.9, -0.08, 1.2], [3.1, -0.1, 0.15], [2.05, 0.05, -0.82]], 0.07),
    plate(METAL, [[1.1, 0.03, 0.4], [1.3, 0.03, 0.36], [1.55, 0.04, -0.72], [1.45, 0.04, -0.7]], 0.088),
    plate(METAL, [[0.75, 0.03, 0.45], [0.95, 0.03, 0.42], [1.2, 0.03, -0.66], [1.1, 0.03, -0.65]], 0.088),
    plate(BONE, [[2.88, -0.08, 0.9], [2.7, -0.12, 1.75], [3.1, -0.1, 0.95], [3.12, -0.1, 0.15]], 0.06, 0.4),
    plate(BLOOD, [[2, 0.05, 0.1], [2.12, 0.5, -0.95], [2.05, 0.05, -0.7]], 0.04, 0.3),
    loft(METAL, [[-0.85, 0.06, 0.06], [-0.6, 0.13, 0.13], [0.35, 0.12, 0.12], [0.5, 0.04, 0.04], [1.15, 0.03, 0.03]], { x: 1.95 }),
  );
  const wingLamp = block(0xffb040, [1.95, 0, 1.17], [0.04, 0.04, 0.04], 0.55);
  return {
    "-body": {
      hull: merge(
        loft(BRONZE, [[-1.3, 0.45, 0.3], [-0.4, 0.62, 0.42], [0.7, 0.52, 0.36], [1.35, 0.28, 0.2, -0.03]], { bevel: 0.7 }),
        loft(BLOOD, [[1.35, 0.28, 0.2, -0.03], [1.8, 0.03, 0.03, -0.1]], { bevel: 0.7 }),
        plate(BLOOD, [[0, 0.35, 0.45], [0, 0.85, -1.2], [0, 0.25, -1]], 0.06, 0.3),
        bothSides(plate(BONE, [[0.4, -0.08, 0.5], [0.42, -0.14, 1.85], [0.7, -0.08, 0.9], [0.66, -0.05, 0.4]], 0.07, 0.4)),
      ),
    },
    "-cockpit": {
      hull: loft(METAL, [[0.45, 0.2, 0.15, 0.4], [0.85, 0.34, 0.27, 0.42], [1.5, 0.08, 0.06, 0.24]], { bevel: 0.7 }),
      lamps: loft(EYE, [[0.92, 0.325, 0.05, 0.45], [1.35, 0.16, 0.03, 0.32], [1.45, 0.04, 0.02, 0.31]]),
    },
    "-lwing": { hull: wing, lamps: wingLamp },
    "-rwing": { hull: mirror(wing), lamps: mirror(wingLamp) },
    "-engines": {
      hull: merge(
        loft(BLOOD, [[-2.05, 0.78, 0.33], [-1.6, 0.8, 0.35], [-1.28, 0.48, 0.28]], { bevel: 0.5 }),
        bothSides(
          loft(METAL, [[-2.3, 0.26, 0.24], [-1.9, 0.33, 0.31]], { x: 0.4 }),
          plate(BRONZE, [[0.7, 0, -1.5], [1.2, -0.25, -2.45], [0.7, 0, -2.05]], 0.04, 0.3),
        ),
      ),
      lamps: bothSides(block(0xffd090, [0.4, 0, -2.3], [0.19, 0.17, 0.012], 0.55)),
      nozzles: [0.4, -0.4].map((x) => ({ at: [x, 0, -2.35], radius: 0.25, color: FLAME })),
    },
  };
}
