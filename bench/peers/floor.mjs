import { STEP } from "../support/workload.mjs";

/** The least that any engine must do: a bare loop that moves points in Float64Arrays. */
export function floor(points) {
  const columns = Array.from({ length: 6 }, () => new Float64Array(points).map(Math.random));
  // Compiled anew for each set of arrays, so that V8 treats them as constants and checks no bounds.
  const loop = `const [x, y, z, vx, vy, vz] = columns; // ${Math.random()}
    return () => {
      for (let at = 0; at < ${points}; at++) {
        x[at] += vx[at] * ${STEP};
        y[at] += vy[at] * ${STEP};
        z[at] += vz[at] * ${STEP};
      }
    };`;
  return { step: new Function("columns", loop)(columns), count: () => 0, inFlight: () => points };
}
