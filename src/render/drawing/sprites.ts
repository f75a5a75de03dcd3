import type { Backend, SpriteFormat } from "../backend.ts";
import { SpriteBatch } from "./sprite-batch.ts";
import { PLACE_SPRITE } from "./sprite-shader.ts";

export const SPRITE_STRIDE = 10;

const FORMAT: SpriteFormat = {
  stride: SPRITE_STRIDE,
  attributes: [
    { name: "head", offset: 0, size: 4 },
    { name: "tail", offset: 4, size: 3 },
    { name: "paint", offset: 7, size: 3 },
  ],
  vertexShader: /* glsl */ `${PLACE_SPRITE}
attribute vec4 head;
attribute vec3 tail;
attribute vec3 paint;

void placeVertex() {
  placeSprite(head, tail, paint);
}`,
};

/** How a sprite looks. */
export interface Brush {
  style: number;
  color: number;
  radius: number;
  opacity: number;
}

/** Sprites that each have a look of their own, drawn in the order added: beams, particles and the overlay. */
export class Sprites extends SpriteBatch {
  constructor(backend: Backend, origin: Float64Array) {
    super(backend, FORMAT, origin);
  }

  add(head: Float64Array, tail: Float64Array, brush: Brush): void {
    const at = this.reserve(1);
    const { data, origin } = this;
    for (let axis = 0; axis < 3; axis++) {
      data[at + axis] = head[axis] - origin[axis];
      data[at + 4 + axis] = tail[axis];
    }
    data[at + 3] = brush.radius;
    data[at + 7] = brush.color;
    data[at + 8] = brush.opacity;
    data[at + 9] = brush.style;
    this.count++;
  }
}
