import { Vec3 } from "../math/vector.ts";
import type { Collider } from "../space/collider.ts";
import { Contact, Segment } from "../space/contact.ts";
import { HitFilter } from "../space/hit-filter.ts";
import { Sweep } from "../space/sweep.ts";
import type { Handle } from "../world/handle.ts";
import type { Simulation } from "../world/simulation.ts";
import type { Flyer } from "./flyer.ts";

/** How far from a face the second look passes. The game's level may well be in single precision. */
const WALL_OFFSET = 1e-6;
const LEVEL_OFFSET = 2e-4;
/** Normals that agree this well belong to one surface. */
const SAME_FACE = 0.9999;

/** The second look at a contact. */
export class SeamProbe extends Segment {}

/**
 * Where two walls lie side by side, a path that comes exactly to the seam meets the side of one as soon as the front
 * of the other. That side is buried: a path a hair farther from it meets the front first.
 */
export class Seams extends HitFilter {
  private readonly sweep: Sweep;
  private readonly probe = new SeamProbe();
  private readonly found = new Contact();
  private readonly heading = new Vec3();
  private flyer: Flyer = undefined as never;

  constructor(sim: Simulation) {
    super();
    this.sweep = sim.use(Sweep);
    this.meetsHulls = false;
    this.leavesGrazes = true;
  }

  override sift(entity: Handle, collider: Collider): Collider | undefined {
    return collider.isWall ? this.flyer.filter?.sift(entity, collider) : undefined;
  }

  /** If the flyer stands at a face that is buried, gives `contact` the one that covers it. */
  uncover(flyer: Flyer, contact: Contact): void {
    const { probe, found, heading } = this;
    const { path, sim } = flyer;
    const { normal } = contact;
    const steepness = -heading.copy(path.velocity).subtract(contact.surfaceVelocity).normalize().dot(normal);
    if (steepness <= 0) return;
    const distance = path.position.length();
    const offset = contact.kind === "level" ? LEVEL_OFFSET + 1e-6 * distance : WALL_OFFSET + 1e-14 * distance;
    // It stops short of the face itself.
    const beyond = offset * Math.min(10, 0.5 / steepness);
    const before = 20 * offset;
    probe.from.copy(path.position).addScaled(normal, offset).addScaled(heading, -before);
    probe.delta.copy(heading).scale(before + beyond);
    probe.start = path.time;
    probe.radius = probe.ownRadius = sim.store.columns.radius[path.index];
    found.fraction = 2;
    this.flyer = flyer;
    this.sweep.findFirst(probe, this, found);
    const isCover = found.fraction > 0 && found.fraction <= 1 && found.normal.dot(normal) < SAME_FACE;
    if (isCover && found.normal.dot(path.velocity) < found.normal.dot(found.surfaceVelocity)) contact.copy(found);
  }
}
