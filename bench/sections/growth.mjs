import { inChromium } from "../support/chromium.mjs";
import { BATTLE_NAMES, timeGrowth } from "../support/growth.mjs";
import { printTable, printTarget, rounded } from "../support/output.mjs";

export const title = "ten times the shooters and targets, at one density";

async function compare(time) {
  const rows = [];
  for (const name of BATTLE_NAMES) rows.push({ name, ...(await time(name)) });
  printTable(
    rows.map(({ name, small, large }) => ({
      battle: name,
      "ms at 200": rounded(small),
      "ms at 2,000": rounded(large),
      growth: `${rounded(large / small)}×`,
    })),
  );
  printTarget("the steepest growth", Math.max(...rows.map(({ small, large }) => large / small)), {
    atMost: 20,
    unit: "×",
  });
}

export async function run() {
  await compare(timeGrowth);
  await inChromium("growth.mjs", (page) =>
    compare((name) => page.evaluate((it) => globalThis.bench.timeGrowth(it), name)),
  );
}
