// Random worlds, meddled with at random. To go wide: RUNS=5000 SEED=1000 npx vitest run chaos --testTimeout 0
import { expect, test } from "vitest";
import { Chaos } from "./chaos.ts";
import { forSeeds } from "./dice.ts";

test.each([
  ["everyday values", 0, 40],
  ["legal extremes", 0.08, 25],
])("with %s, a world stays sound, and its replay and copies do as it does", (_, wildness, runs) => {
  let events = 0;
  forSeeds(runs, (dice) => {
    const chaos = new Chaos(dice, wildness);
    chaos.run();
    chaos.checkReplay();
    chaos.checkCopies();
    events += chaos.watch.heard.size;
  });
  expect(events).toBeGreaterThan(0);
});
