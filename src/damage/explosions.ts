import type { Simulation } from "../world/simulation.ts";

/** Where Splash puts what `world.explode` does, so that the core carries no blasts. */
export class Explosions {
  explode: (options: unknown) => void;

  constructor(sim: Simulation) {
    this.explode = () => {
      throw new Error(`world.explode needs Splash${sim.registry.suggest("Splash")}.`);
    };
  }
}
