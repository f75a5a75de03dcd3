import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { printTable, printTarget, rounded, sizeName } from "../support/output.mjs";
import { SMALL } from "../support/workload.mjs";

const STEPS = 60;
const TURNS = 9;
const PROGRAM = fileURLToPath(new URL("../support/first-steps.mjs", import.meta.url));

export const title = `the first ${STEPS} steps of a new process, beside sampling`;

export function run() {
  const quickest = { Gunnery: Number.POSITIVE_INFINITY, sampling: Number.POSITIVE_INFINITY };
  for (let turn = 0; turn < TURNS; turn++) {
    for (const name in quickest) {
      quickest[name] = Math.min(quickest[name], Number(execFileSync(process.execPath, [PROGRAM, name, STEPS])));
    }
  }
  printTable(Object.entries(quickest).map(([name, ms]) => ({ [sizeName(SMALL)]: name, "ms in all": rounded(ms) })));
  printTarget("faster than sampling", quickest.sampling / quickest.Gunnery, { atLeast: 1, unit: "×" });
}
