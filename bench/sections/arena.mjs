import { readFileSync } from "node:fs";
import { timeArena } from "../support/arena.mjs";
import { inChromium } from "../support/chromium.mjs";
import { printTable, printTarget, rounded, whole } from "../support/output.mjs";

export const title = "slow rounds in a level of meshes; ARENA_LEVEL may name a .glb to use";

function print(host, { triangles, results }) {
  printTable(
    Object.entries(results).map(([name, { ms, countPerStep, inFlight }]) => ({
      [`${host}, ${whole(triangles)} triangles`]: name,
      "ms a step": rounded(ms),
      "blocked a step": rounded(countPerStep),
      "in flight": whole(inFlight),
    })),
  );
  printTarget("faster than three-mesh-bvh", results["three-mesh-bvh"].ms / results.Gunnery.ms, {
    atLeast: 5,
    unit: "×",
  });
}

export async function run() {
  const glb = process.env.ARENA_LEVEL && [...readFileSync(process.env.ARENA_LEVEL)];
  print("Node", await timeArena(glb));
  await inChromium("arena.mjs", async (page) =>
    print("Chromium", await page.evaluate((bytes) => globalThis.bench.timeArena(bytes), glb)),
  );
}
