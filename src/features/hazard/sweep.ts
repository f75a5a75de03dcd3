import { applyDamage } from "../../damage/apply-damage.ts";
import { damageOf, Hit } from "../../damage/hit.ts";
import { Present } from "../../flight/present.ts";
import { Trajectory } from "../../flight/trajectory.ts";
import { draw } from "../../math/random.ts";
import type { Collider, Solids } from "../../space/collider.ts";
import { Segment } from "../../space/contact.ts";
import { ExactSweep } from "../../space/exact-sweep.ts";
import { GridSearch } from "../../space/grid-search.ts";
import { HitFilter } from "../../space/hit-filter.ts";
import { BOUNDS_MARGIN, CORNER_REACH } from "../../space/layout.ts";
import { clampTo } from "../../space/nearness.ts";
import { sourceOf, sourceOfRound } from "../../space/sides.ts";
import { Space } from "../../space/space.ts";
import { isMounted, isSilenced } from "../../world/carriers.ts";
import { CURVED, ROUND } from "../../world/flags.ts";
import type { Handle } from "../../world/handle.ts";
import { Motion } from "../../world/motion.ts";
import { Signal } from "../../world/signal.ts";
import type { Simulation } from "../../world/simulation.ts";
import type { Source } from "../../world/source.ts";
import { Task } from "../../world/timeline.ts";
import { STEP_EDGE } from "../../world/timing.ts";
import type { Moving } from "./touch.ts";
import { TouchFinder } from "./touch.ts";
import { Waits } from "./waits.ts";

interface Props {
  readonly radius: number;
  readonly halfLength: number;
  readonly damage: number;
  readonly rehitSeconds: number;
}

/** What the sweeps of all hazards share. */
class Scratch {
  readonly search = new GridSearch();
  readonly exact = new ExactSweep();
  readonly segment = new Segment();
  readonly touch = new TouchFinder();
  readonly pose = new Motion();
  readonly hit = new Hit("hazard");
  readonly path: Trajectory;

  constructor(sim: Simulation) {
    this.path = new Trajectory(sim);
  }
}

/** One hazard's pass: the hulls that it will touch, each hurt at its own instant. */
export class HazardSweep extends Task implements Moving {
  shape: Props = undefined as never;
  rides = false;

  private readonly sim: Simulation;
  private readonly scratch: Scratch;
  private readonly solids: Solids;
  private readonly waits: Waits;
  private readonly filter = new HitFilter();
  private hazard: Handle = undefined as never;
  /** A round's own columns change as it flies, so its chord through the pass is kept here. */
  private readonly flight = new Motion();
  private isRound = false;
  private end = 0;
  /** The rows that it has yet to touch, and when. */
  private readonly rows: number[] = [];
  private readonly instants: number[] = [];
  private count = 0;
  private first = 0;

  constructor(sim: Simulation) {
    super();
    this.sim = sim;
    this.scratch = sim.use(Scratch);
    this.solids = sim.use(Space).swept;
    this.waits = sim.use(Waits);
  }

  /** Returns whether it will touch anything, in which case it is on the timeline. */
  begin(hazard: Handle, props: Props): boolean {
    const { sim, filter } = this;
    const { index } = hazard;
    const { columns, flags } = sim.store;
    const start = Math.max(0, columns.since[index] - sim.time);
    this.hazard = hazard;
    this.shape = props;
    this.rides = isMounted(hazard);
    this.isRound = (flags[index] & ROUND) !== 0;
    this.rank = hazard.life;
    this.time = start;
    this.end = Math.min(sim.dt - STEP_EDGE, start + columns.remaining[index]);
    this.count = 0;
    if (this.isRound) this.keepFlight();
    filter.self = index;
    filter.source = sourceOfHazard(hazard);
    filter.ignoredTags = damageOf(hazard.sheet).ignoreTags;
    this.findTouches();
    return this.scheduleNext();
  }

  poseAt(out: Motion): void {
    const instant = out.seconds;
    if (!this.isRound) out.copy(this.sim.use(Present).at(this.hazard.index, instant));
    else {
      out.copy(this.flight).seconds = instant - this.flight.seconds;
      out.coast();
    }
  }

  run(): void {
    const { hazard, first, rows, instants } = this;
    if (!hazard.isAlive || isSilenced(hazard)) return;
    const row = rows[first];
    rows[first] = rows[--this.count];
    instants[first] = instants[this.count];

    // An earlier hit may have taken the part that it was going to touch.
    const { touch } = this.scratch;
    touch.instant = this.time;
    const collider = this.findTouch(row);
    if (collider && touch.instant === this.time) {
      this.hurt(this.solids.entityOf(row) as Handle, collider);
      touch.instant = this.time + this.shape.rehitSeconds;
      if (hazard.isAlive && this.findTouch(row)) this.keep(row);
    } else if (collider) this.keep(row);
    this.scheduleNext();
  }

