import { TILE } from "./map";

/** Fills SVG paths, each in its colour. */
function picture(width: number, height: number, paths: Record<string, string>): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  for (const [color, path] of Object.entries(paths)) {
    context.fillStyle = color;
    context.fill(new Path2D(path));
  }
  return canvas;
}

const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** Each faces right, which is a rotation of 0. */
export const ART = {
  player: picture(40, 40, { "#e8eefc": "M20 17h19v6H20z", "#4fa8ff": disc(20, 20, 12), "#1c4f8f": disc(20, 20, 5) }),
  drone: picture(32, 32, { "#ff6b5e": "M31 16 4 3l5 13-5 13z", "#5c1512": disc(17, 16, 3) }),
  shot: picture(16, 6, { "#ffd866": `M0 3 13 0v6z${disc(13, 3, 3)}` }),
  bolt: picture(10, 10, { "#ff5ed2": disc(5, 5, 5), "#ffffff": disc(5, 5, 2) }),
  wall: picture(TILE, TILE, { "#2a3558": `M0 0h${TILE}v${TILE}H0z`, "#3b4a78": `M2 2h${TILE - 4}v${TILE - 4}H2z` }),
};
