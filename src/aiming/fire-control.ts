import type { Launcher } from "../launchers/launcher.ts";
import { Vec3 } from "../math/vector.ts";
import { hullOf, NO_HULL } from "../space/collider.ts";
import { Level } from "../space/level.ts";
import type { Nearby } from "../space/nearby.ts";
import { sourceOf } from "../space/sides.ts";
import { Space } from "../space/space.ts";
import { Targets } from "../space/targets.ts";
import type { Handle } from "../world/handle.ts";
import type { Simulation } from "../world/simulation.ts";
import { aimPointOf } from "./aim-point.ts";
import { Candidates, type Refusal } from "./candidates.ts";
import { Lead } from "./lead.ts";
import { ShotPath } from "./shot-path.ts";

/** Why a launcher has no shot at a target. */
export type Objection = Refusal | "range" | "arc" | "blocked";

/** What a launcher has been told to shoot at. */
export interface Orders {
  readonly targetTag: string;
  readonly targetId: string;
  readonly lineOfSight: boolean;
  readonly arc: "low" | "high" | "either";
}

/** The ways in which a launcher may fire. */
export interface Limits {
  /** Whether it can be turned to some other part of a hull. */
  readonly canTurn: boolean;
  /** The farthest that a unit direction within them can lie from the bore: at most 2. */
  readonly spread: number;
  /** Changes a direction that is outside them to the one that it would have to fire in. */
  confine(direction: Vec3): void;
}

/** A spot on a part's surface is moved this share of the way to its centre. */
const INSET = 0.02;
/** A hull whose reach is a smaller share of its distance is out of a round's reach if its aim point is. */
const POINTLIKE = 0.02;

/** Judges whether one launcher has a shot at a target. Turrets, gunners and `explain` all ask here. */
export class FireControl {
  readonly lead: Lead;
  readonly candidates: Candidates;
  /** The way to fire at the target last judged. After "arc", the nearest that the limits allow. */
  readonly direction = new Vec3();
  /** The target that the orders name by id, while it lives and may be chosen. */
  named: Handle | undefined = undefined;

  private readonly sim: Simulation;
  private readonly path: ShotPath;
  private readonly spot = new Vec3();
  private readonly meeting = new Vec3();
  private readonly fallback = new Vec3();
  private orders!: Orders;
  private limits: Limits | undefined = undefined;
  /** Whether the last spot failed so narrowly that another on the same hull might do. */
  private isNearMiss = false;
  private fastest = 0;
  private hasCover = false;

  constructor(sim: Simulation) {
    this.sim = sim;
    this.lead = sim.use(Lead);
    this.candidates = new Candidates(sim);
    this.path = new ShotPath(sim);
  }

  /** Notes what holds for all launchers alike. Call before a batch of them. */
  survey(): void {
    const { sim } = this;
    const { rows } = sim.use(Space).present.grid;
    const { indexes, colliders } = sim.use(Targets);
    const { vx, vy, vz } = sim.store.columns;
    let squared = 0;
    this.hasCover = sim.use(Level).raycast !== undefined;
    for (let row = 0; row < rows; row++) {
      const index = indexes[row];
      if (index < 0) continue;
      if (colliders[row].isWall) this.hasCover = true;
      else squared = Math.max(squared, vx[index] * vx[index] + vy[index] * vy[index] + vz[index] * vz[index]);
    }
    this.fastest = Math.sqrt(squared);
  }

  takeUp(launcher: Launcher, orders: Orders, limits: Limits | undefined): this {
    const { sim, candidates } = this;
    const { entity } = launcher;
    this.orders = orders;
    this.limits = limits;
    this.lead.takeUp(launcher);
    candidates.takeUp(sourceOf(entity), orders.targetTag, launcher.damage);
    const named = orders.targetId === "" ? undefined : sim.entities.find(orders.targetId);
    this.named = named?.isAlive && !candidates.refuse(named, NO_HULL, true) ? named : undefined;
    return this;
  }

  /** Whether the orders let it consider a target at all. */
  isWanted(target: Handle): boolean {
    const { targetTag } = this.orders;
    return target.isAlive && (this.named ? target === this.named : targetTag === "" || target.hasTag(targetTag));
  }

  /** Starts to go through the candidates that may be in range, nearest first. With no distance, all are expected. */
  search(maxDistance?: number): Nearby {
    const { lead, fastest } = this;
    const { origin } = lead.solver;
    // The index has them where they stand now, and the shot may leave later in the step.
    const reach = lead.reachAgainst(fastest) + fastest * lead.instant + origin.distanceTo(lead.breech);
    const takesAll = maxDistance === undefined && Number.isFinite(reach);
    return this.candidates.around(lead.breech, Math.min(maxDistance ?? reach, reach), takesAll);
  }

