import { scramble, seededRandom } from "../shell/random.ts";

export type Rgb = readonly [number, number, number];

/** A picture that is painted when a stage first needs it. The stage keeps one texture for each. */
export type Painting = () => HTMLCanvasElement;

export function painting(width: number, height: number, paint: (context: CanvasRenderingContext2D) => void): Painting {
  return () => {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    // Painted once and then uploaded, so it is quickest kept in main memory.
    paint(canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D);
    return canvas;
  };
}

const between = (a: number, b: number, share: number): number => a + (b - a) * share;
const smooth = (share: number): number => share * share * (3 - 2 * share);

function noise(x: number, y: number, z: number): number {
  const i = Math.floor(x);
  const j = Math.floor(y);
  const k = Math.floor(z);
  const u = smooth(x - i);
  const v = smooth(y - j);
  const near = between(
    between(scramble(i, j, k), scramble(i + 1, j, k), u),
    between(scramble(i, j + 1, k), scramble(i + 1, j + 1, k), u),
    v,
  );
  const far = between(
    between(scramble(i, j, k + 1), scramble(i + 1, j, k + 1), u),
    between(scramble(i, j + 1, k + 1), scramble(i + 1, j + 1, k + 1), u),
    v,
  );
  return between(near, far, smooth(z - k));
}

/** Cloudy noise from 0 to 1: five octaves, each twice as fine and about half as strong. */
export function clouds(x: number, y: number, z: number): number {
  let sum = 0;
  let total = 0;
  for (let scale = 1, weight = 1; scale <= 16; scale *= 2, weight *= 0.55) {
    sum += weight * noise(x * scale + scale, y * scale, z * scale);
    total += weight;
  }
  return sum / total;
}

function shade(ramp: readonly Rgb[], share: number, channel: number): number {
  const place = Math.min(0.999, Math.max(0, share)) * (ramp.length - 1);
  return between(ramp[Math.floor(place)][channel], ramp[Math.floor(place) + 1][channel], place % 1);
}

/** Wraps a sphere with no seam: `tone` picks from the ramp for each direction. */
export function globe(
  width: number,
  ramp: readonly Rgb[],
  tone: (x: number, y: number, z: number) => number,
): Painting {
  const height = width / 2;
  return painting(width, height, (context) => {
    const image = context.createImageData(width, height);
    image.data.fill(255);
    for (let pixel = 0; pixel < width * height; pixel++) {
      const around = (2 * Math.PI * (pixel % width)) / width;
      const down = (Math.PI * Math.floor(pixel / width)) / height;
      const share = tone(Math.sin(down) * Math.cos(around), Math.cos(down), Math.sin(down) * Math.sin(around));
      for (let channel = 0; channel < 3; channel++) image.data[4 * pixel + channel] = shade(ramp, share, channel);
    }
    context.putImageData(image, 0, 0);
  });
}

export const rockyPlanet = (ramp: readonly Rgb[], seed: number): Painting =>
  globe(256, ramp, (x, y, z) => 2.4 * clouds(2 * x + seed, 2 * y, 2 * z) - 0.7);

export const bandedPlanet = (ramp: readonly Rgb[], width = 256): Painting =>
  globe(width, ramp, (x, y, z) => 2.4 * clouds(0.4 * x, 5 * y + 0.7 * clouds(3 * x, 3 * y, 3 * z), 0.4 * z) - 0.7);

/** A nebula and its stars, for the inside of a sphere. */
export function starrySky(ramp: readonly Rgb[]): Painting {
  const [width, height] = [4096, 2048];
  const nebula = globe(768, ramp, (x, y, z) => {
    const offBelt = Math.abs(y + 0.35 * x + 0.15 * z);
    // Eased toward the top of the ramp, where a hard limit would leave flat patches.
    return Math.tanh(2.3 * clouds(2.2 * x + 9, 2.2 * y, 2.2 * z) - 0.5 - 0.65 * offBelt);
  });
  return painting(width, height, (context) => {
    context.drawImage(nebula(), 0, 0, width, height);
    const random = seededRandom(7);
    for (let star = 0; star < 9000; star++) {
      const down = Math.acos(1 - 2 * random());
      const radius = 0.45 + 1.1 * random() ** 9;
      context.fillStyle = `hsl(${random() < 0.7 ? 215 : 35} 90% 90% / ${0.3 + 0.7 * random()})`;
      context.beginPath();
      // Stretched toward the poles, where the sphere squeezes it round again.
      context.ellipse(width * random(), (height * down) / Math.PI, radius / Math.sin(down), radius, 0, 0, 2 * Math.PI);
      context.fill();
    }
  });
}

/** Concentric colours, each at its share of the radius: halos, rings and shadows. */
export function radial(stops: readonly (readonly [share: number, color: string])[], size = 256): Painting {
  return painting(size, size, (context) => {
    const gradient = context.createRadialGradient(size / 2, size / 2, 0, size / 2, size / 2, size / 2);
    for (const [share, color] of stops) gradient.addColorStop(share, color);
    context.fillStyle = gradient;
    context.fillRect(0, 0, size, size);
  });
}

/** A soft white spot, for a piece's colour to tint. */
export const HALO = radial([
  [0, "#ffff"],
  [0.3, "#fff8"],
  [0.55, "#fff2"],
  [1, "#fff0"],
]);

export const PLANET_RINGS = radial(
  [
    [0.58, "#fff0"],
    [0.6, "#fff5"],
    [0.68, "#fffb"],
    [0.74, "#fff7"],
    [0.79, "#fffc"],
    [0.8, "#fff1"],
    [0.83, "#fff1"],
    [0.84, "#fff9"],
    [0.96, "#fff4"],
    [0.98, "#fff0"],
  ],
  512,
);
