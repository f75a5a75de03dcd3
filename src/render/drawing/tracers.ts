import { IN_PLAY } from "../../world/flags.ts";
import type { Pool } from "../../world/pool.ts";
import type { Simulation } from "../../world/simulation.ts";
import type { Backend, SpriteFormat } from "../backend.ts";
import { SpriteBatch } from "./sprite-batch.ts";
import { PLACE_SPRITE } from "./sprite-shader.ts";

/** How a round is drawn as a glow along its velocity. */
export interface Streak {
  readonly radius: number;
  /** Of flight, that its tail covers. */
  readonly seconds: number;
  readonly color: number;
  readonly opacity: number;
}

const STRIDE = 7;

export const TRACER_FORMAT: SpriteFormat = {
  stride: STRIDE,
  attributes: [
    { name: "placeAndAge", offset: 0, size: 4 },
    { name: "velocity", offset: 4, size: 3 },
  ],
  vertexShader: /* glsl */ `${PLACE_SPRITE}
attribute vec4 placeAndAge;
attribute vec3 velocity;
uniform vec4 look[2]; // a Streak, then how far the picture is behind the world

void placeVertex() {
  // Neither end goes back past the muzzle, or through the wall of the last bounce.
  float back = min(look[1].x, placeAndAge.w), tail = min(look[0].y, placeAndAge.w - back);
  placeSprite(vec4(placeAndAge.xyz - velocity * back, look[0].x), -velocity * tail, vec3(look[0].zw, GLOW));
}`,
};

/** A pool whose rounds all look alike. The CPU only narrows seven numbers for each, and the shader does the rest. */
export class Tracers extends SpriteBatch {
  constructor(backend: Backend, origin: Float64Array) {
    super(backend, TRACER_FORMAT, origin);
  }

  copy(sim: Simulation, pool: Pool, streak: Streak, clock: { readonly now: number }): void {
    const { look } = this;
    look[0] = streak.radius;
    look[1] = streak.seconds;
    look[2] = streak.color;
    look[3] = streak.opacity;
    look[4] = sim.time - clock.now;
    // A parked slot is written too, and then written over, so the last needs room.
    let at = this.reserve(pool.inPlay + 1);
    const { blocks } = pool;
    for (let block = 0; block < blocks.length; block++) {
      if (blocks[block].inPlay > 0) at = this.copyRun(sim, blocks[block].start, blocks[block].end, at);
    }
    this.count = at / STRIDE;
  }

  private copyRun({ time, store }: Simulation, first: number, end: number, offset: number): number {
    const { data, origin } = this;
    const { flags } = store;
    const { x, y, z, vx, vy, vz, since } = store.columns;
    const originX = origin[0];
    const originY = origin[1];
    const originZ = origin[2];
    let at = offset | 0;
    for (let index = first | 0; index < end; index++) {
      data[at] = x[index] - originX;
      data[(at + 1) | 0] = y[index] - originY;
      data[(at + 2) | 0] = z[index] - originZ;
      data[(at + 3) | 0] = time - since[index];
      data[(at + 4) | 0] = vx[index];
      data[(at + 5) | 0] = vy[index];
      data[(at + 6) | 0] = vz[index];
      // No branch, since the holes that hits leave cannot be predicted.
      at = (at + STRIDE * (flags[index] & IN_PLAY)) | 0;
    }
    return at;
  }
}
