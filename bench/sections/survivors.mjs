import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { bytesAlive } from "../support/memory.mjs";
import { printTable, printTarget, rounded, whole } from "../support/output.mjs";
import { STEP } from "../support/workload.mjs";

const MINUTES = Number(process.env.MINUTES ?? 8);
/** By then the last wave has come, and the upgrades have run out. */
const SETTLING_MINUTES = 5;

export const title = `the memory of one match of Last Lantern, over ${MINUTES} minutes; MINUTES=60 plays an hour`;

/** The game's rules, on the built package. */
async function loadMatch() {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL("../../playground/games/lantern/match.ts", import.meta.url))],
    bundle: true,
    format: "esm",
    write: false,
    external: ["gunnery"],
  });
  const code = outputFiles[0].text.replaceAll('from "gunnery"', `from "${import.meta.resolve("gunnery")}"`);
  return (await import(`data:text/javascript,${encodeURIComponent(code)}`)).LanternMatch;
}

export async function run() {
  if (!(MINUTES > SETTLING_MINUTES)) throw new Error(`MINUTES must be a number above ${SETTLING_MINUTES}.`);
  const match = new (await loadMatch())(1);
  const { world } = match;
  // Nothing asks for the outcome, and the hero is healed in every step, so the last wave goes on.
  world.addSystem({
    priority: 100,
    onUpdate(_, dt) {
      world.emit("health.heal", { entityId: "Hero", amount: 1000 });
      match.step(match.autopilot(), dt);
    },
  });

  const samples = [];
  for (let minute = 1; minute <= MINUTES; minute++) {
    const began = performance.now();
    for (let step = 0; step < 60 / STEP; step++) world.update(STEP);
    const ms = ((performance.now() - began) * STEP) / 60;
    samples.push({ minute, ms, slain: match.kills, alive: match.horde.count, megabytes: bytesAlive() / 1e6 });
  }
  printTable(
    samples
      .filter(({ minute }) => minute < 10 || minute % 5 === 0)
      .map(({ minute, ms, slain, alive, megabytes }) => ({
        minute: String(minute),
        slain: whole(slain),
        alive: whole(alive),
        "ms a step": rounded(ms),
        "MB in use": rounded(megabytes),
      })),
  );
  const settled = samples.slice(SETTLING_MINUTES - 1).map(({ megabytes }) => megabytes);
  printTarget(`the most growth after minute ${SETTLING_MINUTES}`, Math.max(...settled) - settled[0], {
    atMost: 2,
    unit: " MB",
  });
}
