import { aimPointOf } from "../damage/hull.ts";
import { FlightModel, flightModelOf } from "../flight/model.ts";
import { Present } from "../flight/present.ts";
import { Trajectory } from "../flight/trajectory.ts";
import { waitToFire } from "../launchers/fire-gates.ts";
import type { Launcher } from "../launchers/launcher.ts";
import { Shot } from "../launchers/shot.ts";
import { Vec3 } from "../math/vector.ts";
import { longestFlightOf } from "../rounds/behaviour.ts";
import { hullOf } from "../space/collider.ts";
import type { Handle } from "../world/handle.ts";
import { Motion } from "../world/motion.ts";
import type { Simulation } from "../world/simulation.ts";
import { ArcSolver } from "./arc-solver.ts";

/** Where one launcher must point, by the flight model of the round that it fires, when its next shot leaves. */
export class Lead {
  /** Where it points now, and where `solve` found that it should. Both are unit vectors in the world. */
  readonly bore = new Vec3();
  readonly direction: Vec3;

  private readonly sim: Simulation;
  private readonly path: Trajectory;
  private readonly solver: ArcSolver;
  private readonly straight = new FlightModel();
  private readonly barrel = new Vec3();
  private readonly spot = new Vec3();
  private readonly lever = new Vec3();
  private readonly pose = new Motion();
  private range = 0;
  /** Seconds into the step at which its next shot leaves, or the step ends. */
  instant = 0;

  constructor(sim: Simulation) {
    this.sim = sim;
    this.path = new Trajectory(sim);
    this.solver = new ArcSolver(this.path);
    this.direction = this.solver.direction;
  }

  /** Takes up a launcher, as it will be at its next shot in this step. */
  takeUp(launcher: Launcher): void {
    const { sim, solver, bore, barrel } = this;
    const shot = sim.use(Shot);
    this.instant = shot.instant = Math.min(sim.dt, Math.max(launcher.wait, waitToFire(launcher.entity)));
    shot.hasSpread = false;
    shot.aim(launcher);
    solver.carried.copy(shot.carried);
    solver.speed = bore.copy(shot.velocity).subtract(solver.carried).length();
    solver.barrelLength = barrel.copy(shot.muzzle).subtract(shot.breech).dot(bore.normalize());
    solver.origin.copy(shot.muzzle).addScaled(bore, -solver.barrelLength);
    const blueprint = launcher.pool?.blueprint;
    solver.model = launcher.roundSheet?.derive(flightModelOf, sim) ?? this.straight;
    this.path.index = launcher.entity.index;
    solver.model.prepare();
    solver.departure = this.instant;
    solver.longestFlight = blueprint ? longestFlightOf(blueprint) : Number.MAX_VALUE;
    this.range = launcher.range;
  }

  /** Sets `direction`, and returns whether a round can be made to meet the target. */
  solve(target: Handle, isHigh: boolean): boolean {
    const { sim, solver, spot } = this;
    const motion = sim.use(Present).at(target.index, this.instant);
    solver.target.copy(motion.position);
    solver.targetVelocity.copy(motion.velocity);
    if (aimPointOf(target.sheet.derive(hullOf, sim), spot).isZero()) return solver.solve(isHigh);

    // A spot off the centre swings round with the hull's spin while the round is on its way.
    const { pose, lever } = this;
    pose.position.copy(motion.position);
    pose.orientation.copy(motion.orientation);
    pose.spin.copy(motion.spin);
    for (let pass = pose.spin.isZero() ? 1 : 3, turned = 0; pass > 0; pass--) {
      solver.target.copy(pose.position).add(pose.orientation.rotate(lever.copy(spot)));
      if (!solver.solve(isHigh)) return false;
      pose.seconds = solver.time - turned;
      pose.coastOrientation();
      turned = solver.time;
    }
    return true;
  }

  /** As `solve`, and the meeting must lie within the round's life and Range, and the launcher's own range. */
  reaches(target: Handle, isHigh: boolean): boolean {
    return (
      (this.solver.model.hasClosedForm || this.mayComeInRange(target)) && this.solve(target, isHigh) && this.isInRange()
    );
  }

  /** Only a round that falls has a high arc. */
  get hasHighArc(): boolean {
    return !this.solver.model.push.isZero();
  }

  /** Whether the bore points higher than the last solution. */
  get isBoreAbove(): boolean {
    const { push } = this.solver.model;
    return this.bore.dot(push) < this.direction.dot(push);
  }

  /** Saves a search by trial flights, which is at its slowest when there is nothing to find. */
  private mayComeInRange(target: Handle): boolean {
    const { origin, carried, model, barrelLength } = this.solver;
    const { position, velocity } = this.sim.use(Present).at(target.index, this.instant);
    const gap = position.distanceTo(origin) - target.sheet.derive(hullOf, this.sim).reach;
    if (gap - this.travelAt(velocity.length()) - barrelLength > model.farthest) return false;
    return gap - this.travelAt(velocity.distanceTo(carried)) <= this.range;
  }

  /** How far something goes at a speed in the whole life of a round, which may be endless. */
  private travelAt(speed: number): number {
    return speed > 0 ? speed * this.solver.longestFlight : 0;
  }

  private isInRange(): boolean {
    const { origin, target, targetVelocity, carried, time, model, barrelLength, longestFlight } = this.solver;
    const meeting = this.lever.copy(target).addScaled(targetVelocity, time);
    if (time > longestFlight) return false;
    if (meeting.distanceTo(origin) - barrelLength > model.farthest) return false;
    return meeting.addScaled(carried, -time).distanceTo(origin) <= this.range;
  }
}