  private keepFlight(): void {
    const { flight, hazard, sim } = this;
    const { path } = this.scratch;
    flight.load(sim.store.columns, hazard.index).seconds = this.time;
    if (this.end <= this.time || !(sim.store.flags[hazard.index] & CURVED)) return;
    path.load(hazard.index);
    path.time = this.time;
    path.coastTo(this.end);
    flight.velocity
      .copy(path.position)
      .subtract(flight.position)
      .scale(1 / (this.end - this.time));
  }

  private findTouches(): void {
    const { solids, shape } = this;
    const { search, exact, segment, touch, pose } = this.scratch;
    if (this.end <= this.time) return;
    pose.seconds = segment.start = this.time;
    this.poseAt(pose);
    segment.duration = this.end - this.time;
    segment.from.copy(pose.position);
    segment.delta.copy(pose.velocity).scale(segment.duration);
    const bend = this.rides ? pose.spin.length() * segment.delta.length() * segment.duration : 0;
    // The broad phase allows for square corners, which a hazard has not.
    segment.radius = (shape.radius + shape.halfLength + bend + BOUNDS_MARGIN) / CORNER_REACH;
    search.begin(solids.grid).addStretch(segment);

    const waits = this.waits.byHazard.get(this.hazard);
    for (let at = 0; at < search.count; at++) {
      const row = search.rows[at];
      let leg = 0;
      const legs = solids.legCount(row);
      while (leg < legs && !solids.crossesBounds(row, leg, segment, exact)) leg++;
      if (leg === legs) continue;
      const ready = (waits?.get(solids.entityOf(row) as Handle) ?? 0) - this.sim.time;
      touch.instant = Math.max(this.time + segment.duration * exact.near, ready);
      if (this.findTouch(row)) this.keep(row);
    }
  }

  /** Looks from `touch.instant` on, and returns the row's collider if it finds a touch. */
  private findTouch(row: number): Collider | undefined {
    const { touch } = this.scratch;
    touch.until = this.end;
    const collider = touch.instant < this.end ? this.solids.sift(row, this.filter) : undefined;
    return collider && !collider.isWall && touch.find(this, this.solids, row, collider) ? collider : undefined;
  }

  private keep(row: number): void {
    this.rows[this.count] = row;
    this.instants[this.count++] = this.scratch.touch.instant;
  }

  /** Of touches at one instant, the older target comes first. */
  private scheduleNext(): boolean {
    const { instants, count } = this;
    if (count === 0) return false;
    let first = 0;
    for (let at = 1; at < count; at++) {
      if (instants[at] < instants[first] || (instants[at] === instants[first] && this.lifeAt(at) < this.lifeAt(first)))
        first = at;
    }
    this.first = first;
    this.time = instants[first];
    this.sim.timeline.schedule(this);
    return true;
  }

  private lifeAt(at: number): number {
    return (this.solids.entityOf(this.rows[at]) as Handle).life;
  }

  private hurt(target: Handle, { shapes }: Collider): void {
    const { sim, hazard, shape } = this;
    const { hit, touch } = this.scratch;
    const time = sim.time + this.time;
    this.waits.set(hazard, target, time + shape.rehitSeconds);
    // Touches of one target are a wait apart, so the count of waits so far tells them from each other.
    hit.dealtBy(sim, hazard.index).seed = draw(hit.seed, Math.floor(time / shape.rehitSeconds + 0.381966));
    hit.source = this.filter.source;
    hit.round = this.isRound ? hazard.index : -1;
    hit.target = target;
    hit.part = touch.part;
    hit.amount = shape.damage;
    clampTo(shapes[touch.part], touch.other, hit.point.copy(touch.point));
    if (hit.direction.copy(hit.point).subtract(touch.own.position).length() < 1e-9) {
      hit.direction.copy(touch.other.position).subtract(touch.own.position);
    }
    this.sim.use(HazardTouches).emit(hazard, hit);
    applyDamage(hit);
  }
}

/** One that was launched belongs to its launcher, and any other to its carrier. */
function sourceOfHazard(hazard: Handle): Source {
  const { sim, index, source } = hazard;
  return source.ownerId === "" || isMounted(hazard) ? sourceOf(hazard) : sourceOfRound(sim, index);
}

/** Tells a report which hazard is behind a hit that is about to land. Events name only the launcher of one that was fired. */
export class HazardTouches extends Signal<Handle, Hit> {}
