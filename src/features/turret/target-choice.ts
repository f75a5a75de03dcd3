import { FireControl, type Objection } from "../../aiming/fire-control.ts";
import { Heap, isEarlier, type Timed } from "../../math/heap.ts";
import { Vec3 } from "../../math/vector.ts";
import { Nearness } from "../../space/nearness.ts";
import { loadPose } from "../../world/carriers.ts";
import type { Handle } from "../../world/handle.ts";
import { Motion } from "../../world/motion.ts";
import type { Simulation } from "../../world/simulation.ts";
import { Ranking } from "./priority.ts";

/** Another target is clearly better when it beats the kept one's distance, HP or prop by this share. */
const CLEARLY = 0.15;

interface Ranked extends Timed {
  entity: Handle;
}

/** Chooses the target of the turret that the FireControl has taken up. */
export class TargetChoice {
  /** The way to turn, if `hasHeading`: onto the choice or, with none, toward the best that is past its limits. */
  readonly heading = new Vec3();
  hasHeading = false;

  private readonly control: FireControl;
  private readonly nearness = new Nearness();
  private readonly pose = new Motion();
  private readonly rankings = new Map<string, Ranking>();
  private readonly queue = new Heap<Ranked>(isEarlier);
  private readonly entries: Ranked[] = [];
  private chosen: Handle | undefined = undefined;

  constructor(sim: Simulation) {
    this.control = sim.use(FireControl);
  }

  choose(priority: string, kept: Handle | undefined): Handle | undefined {
    const { control } = this;
    const first = control.named ?? kept;
    this.chosen = undefined;
    this.hasHeading = false;
    if (first && control.isWanted(first)) this.take(first, control.judge(first));
    if (control.named) return this.chosen;
    // One that has slipped past the limits has no claim over the rest.
    this.hasHeading = this.chosen !== undefined;
    if (priority === "nearest") this.findNearest();
    else this.findBest(this.rankingOf(priority));
    return this.chosen;
  }

  private findNearest(): void {
    const { control, chosen: kept } = this;
    const toBeat = kept ? (1 - CLEARLY) * this.distanceTo(kept) : Number.POSITIVE_INFINITY;
    const nearby = control.search(toBeat);
    for (let found = nearby.next(); found !== undefined && found.distance < toBeat; found = nearby.next()) {
      const target = found.entity as Handle;
      if (this.take(target, control.judgeShot(target))) return;
    }
  }

  /** A shot costs far more to judge than a prop to read, so they are judged best first. Ties go to the nearer. */
  private findBest(ranking: Ranking): void {
    const { control, queue, entries, chosen: kept } = this;
    const keptCost = kept && ranking.costOf(kept);
    const toBeat = keptCost === undefined ? Number.POSITIVE_INFINITY : keptCost - CLEARLY * Math.abs(keptCost);
    const nearby = control.search();
    queue.size = 0;
    for (let found = nearby.next(); found !== undefined; found = nearby.next()) {
      const entity = found.entity as Handle;
      const cost = ranking.costOf(entity);
      if (cost >= toBeat) continue;
      if (queue.size === entries.length) entries.push({ entity, time: cost, rank: queue.size });
      const entry = entries[queue.size];
      entry.entity = entity;
      entry.time = cost;
      queue.push(entry);
    }
    while (queue.size > 0) {
      const { entity } = queue.pop();
      if (this.take(entity, control.judgeShot(entity))) return;
    }
  }

  private take(target: Handle, objection: Objection | undefined): boolean {
    if (objection === undefined) this.chosen = target;
    else if (objection !== "arc" || this.hasHeading) return false;
    this.heading.copy(this.control.direction);
    this.hasHeading = true;
    return objection === undefined;
  }

  /** As the search measures it. */
  private distanceTo(target: Handle): number {
    const { breech, hull } = this.control.lead;
    const pose = loadPose(target, this.pose);
    const { distance } = this.nearness.measure(breech, hull, pose);
    return Number.isFinite(distance) ? distance : pose.position.distanceTo(breech);
  }

  private rankingOf(priority: string): Ranking {
    if (!this.rankings.has(priority)) this.rankings.set(priority, new Ranking(priority));
    return this.rankings.get(priority) as Ranking;
  }
}
