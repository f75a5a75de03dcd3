import { bothSides, merge } from "../geometry/geometry.ts";
import { block, loft, plate } from "../geometry/hard-surfaces.ts";
import type { Ship } from "./ship.ts";

const [STEEL, PLATING, FRAME, HAZARD, WINDOW, FLAME] = [0x8892a0, 0xb9c0c8, 0x343a44, 0xf0b020, 0xffe2a0, 0x70d8ff];
const CONTAINERS = [0xc8562a, 0x2a8c96, 0xd9d4c4, 0x3a5fa8, 0xd9a22a];

// biome-ignore format: one line for each shape
export function freighterHead(): Ship {
  const engines = [[1.45, 1.15], [-1.45, 1.15], [1.45, -1.15], [-1.45, -1.15]];
  return {
    "-chassis": {
      hull: merge(
        loft(STEEL, [[-4, 2.2, 2], [-3.2, 2.45, 2.25], [4.6, 2.45, 2.25], [6.4, 1.9, 1.5, -0.4]], { bevel: 0.35 }),
        loft(HAZARD, [[6.4, 1.9, 1.5, -0.4], [6.7, 1.75, 1.32, -0.48]], { bevel: 0.35 }),
        loft(FRAME, [[6.7, 1.75, 1.32, -0.48], [7, 1.3, 0.9, -0.55]], { bevel: 0.35 }),
        ...[-2.6, -0.4, 1.8, 4].map((z) => block(FRAME, [0, 0, z], [2.56, 2.36, 0.16], 0.35)),
        ...[-1.5, 0.7].map((z) => block(PLATING, [0, 2.25, z], [1.1, 0.16, 0.7], 0.3)),
        bothSides(
          ...[-1.5, 0.7, 2.9].map((z) => block(PLATING, [2.45, -0.45, z], [0.14, 0.7, 0.8], 0.3)),
          block(HAZARD, [2.46, 0.55, 0.7], [0.04, 0.12, 3.7]),
        ),
      ),
      lamps: bothSides(
        ...[-1.9, -1.1, 0.3, 1.1, 2.5, 3.3].map((z) => block(WINDOW, [2.46, 1.05, z], [0.03, 0.09, 0.24])),
        block(0xffffff, [0.75, -0.55, 7], [0.28, 0.13, 0.03]),
      ),
    },
    "-bridge": {
      hull: merge(
        loft(FRAME, [[1.9, 0.9, 0.3, 2.45], [4.7, 0.9, 0.3, 2.45]], { bevel: 0.2 }),
        loft(PLATING, [[1.7, 1.1, 0.5, 3.2], [2.4, 1.6, 0.75, 3.35], [4.6, 1.6, 0.75, 3.35], [5.3, 1.2, 0.4, 3.25]], { bevel: 0.35 }),
        plate(HAZARD, [[0, 4.1, 3.6], [0, 4.7, 2.6], [0, 4.7, 2.2], [0, 4.1, 2.4]], 0.08),
        block(FRAME, [0.9, 4.5, 3], [0.04, 0.5, 0.04]),
      ),
      lamps: merge(
        loft(WINDOW, [[3, 1.62, 0.13, 3.45], [4.61, 1.62, 0.13, 3.45], [5.33, 1.21, 0.11, 3.33]], { bevel: 0 }),
        block(0xff4040, [0.9, 5.05, 3], [0.08, 0.08, 0.08]),
      ),
    },
    "-engineBlock": {
      hull: merge(
        loft(STEEL, [[-6.2, 2.75, 2.35], [-4.6, 2.75, 2.35], [-4, 2.1, 1.9]], { bevel: 0.3 }),
        block(HAZARD, [0, 0, -5.3], [2.8, 2.4, 0.25], 0.3),
        block(FRAME, [0, 0, -6.6], [0.4, 0.4, 0.5], 0.5),
        ...engines.map(([x, y]) => loft(FRAME, [[-7, 1, 1, y], [-6.2, 0.75, 0.75, y]], { x })),
      ),
      lamps: merge(...engines.map(([x, y]) => block(0xc8f0ff, [x, y, -7], [0.72, 0.72, 0.02], 0.55))),
      nozzles: engines.map(([x, y]) => ({ at: [x, y, -7.1], radius: 0.75, color: FLAME })),
    },
  };
}

// biome-ignore format: one line for each shape
export function freighterCar(): Ship {
  const places = [-3.5, 0, 3.5].flatMap((z) => [[1.25, 1.15, z], [-1.25, 1.15, z], [1.25, -1.15, z], [-1.25, -1.15, z]]);
  const containers = places.map(([x, y, z], index) => {
    const color = CONTAINERS[(index * 3) % CONTAINERS.length];
    const ribs = [-1, -0.33, 0.33, 1].map((along) => block(color, [x, y, z + along], [1.2, 1.1, 0.13], 0.12));
    return merge(block(color, [x, y, z], [1.12, 1.02, 1.55], 0.12), ...ribs);
  });
  return {
    "-cargo": {
      hull: merge(
        ...containers,
        block(FRAME, [0, 0, 0], [0.55, 0.55, 5.75], 0.5),
        ...[-1.75, 1.75].map((z) => block(FRAME, [0, 0, z], [2.58, 2.38, 0.15], 0.15)),
        ...[-5.2, 5.2].map((z) => block(STEEL, [0, 0, z], [2.58, 2.38, 0.15], 0.25)),
        ...[-5.4, 5.4].map((z) => block(HAZARD, [0, 0, z], [1.1, 1.1, 0.1], 0.5)),
      ),
      lamps: bothSides(...[-5.2, -1.75, 1.75, 5.2].map((z) => block(WINDOW, [2.58, 0, z], [0.03, 0.3, 0.07]))),
    },
  };
}
