import { FlightModel, flightModelOf } from "../flight/model.ts";
import { Present } from "../flight/present.ts";
import { Trajectory } from "../flight/trajectory.ts";
import { waitToFire } from "../launchers/fire-gates.ts";
import { type Launcher, LIGHT_SPEED, roundSheetOf } from "../launchers/launcher.ts";
import { Shot } from "../launchers/shot.ts";
import type { Quat } from "../math/quaternion.ts";
import { Vec3 } from "../math/vector.ts";
import { longestFlightOf } from "../rounds/behaviour.ts";
import { hullOf, NO_HULL } from "../space/collider.ts";
import { EMPLACED } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import { Motion } from "../world/motion.ts";
import type { Simulation } from "../world/simulation.ts";
import { aimPointOf } from "./aim-point.ts";
import { ArcSolver } from "./arc-solver.ts";

/** Where one launcher must point, by the flight model of the round that it fires, when its next shot leaves. */
export class Lead {
  /** Where it points now, and where `solveFor` found that it should. Both are unit vectors in the world. */
  readonly bore = new Vec3();
  readonly direction: Vec3;
  readonly solver: ArcSolver;
  readonly path: Trajectory;
  /** The launcher's centre and its velocity. */
  readonly breech = new Vec3();
  readonly velocity = new Vec3();
  /** Seconds into the step at which its next shot leaves, or the step ends. */
  instant = 0;
  /** The farthest that it is worth firing. */
  range = 0;
  roundRadius = 0;
  /** Whether it may stand in the ground or a wall. */
  isEmplaced = false;

  /** The target as the shot leaves, and its hull. */
  readonly target = new Motion();
  hull = NO_HULL;

  private readonly sim: Simulation;
  private readonly straight = new FlightModel();
  private readonly barrel = new Vec3();
  private readonly spot = new Vec3();
  private readonly lever = new Vec3();
  private readonly pose = new Motion();
  /** How far from the muzzle the round can get. */
  private farthest = 0;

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
    const wait = sim.isStepping ? Math.max(launcher.wait, waitToFire(launcher.entity)) : 0;
    this.instant = solver.departure = shot.instant = Math.min(sim.dt, wait);
    shot.hasSpread = false;
    shot.aim(launcher);
    this.breech.copy(shot.breech);
    this.velocity.copy(shot.pose.velocity);
    this.isEmplaced = (shot.flags & EMPLACED) !== 0;
    this.range = launcher.range;
    this.path.index = launcher.entity.index;
    solver.carried.copy(shot.carried);
    solver.speed = bore.copy(shot.velocity).subtract(solver.carried).length();
    solver.barrelLength = barrel.copy(shot.muzzle).subtract(shot.breech).dot(bore.normalize());
    solver.origin.copy(shot.muzzle).addScaled(bore, -solver.barrelLength);
    this.takeUpRound(launcher);
  }

  private takeUpRound(launcher: Launcher): void {
    const blueprint = launcher.pool?.blueprint;
    const { sim, solver } = this;
    const model = roundSheetOf(launcher)?.derive(flightModelOf, sim) ?? this.straight;
    solver.model = model.leap ? this.straight : model;
    this.farthest = model.farthest;
    solver.longestFlight = blueprint ? longestFlightOf(blueprint) : Number.POSITIVE_INFINITY;

    this.roundRadius = blueprint ? sim.store.columns.radius[blueprint.index] : 0;
    if (model.leap) {
      solver.speed = LIGHT_SPEED;
      solver.carried.set(0, 0, 0);
    }
    solver.model.prepare();
  }

  lookAt(target: Handle): void {
    this.target.copy(this.sim.use(Present).at(target.index, this.instant));
    this.hull = target.sheet.derive(hullOf, this.sim);
  }

  /** Sets `direction` for a target's aim point, and returns whether a round can be made to meet that. */
  solve(target: Handle): boolean {
    this.lookAt(target);
    return this.solveFor(aimPointOf(this.hull, this.spot), false);
  }

  /** The same for a spot in the frame of the target that it has looked at. */
  solveFor(spot: Vec3, isHigh: boolean): boolean {
    const { solver, target, lever } = this;
    solver.target.copy(target.position);
    solver.targetVelocity.copy(target.velocity);
    if (spot.isZero()) return solver.solve(isHigh);

    // A spot off the centre swings round with the hull's spin while the round is on its way.
    for (let pass = target.spin.isZero() ? 1 : 3, seconds = 0; pass > 0; pass--, seconds = solver.time) {
      solver.target.copy(target.position).add(this.turnAfter(seconds).rotate(lever.copy(spot)));
      if (!solver.solve(isHigh)) return false;
    }
    return true;
  }

  /** The target's orientation, some seconds after the shot leaves. */
  turnAfter(seconds: number): Quat {
    if (seconds === 0 || this.target.spin.isZero()) return this.target.orientation;
    this.pose.copy(this.target).seconds = seconds;
    return this.pose.coastOrientation().orientation;
  }

  /** Whether its shot takes no time to speak of. */
  get isRay(): boolean {
    return this.solver.speed > LIGHT_SPEED / 2;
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

  /** The longest that a shot can fly, and still be in range. */
  latestMeeting(): number {
    const { model, speed, carried, longestFlight, barrelLength } = this.solver;
    if (!model.isStraight) return longestFlight;
    const barrel = Math.abs(barrelLength);
    const slowest = speed - carried.length();
    const seconds = Math.min(longestFlight, (this.range + barrel) / speed);
    return slowest > 0 ? Math.min(seconds, (this.farthest + 2 * barrel) / slowest) : seconds;
  }

  /** How far off something may be as the shot leaves, and yet be met in range, if it goes no faster than a speed. */
  reachAgainst(targetSpeed: number): number {
    const { model, speed, carried, barrelLength } = this.solver;
    const barrel = Math.abs(barrelLength);
    const drift = carried.length();
    const seconds = this.latestMeeting();
    let range = this.range;
    if (model.isStraight) {
      range = Math.min(range, speed * seconds + barrel);
    } else if (model.hasClosedForm) {
      const strayed = travel(travel(model.push.length(), seconds) / 2 + drift, seconds);
      range = Math.min(range, travel(speed, seconds) + strayed + barrel);
    }
    return Math.min(range + travel(drift, seconds), this.farthest + barrel) + travel(targetSpeed, seconds);
  }

  /** How far a meeting lies beyond the round's life and Range, or the launcher's own range: 0 or less if within. */
  overshoot(meeting: Vec3, seconds: number): number {
    const { origin, carried, speed, barrelLength, longestFlight } = this.solver;
    return Math.max(
      (seconds - longestFlight) * speed,
      meeting.distanceTo(origin) - barrelLength - this.farthest,
      this.lever.copy(meeting).addScaled(carried, -seconds).distanceTo(origin) - this.range,
    );
  }
}

/** The time may be endless. */
const travel = (speed: number, seconds: number): number => (speed > 0 && seconds > 0 ? speed * seconds : 0);
