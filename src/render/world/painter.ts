import { IN_PLAY } from "../../world/flags.ts";
import type { Pool } from "../../world/pool.ts";
import type { Simulation } from "../../world/simulation.ts";
import type { Canvas } from "../drawing/canvas.ts";
import { multiply, newMatrix } from "../drawing/matrix.ts";
import { Style } from "../drawing/sprite-shader.ts";
import { SPRITE_STRIDE } from "../drawing/sprites.ts";
import type { Streak } from "../drawing/tracers.ts";
import { Beams } from "./beams.ts";
import { Bore } from "./bore.ts";
import type { Effects } from "./effects.ts";
import type { Moment } from "./moment.ts";
import type { Outfit, Wardrobe } from "./wardrobe.ts";

const HIT_FLASH_SECONDS = 0.14;

/** Turns the entities in play into instances. */
export class Painter {
  private readonly placed = newMatrix();
  private readonly tint = new Float64Array(4);
  private readonly beams: Beams;

  constructor(
    private readonly sim: Simulation,
    private readonly canvas: Canvas,
    private readonly wardrobe: Wardrobe,
    private readonly moment: Moment,
    private readonly effects: Effects | undefined,
  ) {
    this.beams = new Beams(canvas.sprites, moment, new Bore(sim, moment));
  }

  paintPool(pool: Pool): void {
    if (pool.inPlay === 0) return;
    const { sim } = this;
    const oldest = sim.store.sheets[pool.nextOldest()];
    const outfit = this.wardrobe.outfitOf(oldest);
    const isUniform = sim.pools.commonSheet(pool) !== undefined;
    if (isUniform && outfit.figure.streak && outfit.fade === undefined) {
      this.canvas.nextTracers().copy(sim, pool, outfit.figure.streak, this.moment);
      if (outfit.isMissile) for (const { start, end } of pool.blocks) this.effects?.trail(start, end);
      return;
    }
    for (let block = 0; block < pool.blocks.length; block++) {
      const { start, end, inPlay } = pool.blocks[block];
      if (inPlay > 0) this.paint(start, end);
    }
  }

  /** Paints those in play among some indexes, a run with one sheet at a time. */
  paint(first: number, end: number): void {
    const { flags, sheets } = this.sim.store;
    let index = first;
    while (index < end) {
      if (flags[index] & IN_PLAY) {
        const outfit = this.wardrobe.outfitOf(sheets[index]);
        const { streak } = outfit.figure;
        const start = index;
        index = streak ? this.paintStreaks(index, end, outfit, streak) : this.paintSolids(index, end, outfit);
        if (outfit.isMissile) this.effects?.trail(start, index);
      } else index++;
    }
  }

  /** For rounds that differ or fade, what `Tracers` leaves to its shader. Returns the index at which the sheet changed. */
  private paintStreaks(
    first: number,
    end: number,
    { fade }: Outfit,
    { radius, seconds, color, opacity }: Streak,
  ): number {
    const { moment } = this;
    const { now } = moment;
    const { sprites, origin } = this.canvas;
    const { time, store } = this.sim;
    const { flags, sheets } = store;
    const { x, y, z, vx, vy, vz, since } = store.columns;
    const sheet = sheets[first];
    const originX = origin[0];
    const originY = origin[1];
    const originZ = origin[2];
    let at = sprites.reserve(end - first);
    const { data } = sprites;
    let index = first;
    for (; index < end; index++) {
      if (!(flags[index] & IN_PLAY)) continue;
      if (sheets[index] !== sheet) break;
      // Neither end goes back past the muzzle, or through the wall of the last bounce.
      const age = now - since[index];
      const back = age > 0 ? time - now : time - since[index];
      const tail = age > seconds ? -seconds : age > 0 ? -age : 0;
      const speedX = vx[index];
      const speedY = vy[index];
      const speedZ = vz[index];
      data[at] = x[index] - speedX * back - originX;
      data[at + 1] = y[index] - speedY * back - originY;
      data[at + 2] = z[index] - speedZ * back - originZ;
      data[at + 3] = radius;
      data[at + 4] = speedX * tail;
      data[at + 5] = speedY * tail;
      data[at + 6] = speedZ * tail;
      data[at + 7] = color;
      data[at + 8] = opacity;
      data[at + 9] = Style.glow;
      if (fade !== undefined) {
        moment.measureFade(index, fade);
        data[at + 8] *= moment.fade;
      }
      at += SPRITE_STRIDE;
    }
    sprites.count = at / SPRITE_STRIDE;
    return index;
  }

  private paintSolids(first: number, end: number, outfit: Outfit): number {
    const { flags, sheets } = this.sim.store;
    // A hull that the game draws itself still has its flash and its shield drawn here.
    const isAdorned = this.effects !== undefined && (outfit.gun !== undefined || outfit.shieldReach > 0);
    const isSeen = outfit.figure.members.length > 0 || outfit.beam !== undefined || isAdorned;
    let index = first;
    for (; index < end; index++) {
      if (!(flags[index] & IN_PLAY)) continue;
      if (sheets[index] !== sheets[first]) break;
      if (!isSeen) continue;
      this.moment.visit(index);
      this.moment.measureFade(index, outfit.fade);
      this.paintMembers(outfit);
      this.beams.draw(outfit);
      this.effects?.adorn(outfit);
    }
    return index;
  }

  private paintMembers({ figure, parts, struckAt, struckPart }: Outfit): void {
    const { moment, placed, tint } = this;
    const sinceStruck = moment.now - struckAt;
    const flash = sinceStruck >= 0 && sinceStruck < HIT_FLASH_SECONDS ? 1 - sinceStruck / HIT_FLASH_SECONDS : 0;
    tint[3] = figure.tint[3] * moment.fade;
    const translucent = figure.tint[3] < 1 || moment.fade < 1;
    for (let at = 0; at < figure.members.length; at++) {
      const { piece, matrix, mirrored, isUnmoved, part } = figure.members[at];
      if (part >= 0 && parts?.hp[part] === 0) continue;
      const glare = part < 0 || part === struckPart ? 1.2 * flash : 0;
      for (let channel = 0; channel < 3; channel++) tint[channel] = figure.tint[channel] + glare;
      if (!isUnmoved) multiply(placed, moment.matrix, matrix);
      piece.solids(translucent, mirrored).add(isUnmoved ? moment.matrix : placed, tint);
    }
  }
}
