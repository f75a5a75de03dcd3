// The tests' own flight through air: plain Runge-Kutta on the published formula.
import { DRAG_TABLES } from "../../src/features/ballistic/drag-tables.ts";
import { add, length, scale, subtract } from "../support/vectors.ts";

function dragCoefficient({ mach, cd }, at) {
  const row = mach.findIndex((value) => value > at);
  if (row < 0) return cd.at(-1);
  return cd[row - 1] + ((at - mach[row - 1]) / (mach[row] - mach[row - 1])) * (cd[row] - cd[row - 1]);
}

function accelerationOf(velocity, air) {
  const {
    gravity = [0, -9.81, 0],
    wind = [0, 0, 0],
    drag = 0,
    model,
    bc,
    densityRatio = 1,
    speedOfSound = 340.294,
  } = air;
  const airflow = subtract(velocity, wind);
  const speed = length(airflow);
  const cd = model ? dragCoefficient(DRAG_TABLES[model], speed / speedOfSound) : 0;
  const rate = drag + (model ? ((Math.PI / 8) * 1.225 * densityRatio * cd * speed) / (703.0696 * bc) : 0);
  return add(gravity, scale(airflow, -rate));
}

/** The place and velocity of a round fired from the origin into `air`, which holds Ballistic's props. */
export function flyThrough(air, launch, seconds, steps = 2000) {
  const h = seconds / steps;
  const blend = (a, b, c, d) => scale(add(add(a, d), scale(add(b, c), 2)), h / 6);
  let [at, v1] = [[0, 0, 0], launch];
  for (let step = 0; step < steps; step++) {
    const a1 = accelerationOf(v1, air);
    const v2 = add(v1, scale(a1, h / 2));
    const a2 = accelerationOf(v2, air);
    const v3 = add(v1, scale(a2, h / 2));
    const a3 = accelerationOf(v3, air);
    const v4 = add(v1, scale(a3, h));
    at = add(at, blend(v1, v2, v3, v4));
    v1 = add(v1, blend(a1, a2, a3, accelerationOf(v4, air)));
  }
  return { at, velocity: v1 };
}
