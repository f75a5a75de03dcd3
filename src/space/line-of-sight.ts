import type { Vec3 } from "../math/vector.ts";
import type { Handle } from "../world/handle.ts";
import type { Simulation } from "../world/simulation.ts";
import { Contact, Segment } from "./contact.ts";
import { HitFilter } from "./hit-filter.ts";
import { Sweep } from "./sweep.ts";

/** A wall that is touched this near to either end of a line, such as the floor under a target, hides nothing. */
const SKIN = 1e-3;

/** Says whether a wall or the level lies between two points, at the present instant. */
export class LineOfSight {
  /** The skin at the viewer's end. */
  ownSkin = SKIN;
  private readonly sim: Simulation;
  private readonly segment = new Segment();
  private readonly contact = new Contact();
  private readonly walls: HitFilter = Object.assign(new HitFilter(), { meetsHulls: false });

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  /** The walls of whoever looks, and of the entity that is looked at, do not count. A radius asks for a ball. */
  isClear(from: Vec3, to: Vec3, viewer: HitFilter, target?: Handle, radius = 0, walls = this.walls): boolean {
    const { segment, contact, sim } = this;
    const length = segment.delta.copy(to).subtract(from).length();
    if (length <= 2 * SKIN) return true;
    segment.from.copy(from).addScaled(segment.delta, this.ownSkin / length);
    segment.delta.scale(1 - (this.ownSkin + SKIN) / length);
    segment.start = sim.instant;
    segment.radius = segment.ownRadius = radius;
    walls.leavesGrazes = radius > 0;
    walls.leavesFreely = viewer.leavesFreely;
    walls.source = viewer.source;
    walls.isQuery = viewer.isQuery;
    walls.self = target?.index ?? -1;
    contact.fraction = 2;
    sim.use(Sweep).findFirst(segment, walls, contact);
    return contact.fraction > 1;
  }
}
