import { launcherOf } from "../../launchers/launcher.ts";
import { Shot } from "../../launchers/shot.ts";
import { Vec3 } from "../../math/vector.ts";
import { carrierOf } from "../../world/carriers.ts";
import type { Definition } from "../../world/definition.ts";
import { KINEMATIC } from "../../world/flags.ts";
import { Motion } from "../../world/motion.ts";
import type { Simulation } from "../../world/simulation.ts";
import type { Moment } from "./moment.ts";

const NOSE = new Vec3().set(0, 0, 1);

/** Where the shots of the entity being visited leave and point. Recoil or a Turret may turn that away from its nose. */
export class Bore {
  readonly muzzle = new Float64Array(3);
  readonly direction = new Float64Array(3);
  private readonly shot: Shot;
  private readonly stance = new Motion();
  private readonly vector = new Vec3();
  private isGames = false;

  constructor(
    private readonly sim: Simulation,
    private readonly moment: Moment,
  ) {
    this.shot = new Shot(sim);
  }

  aim(launcher: Definition): this {
    const { sim, shot, muzzle, moment, vector } = this;
    const entity = sim.entities.handle(moment.index);
    shot.instant = sim.instant;
    shot.aimAsFired(launcherOf(entity, launcher));
    this.isGames = (carrierOf(entity).sheet.traits & KINEMATIC) !== 0;
    this.stance.load(sim.store.columns, moment.index);
    shot.orientation.rotate(vector.copy(NOSE));
    this.bringBack(this.direction);
    vector.copy(shot.muzzle).subtract(shot.breech);
    this.bringBack(muzzle);
    for (let axis = 0; axis < 3; axis++) muzzle[axis] += moment.pose[axis];
    return this;
  }

  /** Writes `vector` as it was at the instant being drawn. The game's own aim is not swept, so that stays as it is. */
  private bringBack(out: Float64Array): void {
    const { matrix } = this.moment;
    const { x, y, z } = this.isGames ? this.vector : this.stance.orientation.unrotate(this.vector);
    out[0] = x;
    out[1] = y;
    out[2] = z;
    if (this.isGames) return;
    for (let row = 0; row < 3; row++) out[row] = matrix[row] * x + matrix[4 + row] * y + matrix[8 + row] * z;
  }
}
