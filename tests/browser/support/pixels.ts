import type { Page } from "playwright-core";
import { PNG } from "pngjs";

export interface Picture {
  width: number;
  height: number;
  /** Red, green, blue and alpha bytes, from the top left. */
  data: Uint8Array;
}

export type ColorTest = (red: number, green: number, blue: number) => boolean;

/** What the page shows now. */
export async function readPixels(page: Page): Promise<Picture> {
  return PNG.sync.read(await page.screenshot());
}

export function colorAt({ width, data }: Picture, x: number, y: number): number[] {
  const at = 4 * (Math.floor(y) * width + Math.floor(x));
  return [...data.subarray(at, at + 3)];
}

/** How many pixels pass a test, and where their centre is. */
export function findPixels({ width, data }: Picture, test: ColorTest): { count: number; x: number; y: number } {
  let [count, x, y] = [0, 0, 0];
  for (let pixel = 0; pixel < data.length / 4; pixel++) {
    if (!test(data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2])) continue;
    count++;
    x += (pixel % width) + 0.5;
    y += Math.floor(pixel / width) + 0.5;
  }
  return { count, x: x / count, y: y / count };
}

/** The share of pixels, from 0 to 1, in which some channel differs by more than `tolerance`. */
export function difference(a: Picture, b: Picture, tolerance = 16): number {
  let count = 0;
  for (let at = 0; at < a.data.length; at += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(a.data[at + channel] - b.data[at + channel]) > tolerance)) count++;
  }
  return count / (a.width * a.height);
}
