import type { Piece } from "./stage.ts";
import { starrySky } from "./textures.ts";

export const NEBULA = starrySky([
  [4, 6, 16],
  [9, 13, 36],
  [26, 24, 70],
  [70, 38, 104],
  [160, 72, 122],
  [244, 156, 132],
]);

export const skyDome = (radius: number): Piece => ({
  shape: "sphere",
  size: 2 * radius,
  painting: NEBULA,
  finish: "flat",
});
