import { Style } from "../drawing/sprite-shader.ts";

/** One kind of particle. Lengths and speeds are multiples of the effect's size. */
export interface Ingredient {
  readonly style: number;
  readonly count: number;
  /** The longest life in seconds. The shortest of several is half that. */
  readonly life: number;
  /** The longest wait before one appears. */
  readonly delay: number;
  /** The highest speed at which one is thrown, which `drag` wears down. */
  readonly speed: number;
  readonly drag: number;
  /** 0 throws it along the effect's direction, 1 over a half sphere and a large number anywhere. */
  readonly spread: number;
  /** The share of its source's velocity that it keeps. */
  readonly carry: number;
  /** At birth and at death. */
  readonly radius: readonly [number, number];
  readonly color: readonly [number, number];
  readonly opacity: number;
  /** Seconds of its path that a streak covers. */
  readonly stretch: number;
}

export type Recipe = readonly Ingredient[];

function ingredient(
  style: number,
  rest: Pick<Ingredient, "life" | "radius" | "color"> & Partial<Ingredient>,
): Ingredient {
  const { count = 1, delay = 0, speed = 0, drag = 3, spread = 9, carry = 1, opacity = 1, stretch = 0 } = rest;
  const { life, radius, color } = rest;
  return { style, count, life, delay, speed, drag, spread, carry, radius, color, opacity, stretch };
}

const { glow, flare, fire, smoke, ring } = Style;

// biome-ignore format: one line for each ingredient
export const RECIPES = {
  muzzle: [
    ingredient(flare, { life: 0.07, radius: [1.3, 1.5], color: [0xffc870, 0xff8030] }),
    ingredient(glow, { count: 3, life: 0.09, speed: 30, spread: 0.3, radius: [0.25, 0.12], color: [0xffd080, 0xff7020], stretch: 0.05 }),
  ],
  launch: [
    ingredient(flare, { life: 0.12, radius: [1.2, 1.8], color: [0xb0e0ff, 0x4080ff] }),
    ingredient(smoke, { count: 4, life: 0.6, speed: 5, spread: 0.6, radius: [0.3, 1], color: [0xc8ccd4, 0x80848c], opacity: 0.4 }),
  ],
  sparks: [
    ingredient(flare, { life: 0.13, radius: [1.5, 2.1], color: [0xffe0a0, 0xff7020] }),
    ingredient(glow, { count: 11, life: 0.55, speed: 20, drag: 4, spread: 1.1, carry: 0.9, radius: [0.1, 0.04], color: [0xffd070, 0xff4010], stretch: 0.06 }),
    ingredient(smoke, { count: 2, life: 0.7, speed: 3, spread: 0.6, carry: 0.85, radius: [0.3, 1.1], color: [0x908880, 0x505054], opacity: 0.4 }),
  ],
  capture: [
    ingredient(ring, { life: 0.6, carry: 0, radius: [0.3, 3], color: [0xb0ffd0, 0x20d080] }),
    ingredient(glow, { count: 24, life: 1, speed: 9, carry: 0, radius: [0.14, 0.05], color: [0xd0ffa0, 0x20d0a0], stretch: 0.06 }),
  ],
  explosion: [
    ingredient(smoke, { count: 10, life: 2.6, delay: 0.3, speed: 3, drag: 1.8, carry: 0.6, radius: [0.5, 1.5], color: [0x6a4a38, 0x34343a], opacity: 0.75 }),
    ingredient(fire, { count: 14, life: 1.1, delay: 0.14, speed: 4.6, drag: 3.6, carry: 0.65, radius: [0.4, 1.15], color: [0xffa030, 0x901804] }),
    ingredient(glow, { count: 36, life: 1.4, speed: 13, drag: 2.2, carry: 0.65, radius: [0.06, 0.025], color: [0xffd880, 0xff3808], stretch: 0.09 }),
    ingredient(flare, { life: 0.26, carry: 0.65, radius: [2.6, 4.6], color: [0xfff0c8, 0xff7020] }),
  ],
  shockwave: [ingredient(ring, { life: 0.55, carry: 0.65, radius: [0.4, 3.6], color: [0xffe8c8, 0xff7838], opacity: 0.55 })],
  // Its size is the Splash's radius, which the ring just reaches.
  blast: [
    ingredient(smoke, { count: 8, life: 2, delay: 0.15, speed: 1.3, drag: 2.4, carry: 0, radius: [0.2, 0.55], color: [0x6a5444, 0x3c3c42], opacity: 0.6 }),
    ingredient(fire, { count: 10, life: 0.7, delay: 0.06, speed: 2.8, drag: 5, carry: 0, radius: [0.18, 0.45], color: [0xffb040, 0xa02004] }),
    ingredient(glow, { count: 22, life: 0.8, speed: 5, drag: 4, carry: 0, radius: [0.025, 0.01], color: [0xffe090, 0xff4010], stretch: 0.07 }),
    ingredient(flare, { life: 0.16, carry: 0, radius: [0.8, 1.1], color: [0xfff4d8, 0xff8030] }),
    ingredient(ring, { life: 0.4, carry: 0, radius: [0.15, 1], color: [0xfff0d0, 0xff8840], opacity: 0.7 }),
  ],
  scorch: [ingredient(glow, { count: 3, life: 0.45, speed: 14, spread: 1.3, carry: 0, radius: [0.09, 0.03], color: [0xfff0c0, 0xff5020], stretch: 0.05 })],
  deflection: [ingredient(glow, { count: 7, life: 0.35, speed: 14, drag: 5, spread: 1.1, radius: [0.1, 0.04], color: [0xc0f4ff, 0x2080ff], stretch: 0.05 })],
  shieldDown: [
    ingredient(ring, { life: 0.45, radius: [1, 1.9], color: [0xc0f4ff, 0x2070ff] }),
    ingredient(glow, { count: 30, life: 0.8, speed: 8, radius: [0.06, 0.02], color: [0xc0f4ff, 0x2070ff], stretch: 0.05 }),
  ],
  exhaust: [
    ingredient(smoke, { life: 1.1, speed: 0.8, carry: 0, radius: [0.3, 1], color: [0xf0e0d0, 0x8c8c98], opacity: 0.5 }),
  ],
  burning: [
    ingredient(smoke, { life: 1.1, speed: 0.7, carry: 0.7, radius: [0.35, 1.3], color: [0x6a5c54, 0x3c3c42], opacity: 0.42 }),
    ingredient(fire, { life: 0.26, speed: 1.6, carry: 0.8, radius: [0.6, 0.4], color: [0xffa030, 0xc02806] }),
  ],
} satisfies Record<string, Recipe>;
