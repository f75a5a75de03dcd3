import { STEP } from "../support/workload.mjs";

/** The least that any engine must do: a bare loop that moves points in Float64Arrays. */
export function floor(points) {
  const [x, y, z, vx, vy, vz] = Array.from({ length: 6 }, () => Float64Array.from({ length: points }, Math.random));
  const step = () => {
    for (let point = 0; point < points; point++) {
      x[point] += vx[point] * STEP;
      y[point] += vy[point] * STEP;
      z[point] += vz[point] * STEP;
    }
  };
  return { step, count: () => 0, inFlight: () => points };
}
