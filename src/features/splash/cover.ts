import { Vec3 } from "../../math/vector.ts";
import type { Collider } from "../../space/collider.ts";
import type { Contact } from "../../space/contact.ts";
import type { HitFilter } from "../../space/hit-filter.ts";
import { LineOfSight } from "../../space/line-of-sight.ts";
import type { Neighbour } from "../../space/nearby.ts";
import { clampTo } from "../../space/nearness.ts";
import type { Simulation } from "../../world/simulation.ts";

/** A round may rest a hair above the level, which has no thickness, so only a finer skin than that is safe. */
const ROUND_SKIN = 1e-5;
/** Clear of a surface, even one that the game keeps in single precision. */
const CLEARANCE = 1e-3;

/** Moves a point, at which a round met a wall or the level, to the open side of that. */
export function liftClear(point: Vec3, { kind, normal }: Contact, room = 0): Vec3 {
  return kind === "wall" || kind === "level" ? point.addScaled(normal, CLEARANCE + room) : point;
}

/** Says which parts walls and the level hide from a point. */
export class Cover {
  readonly eye = new Vec3();
  private readonly sight: LineOfSight;
  private readonly point = new Vec3();

  /** A round's centre is known to be on the open side of all that it touches. */
  constructor(sim: Simulation, isAtRound: boolean) {
    this.sight = new LineOfSight(sim);
    if (isAtRound) this.sight.ownSkin = ROUND_SKIN;
  }

  /** Whether both the part's nearest point and its centre are out of sight. */
  hides({ entity, collider, pose }: Neighbour, part: number, viewer: HitFilter): boolean {
    const { eye, point, sight } = this;
    const shape = (collider as Collider).shapes[part];
    if (sight.isClear(eye, clampTo(shape, pose, point.copy(eye)), viewer, entity)) return false;
    return !sight.isClear(eye, pose.orientation.rotate(point.copy(shape.center)).add(pose.position), viewer, entity);
  }
}
