import { flightModelOf } from "../flight/model.ts";
import { Vec3 } from "../math/vector.ts";
import { PLAYER } from "../space/sides.ts";
import { Motion } from "../world/motion.ts";
import type { Simulation } from "../world/simulation.ts";
import { RoundBehaviours } from "./behaviour.ts";
import { SpaceShooterBulletComponent } from "./space-shooter-bullet.ts";

/** Ends the player's tracers once they are behind the ship, so that a looping player never meets the old stream. */
export class TracerCull {
  private readonly sim: Simulation;
  private readonly ship = new Motion();
  private readonly forward = new Vec3();

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  check(index: number): void {
    const { sim } = this;
    const { columns, sheets, sources } = sim.store;
    const sheet = sheets[index];
    if (
      !sheet.find(SpaceShooterBulletComponent)?.cullBehindPlayer ||
      RoundBehaviours.of(sheet).some(({ afterContact }) => afterContact?.name === "announceBounce")
    )
      return;
    if (!sheet.derive(flightModelOf, sim).isStraight) return;
    const owner = sim.entities.find(sources[index].ownerId);
    if (!owner?.active || !owner.hasTag(PLAYER)) return;
    const { position } = this.ship.load(columns, owner.index);
    const { x, y, z } = this.ship.forward(this.forward);
    const ahead =
      (columns.x[index] - position.x) * x + (columns.y[index] - position.y) * y + (columns.z[index] - position.z) * z;
    if (ahead >= -1e-6) return;

    sim.entities.remove(index, "culled");
  }
}
