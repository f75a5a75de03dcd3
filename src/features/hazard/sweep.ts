import { applyDamage } from "../../damage/apply-damage.ts";
import { damageOf, Hit } from "../../damage/hit.ts";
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
import { isMounted, isSilenced, silentFrom } from "../../world/carriers.ts";
import { CURVED, ROUND } from "../../world/flags.ts";
import type { Handle } from "../../world/handle.ts";
import { Motion } from "../../world/motion.ts";
import { Signal } from "../../world/signal.ts";
import type { Simulation } from "../../world/simulation.ts";
import type { Source } from "../../world/source.ts";
import { Task } from "../../world/timeline.ts";
import { STEP_EDGE } from "../../world/timing.ts";
import { TICK_OFFSET } from "../damage/seeds.ts";
import { Course } from "./course.ts";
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
  readonly endPose = new Motion();
  readonly hit = new Hit("hazard");
  readonly path: Trajectory;

  constructor(sim: Simulation) {
    this.path = new Trajectory(sim);
  }
}

/** One hazard's pass: the hulls that it will touch, each hurt at its own instant. */
export class HazardSweep extends Task implements Moving {
  shape: Props = undefined as never;
  readonly course: Course;

  private readonly sim: Simulation;
  private readonly scratch: Scratch;
  private readonly solids: Solids;
  private readonly waits: Waits;
  private readonly filter = new HitFilter();
  private hazard: Handle = undefined as never;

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
    this.course = new Course(sim, this.scratch.path);
    this.solids = sim.use(Space).swept;
    this.waits = sim.use(Waits);
  }

  /** Returns whether it will touch anything, in which case it is on the timeline. */
  begin(hazard: Handle, props: Props, bounce: Trajectory | undefined): boolean {
    const { sim, filter } = this;
    const { index } = hazard;
    const { columns } = sim.store;
    const start = bounce ? bounce.time : Math.max(0, columns.since[index] - sim.time);
    // The life of a round that has begun to fly is counted from the end of the pass.
    const last = bounce ? sim.dt + columns.remaining[index] : silentFrom(hazard);
    this.hazard = hazard;
    this.shape = props;
    // It touches before its own round does.
    this.rank = hazard.life - 0.25;
    this.time = start;
    this.end = Math.min(sim.dt - STEP_EDGE, last);
    this.count = 0;
    if (this.end <= start) return false;
    this.scratch.pose.seconds = start;
    this.course.begin(hazard, this.scratch.pose, bounce);
    filter.self = index;
    filter.source = sourceOfHazard(hazard);
    filter.ignoredTags = damageOf(hazard.sheet).ignoreTags;
    this.findTouches();
    return this.scheduleNext();
  }

  /** Gives up the touches that it foresaw for a hazard. */
  cancel(hazard: Handle): void {
    if (hazard === this.hazard) this.count = 0;
  }

  run(): void {
    const { hazard, first, rows, instants } = this;
    if (this.count === 0 || !hazard.isAlive || isSilenced(hazard)) return;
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

  /** The scratch pose holds its motion at the start. */
  private findTouches(): void {
    const { solids, shape, course } = this;
    const { search, exact, segment, touch, pose, endPose } = this.scratch;
    segment.start = this.time;
    segment.duration = this.end - this.time;
    endPose.seconds = this.end;
    course.poseAt(endPose);
    segment.from.copy(pose.position);
    segment.delta.copy(endPose.position).subtract(pose.position);
    // How far it can stray from that chord, as it goes round its carrier and as that curves.
    const angle = pose.spin.length() * segment.duration;
    const curve = course.bends ? pose.velocity.distanceTo(endPose.velocity) * segment.duration : 0;
    const bend = course.arm * Math.min(2, (angle * angle) / 8) + curve;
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
    if (collider === undefined || collider.isWall) return undefined;
    const { index } = this.solids.entityOf(row) as Handle;
    touch.bends = this.course.bends || (this.sim.store.flags[index] & CURVED) !== 0;
    return touch.find(this, this.solids, row, collider) ? collider : undefined;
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
    hit.dealtBy(sim, hazard.index).seed = draw(hit.seed, Math.floor(time / shape.rehitSeconds + TICK_OFFSET));
    hit.source = this.filter.source;
    hit.round = sim.store.flags[hazard.index] & ROUND ? hazard.index : -1;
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
  const wasLaunched = source.ownerId !== "" || source.team !== undefined;
  return wasLaunched && !isMounted(hazard) ? sourceOfRound(sim, index) : sourceOf(hazard);
}

/** Tells a report which hazard is behind a hit that is about to land. Events name only the launcher of one that was fired. */
export class HazardTouches extends Signal<Handle, Hit> {}
