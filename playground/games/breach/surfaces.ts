import { CanvasTexture, RepeatWrapping, SRGBColorSpace, type Texture } from "three";
import { seededRandom } from "../../shell/random.ts";
import { clouds, globe, type Painting, painting } from "../../stage/textures.ts";
import type { Material } from "./level.ts";

const SIZE = 256;

/** Painted when it is first needed, and then kept. */
function texture(paint: Painting): () => Texture {
  let made: Texture | undefined;
  const settings = { colorSpace: SRGBColorSpace, wrapS: RepeatWrapping, wrapT: RepeatWrapping, anisotropy: 4 };
  return () => {
    made ??= Object.assign(new CanvasTexture(paint()), settings);
    return made;
  };
}

/** Bricks, planks, ribs or flagstones of slightly different tones, with every other row shifted by half. */
function tiles(
  columns: number,
  rows: number,
  [hue, saturation, lightness]: readonly number[],
  joint: number,
): () => Texture {
  return texture(
    painting(SIZE, SIZE, (context) => {
      const random = seededRandom(hue);
      const [width, height] = [SIZE / columns, SIZE / rows];
      const tone = (change: number) => `hsl(${hue} ${saturation}% ${lightness + change}%)`;
      context.fillStyle = tone(-joint);
      context.fillRect(0, 0, SIZE, SIZE);
      for (let tile = 0; tile < columns * rows; tile++) {
        const row = Math.floor(tile / columns);
        const x = ((tile % columns) + (row % 2) / 2) * width;
        context.fillStyle = tone(7 * random() - 3.5);
        for (const left of [x, x - SIZE]) context.fillRect(left + 1.5, row * height + 1.5, width - 3, height - 3);
      }
      for (let speck = 0; speck < 2500; speck++) {
        context.fillStyle = speck % 2 ? "#0000000e" : "#ffffff0c";
        context.fillRect(SIZE * random(), SIZE * random(), 2, rows === 1 ? 22 : 2);
      }
    }),
  );
}

export const SURFACES: Record<Material, () => Texture> = {
  sand: tiles(2, 2, [30, 14, 50], 9),
  stone: tiles(2, 4, [36, 32, 70], 13),
  wood: tiles(8, 1, [27, 46, 45], 17),
  metal: tiles(12, 1, [192, 36, 36], 12),
};

export const SKY = texture(
  globe(
    384,
    [
      [62, 120, 200],
      [120, 170, 224],
      [214, 220, 226],
      [250, 232, 204],
    ],
    (x, y, z) => Math.max(1 - 2.2 * Math.abs(y), 0.1) + Math.max(0, 3 * clouds(2.5 * x, 8 * y, 2.5 * z) - 1.55),
  ),
);

export const FLASH = texture(
  painting(128, 128, (context) => {
    const glow = context.createRadialGradient(64, 64, 0, 64, 64, 64);
    for (const [at, color] of ["#ffffff", "#ffe08a", "#ff8a2acc", "#ff5a0000"].entries())
      glow.addColorStop(at / 3, color);
    context.fillStyle = glow;
    for (let point = 0; point < 14; point++) {
      const [angle, reach] = [(point * Math.PI) / 7, point % 2 ? 22 : 64];
      context.lineTo(64 + reach * Math.cos(angle), 64 + reach * Math.sin(angle));
    }
    context.fill();
  }),
);
