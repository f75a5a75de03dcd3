import { ArcSolver } from "../../aiming/arc-solver.ts";
import type { AimSolution, InterceptProblem } from "../../aiming/intercept.ts";
import { INTERCEPT_FIELDS } from "../../aiming/intercept.ts";
import { flightModelOf } from "../../flight/model.ts";
import { Trajectory } from "../../flight/trajectory.ts";
import { type InputsOf, readArguments } from "../../schema/field.ts";
import { Sheet } from "../../world/sheet.ts";
import { Simulation } from "../../world/simulation.ts";
import { BallisticComponent } from "./ballistic.ts";

/** Takes all the props of Ballistic, with its defaults. */
export type ArcProblem = InterceptProblem & InputsOf<typeof BallisticComponent.fields>;

const PROBLEM = { ...INTERCEPT_FIELDS, ...BallisticComponent.fields };

/** The zero, one or two ways to point a launcher so that a Ballistic round meets a target, flattest first. */
export function solveArc(problem: ArcProblem): AimSolution[] {
  const given = readArguments("solveArc", PROBLEM, problem, ["target", "speed"]);
  const sheet = new Sheet();
  sheet.records.set(BallisticComponent, given);
  const emptySpace = new Simulation();
  const solver = new ArcSolver(new Trajectory(emptySpace));
  solver.model = flightModelOf(sheet, emptySpace);
  solver.origin.fromTriple(given.origin);
  solver.carried.fromTriple(given.shooterVelocity);
  solver.target.fromTriple(given.target);
  solver.targetVelocity.fromTriple(given.targetVelocity);
  solver.speed = given.speed;
  const arcs = [false, true].flatMap((isHigh) =>
    solver.solve(isHigh) ? [{ direction: solver.direction.toPoint(), time: solver.time }] : [],
  );
  const areOne = arcs.length === 2 && arcs[1].time - arcs[0].time < 1e-6 * arcs[1].time;
  return areOne ? [arcs[0]] : arcs;
}
