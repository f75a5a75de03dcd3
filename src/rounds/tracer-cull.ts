import { MeshPrimitiveComponent } from "../looks/mesh-primitive.ts";
import { RenderableComponent } from "../looks/renderable.ts";
import { Vec3 } from "../math/vector.ts";
import { PLAYER } from "../space/sides.ts";
import type { Definition } from "../world/definition.ts";
import { KINEMATIC } from "../world/flags.ts";
import { LifetimeComponent } from "../world/lifetime.ts";
import { Motion } from "../world/motion.ts";
import { Transform6DOFComponent, Velocity6DOFComponent } from "../world/pose.ts";
import type { Sheet } from "../world/sheet.ts";
import type { Simulation } from "../world/simulation.ts";
import { SpaceShooterBulletComponent } from "./space-shooter-bullet.ts";

const PLAIN: readonly Definition[] = [
  Transform6DOFComponent,
  Velocity6DOFComponent,
  SpaceShooterBulletComponent,
  LifetimeComponent,
  RenderableComponent,
  MeshPrimitiveComponent,
];

/** A round that has more than a life and a look may matter still. */
function cullOf(sheet: Sheet): { isCulled: boolean } {
  const isPlain = sheet.archetype.definitions.every((definition) => PLAIN.includes(definition));
  return { isCulled: isPlain && sheet.find(SpaceShooterBulletComponent)?.cullBehindPlayer === true };
}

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
    if (!sheet.derive(cullOf, sim).isCulled) return;
    const owner = sim.entities.find(sources[index].ownerId);
    if (!owner?.active || !owner.hasTag(PLAYER) || owner.sheet.traits & KINEMATIC) return;
    const { position } = this.ship.load(columns, owner.index);
    const { x, y, z } = this.ship.forward(this.forward);
    const ahead =
      (columns.x[index] - position.x) * x + (columns.y[index] - position.y) * y + (columns.z[index] - position.z) * z;
    if (ahead >= -1e-6) return;

    sim.entities.remove(index, "culled");
  }
}
