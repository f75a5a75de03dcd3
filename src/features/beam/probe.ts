import { damageOf } from "../../damage/hit.ts";
import type { Launcher } from "../../launchers/launcher.ts";
import { Shot } from "../../launchers/shot.ts";
import { clamp } from "../../math/elementary.ts";
import type { Solids } from "../../space/collider.ts";
import { Contact, Segment } from "../../space/contact.ts";
import { GridSearch } from "../../space/grid-search.ts";
import { History } from "../../space/history.ts";
import { HitFilter } from "../../space/hit-filter.ts";
import { FOOTPRINT_LENGTH } from "../../space/layout.ts";
import { sourceOf } from "../../space/sides.ts";
import { Space } from "../../space/space.ts";
import { Sweep } from "../../space/sweep.ts";
import { Motion } from "../../world/motion.ts";
import type { Simulation } from "../../world/simulation.ts";
import type { BeamProps } from "./props.ts";

/** The most that a target may move across a beam between two looks. */
const RESOLUTION = 0.05;
const MOST_LOOKS = 512;
/** How closely the instant is found at which a beam passes from one thing to another. */
export const FINEST_SECONDS = 1e-7;

/** Finds what a beam rests on at any instant of the pass. */
export class BeamProbe {
  readonly ray = new Segment();
  /** What the last look met. */
  readonly contact = new Contact();
  /** For `look`; `findChange` moves it on. */
  instant = 0;
  readonly filter = new HitFilter();
  readonly shot: Shot;

  private readonly sim: Simulation;
  private readonly search = new GridSearch();
  private readonly other = new Motion();
  private launcher: Launcher<BeamProps> = undefined as never;

  constructor(sim: Simulation) {
    this.sim = sim;
    this.shot = new Shot(sim);
  }

  takeUp(launcher: Launcher<BeamProps>): this {
    const { filter, sim } = this;
    const { entity, record } = launcher;
    this.launcher = launcher;
    this.instant = sim.instant;
    filter.source = sourceOf(entity);
    filter.ignoredTags = damageOf(entity.sheet).ignoreTags;
    filter.latency = Math.min(record.latency, sim.use(History).seconds);
    return this;
  }

  aim(): Motion {
    const { shot, ray, launcher } = this;
    shot.instant = ray.start = this.instant;
    shot.aimAsFired(launcher);
    ray.from.copy(shot.muzzle);
    ray.delta.copy(shot.velocity).normalize().scale(launcher.record.range);
    return shot.pose;
  }

  look(): Contact {
    const { contact } = this;
    this.aim();
    contact.fraction = 2;
    contact.kind = "other";
    contact.entity = undefined;
    this.sim.use(Sweep).findFirst(this.ray, this.filter, contact);
    return contact;
  }

  /** Moves `instant` on to when the beam first leaves what it rests on, or else to `end`, and looks there last. */
  findChange(resting: Contact, end: number): void {
    let same = this.instant;
    const stride = this.sim.dt / this.looksNeeded();
    this.instant = Math.min(end, same + stride);
    while (this.restsOn(resting)) {
      if (this.instant === end) return;
      same = this.instant;
      this.instant = end - same < 1.001 * stride ? end : same + stride;
    }
    let other = this.instant;
    while (other - same > FINEST_SECONDS) {
      this.instant = (same + other) / 2;
      if (this.restsOn(resting)) same = this.instant;
      else other = this.instant;
    }
    this.instant = other;
    this.look();
  }

  private restsOn(resting: Contact): boolean {
    const { kind, entity, part } = this.look();
    return resting.kind === "hull"
      ? kind === "hull" && entity === resting.entity && part === resting.part
      : kind !== "hull";
  }

  /** How many looks over the pass let nothing slip across the beam unseen. */
  private looksNeeded(): number {
    const { sim, filter } = this;
    const space = sim.use(Space);
    let fastest = this.fastestAcross(space.seenWith(0), space.instant);
    if (filter.latency > 0)
      fastest = Math.max(fastest, this.fastestAcross(space.seenWith(filter.latency), space.instant));
    return clamp(Math.ceil((fastest * sim.dt) / RESOLUTION), 1, MOST_LOOKS);
  }

  private fastestAcross(solids: Solids, instant: number): number {
    const { other, ray, filter } = this;
    const { dt } = this.sim;
    const { from, delta } = ray;
    const own = this.aim();
    ray.radius = (own.velocity.length() + own.spin.length() * delta.length()) * dt;
    const search = this.search.begin(solids.grid);
    search.addStretch(ray);

    let fastest = 0;
    for (let at = 0; at < search.count; at++) {
      const row = search.rows[at];
      // The search may find more than it must, and the result may not depend on that.
      if (!this.comesNear(solids, row)) continue;
      other.seconds = instant;
      const collider = solids.poseOf(row, other) ? solids.sift(row, filter) : undefined;
      if (collider === undefined) continue;
      const { position, velocity, spin } = other;
      const distance = position.distanceTo(from);
      const speed =
        velocity.distanceTo(own.velocity) +
        own.spin.length() * (distance + collider.reach) +
        spin.length() * collider.reach;
      fastest = Math.max(fastest, speed);
    }
    ray.radius = 0;
    return fastest;
  }

  /** Whether a row's bounds, moving through the whole pass, come within the ray's radius of it. */
  private comesNear(solids: Solids, row: number): boolean {
    const { footprints } = solids.grid;
    const { from, delta, radius } = this.ray;
    const at = row * FOOTPRINT_LENGTH;
    const offset = this.other.position;
    const weight = Number.isFinite(footprints[at + 4]) ? 1 : 0;
    offset.x = footprints[at] - from.x;
    offset.y = weight * (footprints[at + 1] - from.y);
    offset.z = footprints[at + 2] - from.z;
    const squared = delta.x * delta.x + weight * delta.y * delta.y + delta.z * delta.z;
    offset.addScaled(delta, -clamp(offset.dot(delta) / squared || 0, 0, 1)).y *= weight;
    return offset.length() <= footprints[at + 3] + radius;
  }
}
