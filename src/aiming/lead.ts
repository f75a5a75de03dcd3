import { GravityField } from "../flight/gravity-field.ts";
import { FlightModel, flightModelOf } from "../flight/model.ts";
import { Present } from "../flight/present.ts";
import { Trajectory } from "../flight/trajectory.ts";
import { kindOf } from "../launchers/kinds.ts";
import { Shot } from "../launchers/launch.ts";
import type { LauncherKind } from "../launchers/launcher.ts";
import { Vec3 } from "../math/vector.ts";
import { flightSecondsOf } from "../rounds/bullet.ts";
import type { Handle } from "../world/handle.ts";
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
  private longestFlight = 0;
  private range = 0;

  constructor(sim: Simulation) {
    this.sim = sim;
    this.path = new Trajectory(sim);
    this.solver = new ArcSolver(this.path);
    this.direction = this.solver.direction;
  }

  /** Takes up an entity's launcher, if it has one, and moves `sim.instant` to its next shot in this step. */
  takeUp(launcher: Handle): LauncherKind | undefined {
    const { sim, solver, bore, barrel } = this;
    const kind = kindOf(launcher);
    if (kind === undefined) return undefined;
    const shot = sim.use(Shot);
    sim.instant = Math.min(sim.dt, kind.waitOf(launcher));
    kind.aim(launcher, shot);
    solver.carried.set(0, 0, 0);
    if (kind.inheritsVelocity) solver.carried.copy(sim.use(Present).of(launcher.index).velocity);
    solver.speed = bore.copy(shot.velocity).subtract(solver.carried).length();
    solver.barrelLength = barrel.copy(shot.muzzle).subtract(shot.breech).dot(bore.normalize());
    solver.origin.copy(shot.muzzle).addScaled(bore, -solver.barrelLength);

    const blueprint = kind.poolOf(launcher)?.blueprint;
    solver.model = blueprint ? blueprint.sheet.derive(flightModelOf, sim) : this.straight;
    this.path.index = launcher.index;
    if (solver.model.body) sim.use(GravityField).survey();
    this.longestFlight = blueprint ? flightSecondsOf(blueprint.sheet, blueprint.column("remaining")) : Number.MAX_VALUE;
    this.range = Math.min(kind.rangeOf?.(launcher) ?? Number.MAX_VALUE, solver.model.range?.radius ?? Number.MAX_VALUE);
    return kind;
  }

  /** Sets `direction`, and returns whether a round can be made to meet the target. */
  solve(target: Handle, isHigh: boolean): boolean {
    const { position, velocity } = this.sim.use(Present).of(target.index);
    this.solver.target.copy(position);
    this.solver.targetVelocity.copy(velocity);
    return this.solver.solve(isHigh);
  }

  get isCurved(): boolean {
    return !this.solver.model.isStraight;
  }

  /** Whether the last solution lies within the launcher's range and the round's life. */
  get isInRange(): boolean {
    const { origin, target, targetVelocity, carried, time } = this.solver;
    const meeting = this.barrel.copy(target).addScaled(targetVelocity, time).addScaled(carried, -time);
    return time <= this.longestFlight && meeting.distanceTo(origin) <= this.range;
  }
}
