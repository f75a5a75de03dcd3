import type { Spot } from "./graveyard.ts";

export interface Drop extends Spot {
  /** A magnet draws in every gem on the map. */
  readonly kind: "gem" | "heart" | "magnet";
  worth: number;
  /** Above 0 once it flies to the hero. */
  speed: number;
}

/** Past this many, each new drop takes the place and the worth of the oldest gem. */
const MOST_DROPS = 500;
const PULL = 900;

/** What the fallen leave on the ground. */
export class Loot {
  readonly drops: Drop[] = [];

  drop(kind: Drop["kind"], { x, z }: Spot, worth = 0): void {
    const { drops } = this;
    if (drops.length >= MOST_DROPS) {
      const oldest = drops.findIndex((drop) => drop.kind === "gem" && drop.speed === 0);
      worth += drops.splice(Math.max(0, oldest), 1)[0].worth;
    }
    drops.push({ kind, x, z, worth, speed: 0 });
  }

  /** Draws in all within `reach`, and gives `collect` each that arrives. */
  gather(hero: Spot, reach: number, dt: number, collect: (drop: Drop) => void): void {
    const { drops } = this;
    for (let at = drops.length - 1; at >= 0; at--) {
      const drop = drops[at];
      const range = Math.sqrt((hero.x - drop.x) ** 2 + (hero.z - drop.z) ** 2);
      if (drop.speed === 0 && range > reach) continue;
      drop.speed += PULL * dt;
      if (range > drop.speed * dt + 8) {
        drop.x += ((hero.x - drop.x) * drop.speed * dt) / range;
        drop.z += ((hero.z - drop.z) * drop.speed * dt) / range;
        continue;
      }
      drops.splice(at, 1);
      if (drop.kind === "magnet") for (const other of drops) if (other.kind === "gem") other.speed ||= 1;
      collect(drop);
    }
  }
}
