// The two ways in which a search sees the present: where things stand, or as they move through the pass.

import { clamp } from "../math/elementary.ts";
import { loadPose } from "../world/carriers.ts";
import { MOUNTED } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import { Motion } from "../world/motion.ts";
import type { Simulation } from "../world/simulation.ts";
import type { Collider, Solids } from "./collider.ts";
import type { Segment } from "./contact.ts";
import type { ExactSweep } from "./exact-sweep.ts";
import type { Grid } from "./grid.ts";
import { History } from "./history.ts";
import type { HitFilter } from "./hit-filter.ts";
import { CHORD_LENGTH, LEG_END, LEG_HEIGHT_WEIGHT, LEG_LENGTH, LEG_REACH, LEG_START, LEG_VELOCITY } from "./layout.ts";
import { Targets } from "./targets.ts";

abstract class PresentSolids {
  readonly grid: Grid;
  protected readonly sim: Simulation;
  protected readonly targets: Targets;
  protected readonly leg = new Float64Array(LEG_LENGTH);

  constructor(sim: Simulation) {
    this.sim = sim;
    this.targets = sim.use(Targets);
    this.grid = this.targets.grid;
  }

  entityOf(row: number): Handle {
    return this.targets.entities[row];
  }

  idOf(row: number): string {
    return this.targets.entities[row].id;
  }

  sift(row: number, filter: HitFilter): Collider | undefined {
    const collider = this.targets.colliders[row];
    const isMetHere = collider.isWall || (filter.meetsHulls && filter.latency === 0);
    return isMetHere ? filter.sift(this.targets.entities[row], collider) : undefined;
  }
}

class StandingSolids extends PresentSolids implements Solids {
  private readonly pose = new Motion();

  legCount(row: number): number {
    return this.targets.indexes[row] < 0 ? 0 : 1;
  }

  crossesBounds(row: number, _leg: number, segment: Segment, exact: ExactSweep): boolean {
    const { leg } = this;
    const { position } = loadPose(this.targets.entities[row], this.pose);
    const { reach, isEndless } = this.targets.colliders[row];
    leg[0] = position.x;
    leg[1] = position.y;
    leg[2] = position.z;
    leg[LEG_START] = Number.NEGATIVE_INFINITY;
    leg[LEG_END] = Number.POSITIVE_INFINITY;
    leg[LEG_REACH] = isEndless ? Number.POSITIVE_INFINITY : reach;
    leg[LEG_HEIGHT_WEIGHT] = 1;
    return exact.crossesBounds(segment, leg, 0);
  }

  turnOf(row: number, out: Motion): Motion {
    loadPose(this.targets.entities[row], out).spin.set(0, 0, 0);
    return out;
  }

  poseOf(row: number, out: Motion): boolean {
    if (this.targets.indexes[row] < 0) return false;
    const index = this.targets.indexes[row];
    if (this.sim.store.flags[index] & MOUNTED) loadPose(this.targets.entities[row], out);
    else out.load(this.sim.store.columns, index);
    return true;
  }
}

class SweptSolids extends PresentSolids implements Solids {
  legCount(row: number): number {
    if (this.targets.indexes[row] < 0) return 0;
    const trail = this.trailOf(row);
    return trail === undefined ? 1 : trail.length / CHORD_LENGTH;
  }

  crossesBounds(row: number, leg: number, segment: Segment, exact: ExactSweep): boolean {
    const trail = this.trailOf(row);
    if (trail === undefined) return exact.crossesBounds(segment, this.targets.legs, row * LEG_LENGTH);
    return exact.crossesBounds(segment, this.chordOf(row, trail, leg), 0);
  }

  turnOf(row: number, out: Motion): Motion {
    out.load(this.sim.store.columns, this.targets.indexes[row]).seconds = this.sim.dt;
    return out;
  }

  poseOf(row: number, out: Motion): boolean {
    const instant = out.seconds;
    let { legs } = this.targets;
    let at = row * LEG_LENGTH;
    if (this.targets.indexes[row] < 0 || instant < legs[at + LEG_START] || instant > legs[at + LEG_END] + 1e-12)
      return false;
    const trail = this.trailOf(row);
    if (trail !== undefined) {
      let leg = 0;
      while (instant > trail[leg * CHORD_LENGTH + LEG_END] && (leg + 1) * CHORD_LENGTH < trail.length) leg++;
      legs = this.chordOf(row, trail, leg);
      at = 0;
    }
    const { position, velocity } = this.turnOf(row, out);
    velocity.x = legs[at + LEG_VELOCITY];
    velocity.y = legs[at + LEG_VELOCITY + 1];
    velocity.z = legs[at + LEG_VELOCITY + 2];
    position.x = legs[at] + velocity.x * instant;
    position.y = legs[at + 1] + velocity.y * instant;
    position.z = legs[at + 2] + velocity.z * instant;
    out.seconds = instant - this.sim.dt;
    out.coastOrientation();
    return true;
  }

  private trailOf(row: number): readonly number[] | undefined {
    const { trails, entities } = this.targets;
    const trail = trails.size > 0 ? trails.get(entities[row]) : undefined;
    return trail?.length ? trail : undefined;
  }

  private chordOf(row: number, trail: readonly number[], nth: number): Float64Array<ArrayBuffer> {
    const { leg } = this;
    for (let member = 0; member < LEG_LENGTH; member++) {
      leg[member] =
        member < CHORD_LENGTH ? trail[nth * CHORD_LENGTH + member] : this.targets.legs[row * LEG_LENGTH + member];
    }
    return leg;
  }
}

/** The one spatial index. */
export class Space {
  /** The instant, in its own frame, of what `seenWith` last gave. */
  instant = 0;
  private readonly sim: Simulation;
  private readonly targets: Targets;
  private readonly standing: Solids;
  /** The motion through the pass. It holds once the targets are swept. */
  readonly swept: Solids;

  constructor(sim: Simulation) {
    this.sim = sim;
    this.targets = sim.use(Targets);
    this.standing = new StandingSolids(sim);
    this.swept = new SweptSolids(sim);
  }

  /** While hits are being settled, solids move through the pass. At any other time they stand as they were last posed. */
  get present(): Solids {
    if (this.targets.isSweeping) return this.swept;
    this.targets.place();
    return this.standing;
  }

  /** The hulls of some seconds before the present instant, or with 0 all that is solid now. */
  seenWith(latency: number): Solids {
    const { sim } = this;
    const time = sim.time + sim.instant - latency;
    const history = sim.use(History);
    const frame = latency > 0 ? history.frames.at(history.placeOf(time)) : undefined;
    this.instant = frame ? clamp(time - frame.start, 0, frame.length) : sim.instant;
    return frame?.indexed() ?? this.present;
  }
}
