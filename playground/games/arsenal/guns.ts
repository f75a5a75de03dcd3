import { turnAbout, vector } from "../../shell/vector.ts";
import type { Piece, Triple } from "../../stage/stage.ts";

const LYING = turnAbout(vector(1, 0, 0), 90);
const [STEEL, DARK, AMBER, CYAN, GREEN] = ["#aab4c6", "#3c4354", "#f0a040", "#70e0ff", "#60ffa0"];

const slab = (at: Triple, size: Triple, color: string): Piece => ({ shape: "box", at, size, color });

/** A cylinder along the line of fire, between two distances from the trunnion. */
const tube = (x: number, y: number, [from, to]: number[], width: number, color: string): Piece => ({
  shape: "cylinder",
  at: [x, y, (from + to) / 2],
  size: [width, to - from, width],
  turn: LYING,
  color,
});

const lit = (piece: Piece): Piece => ({ ...piece, finish: "flat" });
const paired = (make: (side: number) => Piece[]): Piece[] => [-1, 1].flatMap(make);

const gun = (...children: Piece[]): Piece => ({
  children: [
    slab([0, 0, -0.3], [1.1, 0.9, 1.7], STEEL),
    slab([0, 0.47, -0.4], [0.5, 0.1, 1.2], DARK),
    slab([0, 0, -1.2], [0.8, 0.6, 0.2], DARK),
    lit(slab([0, 0.1, -1.31], [0.5, 0.08, 0.02], AMBER)),
    ...paired((side) => [slab([0.66 * side, -0.1, -0.2], [0.22, 0.6, 0.9], AMBER)]),
    ...children,
  ],
});

/** Each faces +Z, and its barrel ends at a MachineGun's default muzzle. */
export const GUNS = {
  shotgun: gun(
    ...paired((side) => [tube(0.24 * side, 0, [0.5, 2.5], 0.42, DARK), tube(0.24 * side, 0, [2.2, 2.4], 0.52, STEEL)]),
  ),
  autocannon: gun(
    tube(0, 0, [0.5, 1.5], 0.6, DARK),
    tube(0, 0, [1.5, 2.5], 0.26, STEEL),
    tube(0, 0, [2.15, 2.5], 0.42, DARK),
    tube(-1.05, -0.1, [-0.8, 0.3], 0.9, DARK),
  ),
  railgun: gun(
    lit(tube(0, 0, [0.5, 2.6], 0.16, CYAN)),
    ...paired((side) => [slab([0.26 * side, 0, 1.7], [0.16, 0.44, 2.4], DARK)]),
    ...[0.9, 1.5, 2.1].map((z) => slab([0, 0, z], [0.82, 0.58, 0.14], STEEL)),
  ),
  laser: gun(
    lit(tube(0, 0, [0.5, 2.1], 0.4, GREEN)),
    ...[0.7, 1.1, 1.5, 1.9].map((z) => tube(0, 0, [z, z + 0.22], 1.15 - 0.28 * z, DARK)),
  ),
  launcher: gun(
    slab([0, 0.35, 0.9], [2.1, 1.4, 2], STEEL),
    ...[-0.66, 0, 0.66].flatMap((x) => [0.03, 0.67].map((y) => tube(x, y, [-0.25, 2.2], 0.52, DARK))),
    slab([0, 0.35, 1.4], [2.16, 1.46, 0.3], AMBER),
  ),
  mortar: gun(tube(0, 0, [0.4, 2.5], 0.9, DARK), tube(0, 0, [2.1, 2.4], 1.1, AMBER)),
};

export const PEDESTAL: Piece = {
  children: [
    { shape: "cylinder", at: [0, 0.2, 0], size: [5, 0.4, 5], color: "#77738a" },
    { shape: "cylinder", at: [0, 0.42, 0], size: [3.3, 0.1, 3.3], color: AMBER, finish: "flat" },
    { shape: "cylinder", at: [0, 0.65, 0], size: [3, 0.6, 3], color: DARK },
    { shape: "cylinder", at: [0, 1.4, 0], size: [1.1, 1.4, 1.1], color: STEEL },
  ],
};
