import { MeshPrimitiveComponent } from "../looks/mesh-primitive.ts";
import { RenderableComponent } from "../looks/renderable.ts";
import { Vec3 } from "../math/vector.ts";
import { PLAYER } from "../space/sides.ts";
import type { Definition } from "../world/definition.ts";
import { IN_PLAY, KINEMATIC, TRACER } from "../world/flags.ts";
import { LifetimeComponent } from "../world/lifetime.ts";
import { Motion } from "../world/motion.ts";
import type { Pool } from "../world/pool.ts";
import { Transform6DOFComponent, Velocity6DOFComponent } from "../world/pose.ts";
import type { Sheet } from "../world/sheet.ts";
import type { Simulation } from "../world/simulation.ts";
import type { Source } from "../world/source.ts";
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

/** Where the ship that fired some tracers ends a pass. One whose tracers are spared faces no way. */
class Nose {
  source: Source | undefined = undefined;
  pass = -1;
  readonly position = new Vec3();
  readonly forward = new Vec3();
}

/** Ends the player's tracers once they are behind the ship, so that a looping player never meets the old stream. */
export class TracerCull {
  private readonly sim: Simulation;
  private readonly ship = new Motion();
  private readonly noses = new WeakMap<Source, Nose>();
  /** By the low bits of the owner's life, since a map is slow to ask for every round. */
  private readonly recent: (Nose | undefined)[] = Array.from({ length: 256 });

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  run({ blocks }: Pool): void {
    const { sim } = this;
    const { columns, flags, sheets, sources } = sim.store;
    const { x, y, z, ownerLife } = columns;
    let sheet: Sheet | undefined;
    let isCulled = false;
    for (let at = 0; at < blocks.length; at++) {
      const { start, end, inPlay } = blocks[at];
      for (let index = start; inPlay > 0 && index < end; index++) {
        if ((flags[index] & (IN_PLAY | TRACER)) !== (IN_PLAY | TRACER)) continue;
        if (sheets[index] !== sheet) isCulled = sheets[index].derive(cullOf, sim).isCulled;
        sheet = sheets[index];
        if (!isCulled) continue;
        const key = ownerLife[index] & 255;
        let nose = this.recent[key];
        if (nose?.source !== sources[index] || nose.pass !== sim.passes)
          nose = this.recent[key] = this.noseOf(sources[index]);
        const { position, forward } = nose;
        const ahead =
          (x[index] - position.x) * forward.x +
          (y[index] - position.y) * forward.y +
          (z[index] - position.z) * forward.z;
        if (ahead < -1e-6) sim.entities.remove(index, "culled");
      }
    }
  }

  private noseOf(source: Source): Nose {
    const nose = this.noses.get(source);
    return nose?.pass === this.sim.passes ? nose : this.locate(source, nose);
  }

  private locate(source: Source, known: Nose | undefined): Nose {
    const { sim } = this;
    const nose = known ?? new Nose();
    if (known === undefined) this.noses.set(source, nose);
    nose.source = source;
    nose.pass = sim.passes;
    const owner = sim.entities.find(source.ownerId);
    if (!owner?.active || !owner.hasTag(PLAYER) || owner.sheet.traits & KINEMATIC) nose.forward.set(0, 0, 0);
    else {
      nose.position.copy(this.ship.load(sim.store.columns, owner.index).position);
      this.ship.forward(nose.forward);
    }
    return nose;
  }
}
