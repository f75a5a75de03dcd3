import { mix, vector } from "../../shell/vector.ts";
import { BUTTS, type Components, GUN_HEIGHT, type Target } from "./drill.ts";

const tint = ([r, g, b]: readonly number[]) => ({ r, g, b });

export const clay = (x: number, y: number): Target => ({
  at: vector(x, y, BUTTS),
  sway: 4,
  components: {
    Transform6DOF: { pitch: 50 },
    Velocity6DOF: { wy: 2 },
    Health: { hp: 3, radius: 1.3 },
    Renderable: { shape: "sphere", sx: 2.6, sy: 0.8, sz: 2.6, ...tint([1, 0.5, 0.15]) },
  },
});

/** A fighter that hangs over the butts. */
export const hulk = (x: number, y: number, more: Components): Target => ({
  at: vector(x, y, BUTTS),
  sway: 2.5,
  components: { ShipLoadout: { loadout: "kilrathi" }, ...more },
});

/** A fighter that flies in circles. */
export const raider = (x: number, y: number, turn: number): Target => ({
  at: vector(x, y, BUTTS - 12),
  components: { ShipLoadout: { loadout: "kilrathi" }, Steering: { speed: 11, turnRate: 70, turn } },
});

const ARMORS = [
  { armor: 4, color: [0.42, 0.5, 0.66] },
  { armor: 2, color: [0.75, 0.76, 0.8] },
  { armor: 0, color: [0.95, 0.66, 0.32] },
];

/** Three plates in line with the gun, the thickest in front. */
export const stack = (x: number): Target[] =>
  ARMORS.map(({ armor, color }, row) => {
    const size = { sx: 3.6, sy: 4.8, sz: 0.3 + 0.15 * armor };
    const halfExtents = [size.sx / 2, size.sy / 2, size.sz / 2] as const;
    return {
      at: mix(vector(0, GUN_HEIGHT, 0), vector(x, GUN_HEIGHT, BUTTS), 0.7 + 0.25 * row),
      bullseye: 2.6,
      components: {
        Parts: { defs: [{ name: "plate", halfExtents, maxHp: 9, armor }] },
        Renderable: { shape: "box", ...size, ...tint(color) },
      },
    };
  });

/** Four fuel drums, near enough to share a blast. */
export const dump = (x: number, z: number): Target[] =>
  [vector(-2, 0, 0), vector(1.5, 0, -2), vector(2, 0, 1.6), vector(-1, 0, -3.4)].map((offset) => ({
    at: vector(x + offset.x, 1.2, z + offset.z),
    components: {
      Health: { hp: 5, radius: 1.2 },
      Renderable: { shape: "cylinder", sx: 1.9, sy: 2.4, sz: 1.9, ...tint([0.95, 0.25, 0.2]) },
    },
  }));

export const gong = (x: number, y: number): Target => ({
  at: vector(x, y, BUTTS),
  bullseye: 1.9,
  components: {
    Health: { hp: 1, radius: 1 },
    Renderable: { shape: "sphere", sx: 2, sy: 2, sz: 0.5, ...tint([1, 0.85, 0.4]) },
  },
});
