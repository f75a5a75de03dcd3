import { IN_PLAY } from "../../world/flags.ts";
import type { Simulation } from "../../world/simulation.ts";
import type { Sprites } from "../drawing/sprites.ts";
import { Particles, Source } from "../effects/particles.ts";
import { RECIPES } from "../effects/recipes.ts";
import type { Moment } from "./moment.ts";

const PUFFS_A_SECOND = 90;
/** A missile turns, so its velocity says little of where it was longer ago than this. */
const LONGEST_GAP = 0.1;

/** Smoke behind homing rounds. It has particles of its own, so that a salvo never crowds out an explosion. */
export class Trails {
  readonly particles = new Particles();
  private readonly source = new Source();
  private laidUntil = 0.5;

  constructor(
    private readonly sim: Simulation,
    private readonly moment: Moment,
  ) {
    this.laidUntil = sim.time;
    this.source.size = 1;
  }

  /** Puffs fall at fixed instants, so a trail is as thick at any frame rate. */
  lay(first: number, end: number): void {
    const { particles, source } = this;
    const { now } = this.moment;
    const { time, store } = this.sim;
    const { x, y, z, vx, vy, vz, since } = store.columns;
    for (let index = first; index < end && particles.hasRoomFor(RECIPES.exhaust); index++) {
      if (!(store.flags[index] & IN_PLAY)) continue;
      const from = Math.max(this.laidUntil, now - LONGEST_GAP, since[index]);
      for (let puff = Math.floor(from * PUFFS_A_SECOND) + 1; puff <= now * PUFFS_A_SECOND; puff++) {
        source.time = puff / PUFFS_A_SECOND;
        source.place[0] = x[index] - vx[index] * (time - source.time);
        source.place[1] = y[index] - vy[index] * (time - source.time);
        source.place[2] = z[index] - vz[index] * (time - source.time);
        particles.emit(RECIPES.exhaust, source);
      }
    }
  }

  draw(sprites: Sprites): void {
    this.laidUntil = this.moment.now;
    this.particles.draw(sprites, this.moment);
  }
}
