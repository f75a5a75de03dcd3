import { STEP } from "../support/workload.mjs";

function move(x, y, z, vx, vy, vz) {
  const dt = STEP;
  for (let point = 0; point < x.length; point++) {
    x[point] += vx[point] * dt;
    y[point] += vy[point] * dt;
    z[point] += vz[point] * dt;
  }
}

/** The least that any engine must do: a bare loop that moves points in Float64Arrays. */
export function floor(points) {
  const columns = Array.from({ length: 6 }, () => new Float64Array(points).map(Math.random));
  return { step: () => move(...columns), count: () => 0, inFlight: () => points };
}
