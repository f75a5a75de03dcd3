import { bothSides, merge } from "../geometry/geometry.ts";
import { block, loft } from "../geometry/hard-surfaces.ts";
import type { Ship } from "./ship.ts";

const [STEEL, DARK, SIGHT] = [0x9aa6b8, 0x363c48, 0xffb040];

/** A gun house whose barrels end at a MachineGun's default muzzle. */
// biome-ignore format: one line for each shape
export function turret(): Ship {
  return {
    "-gun": {
      hull: merge(
        loft(STEEL, [[-1, 0.55, 0.35], [-0.6, 0.8, 0.55], [0.45, 0.8, 0.55], [0.95, 0.5, 0.3]]),
        bothSides(
          block(DARK, [0.85, 0, -0.1], [0.12, 0.36, 0.42], 0.55),
          loft(DARK, [[0.9, 0.17, 0.17], [1.4, 0.17, 0.17], [1.45, 0.1, 0.1], [2.15, 0.1, 0.1], [2.2, 0.15, 0.15], [2.5, 0.15, 0.15]], { x: 0.24 }),
        ),
      ),
      lamps: block(SIGHT, [0, 0.56, 0.1], [0.2, 0.05, 0.25], 0.55),
    },
  };
}