  /** As `search`, in no order. Straight shots within narrow limits sweep a cone, which a far smaller ball holds. */
  private searchAhead(): Nearby {
    const { lead, fastest } = this;
    const { model, origin, carried, speed, barrelLength } = lead.solver;
    const seconds = lead.latestMeeting();
    const end = this.spot.copy(carried).addScaled(lead.bore, speed).scale(seconds);
    const length = end.length();
    const width = (fastest + speed * (this.limits?.spread ?? 2)) * seconds;
    if (!model.isStraight || !(width < length && length < Number.POSITIVE_INFINITY)) return this.search();
    const radius = (length + width) / 2;
    const slack = Math.abs(barrelLength) + 2 * lead.roundRadius + fastest * lead.instant + 1e-6;
    return this.candidates.around(end.scale(radius / length).add(origin), radius + slack, true);
  }

  /** Whether there is anything that it has a shot at. */
  hasShot(): boolean {
    if (this.named) return this.judge(this.named) === undefined;
    const nearby = this.searchAhead();
    for (let found = nearby.next(); found !== undefined; found = nearby.next()) {
      if (this.judgeShot(found.entity as Handle) === undefined) return true;
    }
    return false;
  }

  /** The one thing that stands in the way of a shot at a target, if any does. It sets `direction`. */
  judge(target: Handle): Objection | undefined {
    const { targetTag, targetId } = this.orders;
    const isNamed = targetTag !== "" || targetId === target.id;
    return this.candidates.refuse(target, target.sheet.derive(hullOf, this.sim), isNamed) ?? this.judgeShot(target);
  }

  /** The same for one that is known to be a candidate. */
  judgeShot(target: Handle): Objection | undefined {
    const { lead } = this;
    const { arc } = this.orders;
    lead.lookAt(target);
    // A search by trial flights is at its slowest when there is nothing to find.
    const gap = lead.target.position.distanceTo(lead.solver.origin) - lead.hull.reach;
    if (!lead.solver.model.hasClosedForm && gap > lead.reachAgainst(lead.target.velocity.length())) return "range";

    const objection = this.judgeArc(target, arc === "high" && lead.hasHighArc);
    if (arc !== "either" || objection === undefined || objection === "range" || !lead.isBoreAbove) return objection;
    const high = this.judgeArc(target, true);
    return high === undefined || high === "blocked" ? high : objection;
  }

  /** Tries the aim point and then, if that is just out of range or past the limits, the rest of the hull. */
  private judgeArc(target: Handle, isHigh: boolean): Objection | undefined {
    const { spot, lead } = this;
    const { shapes, hp } = lead.hull;
    aimPointOf(lead.hull, spot);
    const objection = this.judgeSpot(target, isHigh);
    if (objection === undefined || objection === "blocked" || !this.isNearMiss) return objection;
    if (objection === "arc" && !this.limits?.canTurn) return objection;

    this.fallback.copy(this.direction);
    for (let part = 0; part < shapes.length; part++) {
      if (hp?.[part] === 0) continue;
      const shape = shapes[part];
      spot.copy(shape.center);
      if (shapes.length > 1 && this.judgeSpot(target, isHigh) === undefined) return undefined;
      shape.clamp(lead.target.orientation.unrotate(spot.copy(lead.solver.origin).subtract(lead.target.position)));
      spot.scale(1 - INSET).addScaled(shape.center, INSET);
      if (this.judgeSpot(target, isHigh) === undefined) return undefined;
    }
    this.direction.copy(this.fallback);
    return objection;
  }

  private judgeSpot(target: Handle, isHigh: boolean): Objection | undefined {
    const { lead, path, direction, meeting } = this;
    const { solver } = lead;
    const width = 2 * (lead.hull.reach + lead.roundRadius);
    if (!lead.solveFor(this.spot, isHigh)) {
      this.isNearMiss = lead.hull.reach > POINTLIKE * lead.target.position.distanceTo(solver.origin);
      return "range";
    }
    const { time, speed, barrelLength } = solver;
    const overshoot = lead.overshoot(meeting.copy(solver.target).addScaled(solver.targetVelocity, time), time);
    this.isNearMiss = overshoot <= width;
    if (!this.isNearMiss) return "range";

    direction.copy(lead.direction);
    this.limits?.confine(direction);
    const deflection = direction.distanceTo(lead.direction);
    const needsSight = this.orders.lineOfSight && this.hasCover;
    if (deflection > 1e-9) {
      this.isNearMiss = deflection * (speed * time + barrelLength) <= 2 * width;
      if (!this.isNearMiss || !path.trace(direction, 1.5 * time + width / speed))
        return overshoot > 0 ? "range" : "arc";
    } else if (overshoot <= 0 && !needsSight) return undefined;
    else path.trace(direction, time);

    if (lead.overshoot(path.end, path.seconds) > 1e-9) return "range";
    return needsSight && !path.isClear(this.candidates, target) ? "blocked" : undefined;
  }
}
