import { CanvasSource, Rectangle, Texture } from "pixi.js";
import { scramble } from "../../../shell/random.ts";
import { ART, type Drawing } from "./art.ts";
import { type Brush, oval, painted } from "./brush.ts";

export type ArtName = keyof typeof ART;
export type Sheet = Record<ArtName | "ground" | "darkness" | `${number}`, Texture>;

/** Pixels of a picture to one of the world's. */
const DENSITY = 3;
const SHEET_SIDE = 512;
const GROUND_SIDE = 320;

const DIGITS = [..."0123456789"].map((text): [string, Drawing] => [text, [16, (brush) => brush.letter(text)]]);

const sourceOf = (resource: HTMLCanvasElement, resolution: number): CanvasSource =>
  new CanvasSource({ resource, resolution, autoGenerateMipmaps: true });

function paintGround(brush: Brush): void {
  brush.fill(oval(0, 0, GROUND_SIDE), "#22343c");
  for (let nth = 0; nth < 260; nth++) {
    const [x, y, luck] = [0, 1, 2].map((axis) => scramble(nth, axis, 7));
    // Also a tile's width away, so that the edges meet.
    for (const left of [-1.5, -0.5, 0.5]) {
      for (const top of [-1.5, -0.5, 0.5]) {
        const [atX, atY] = [(x + left) * GROUND_SIDE, (y + top) * GROUND_SIDE];
        if (nth < 70) brush.fill(oval(atX, atY, 14 + 34 * luck, 8 + 18 * luck), nth % 2 ? "#2c464540" : "#1a273540");
        else if (nth < 220) brush.line(`M${atX} ${atY}l-2-4m3 4l0.5-6m1 6l2-4`, "#38585280", 1);
        else brush.fill(oval(atX, atY, 1 + 2 * luck, 1 + luck), "#43526a90");
      }
    }
  }
}

/** Paints all the art onto one sheet, since the particles of a container must share one. */
export function paintSheet(): Sheet {
  const frames = new Map<string, Rectangle>();
  const canvas = painted(SHEET_SIDE, DENSITY, (brush) => {
    let [left, top, bottom] = [0, 0, 0];
    for (const [name, [size, paint]] of [...Object.entries(ART), ...DIGITS]) {
      if (left + size > SHEET_SIDE) [left, top] = [0, bottom];
      frames.set(name, new Rectangle(left, top, size, size));
      brush.context.drawImage(painted(size, DENSITY, paint), left - SHEET_SIDE / 2, top - SHEET_SIDE / 2, size, size);
      left += size + 2;
      bottom = Math.max(bottom, top + size + 2);
    }
  });
  const source = sourceOf(canvas, DENSITY);
  const defaultAnchor = { x: 0.5, y: 0.5 };
  const shades = ["#07091200", "#07091200", "#07091228", "#07091270", "#070912b8", "#070912f0"];
  const textures = new Map([...frames].map(([name, frame]) => [name, new Texture({ source, frame, defaultAnchor })]));
  const darkness = painted(512, 1, (brush) => brush.glow(256, ...shades));
  textures.set("darkness", new Texture({ source: sourceOf(darkness, 1), defaultAnchor }));
  textures.set("ground", new Texture({ source: sourceOf(painted(GROUND_SIDE, 2, paintGround), 2) }));
  const sheet: Partial<Sheet> = Object.fromEntries(textures);
  return sheet as Sheet;
}

export const iconOf = (name: ArtName): HTMLCanvasElement => painted(ART[name][0], 4, ART[name][1]);
