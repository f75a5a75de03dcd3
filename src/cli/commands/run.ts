import { basename } from "node:path";
import { type Command, Option } from "commander";
import type { World } from "../../index.ts";
import { numberFrom, strictOption, wholeNumberFrom } from "../flags.ts";
import { battleReport } from "../report/battle-report.ts";
import { eventLines } from "../report/event-lines.ts";
import { jsonSummary } from "../report/json-summary.ts";
import type { Reporter } from "../report/reporter.ts";
import { Contest } from "../report/sides.ts";
import { loadSceneFile } from "../scene-file.ts";
import { figure, print, say, showProgress } from "../terminal.ts";

interface RunFlags {
  seconds: number;
  hz: number;
  seed?: number;
  strict?: boolean;
  untilWon?: boolean;
  json?: boolean;
  events?: boolean;
}

const LONGEST_BATTLE_SECONDS = 600;
const MS_BETWEEN_UPDATES = 100;

export function addRun(program: Command): void {
  const untilWon = `stop when one side is left, or after --seconds (then ${LONGEST_BATTLE_SECONDS} by default)`;
  program
    .command("run")
    .description("run a scene without drawing it, and report what happened")
    .argument("<scene>", "a scene file")
    .option("--seconds <seconds>", "simulated time", numberFrom(0, 1e9), 10)
    .option("--hz <rate>", "steps in a simulated second", numberFrom(0.1, 1e6), 60)
    .option("--seed <seed>", "the world's seed", wholeNumberFrom(0, 2 ** 32 - 1))
    .addOption(new Option("--until-won", untilWon).implies({ seconds: LONGEST_BATTLE_SECONDS }))
    .addOption(strictOption())
    .addOption(new Option("--json", "print a summary as JSON instead of the report").conflicts("events"))
    .option("--events", "print each event as a line of JSON instead of the report")
    .action(run);
}

function chooseReporter(world: World, path: string, { json, events }: RunFlags): Reporter {
  if (json) return jsonSummary(world);
  if (events) return eventLines(world);
  return battleReport(world, basename(path));
}

async function run(path: string, flags: RunFlags): Promise<void> {
  const { seconds, hz, seed, strict, untilWon } = flags;
  const world = await loadSceneFile(path, { hz, seed, strict });
  if (!world) {
    process.exitCode = 1;
    return;
  }

  const reporter = chooseReporter(world, path, flags);
  const contest = untilWon ? new Contest(world) : undefined;
  const lastStep = Math.round(seconds * hz);
  let steps = 0;
  let updatedAt = performance.now();
  try {
    while (steps < lastStep && !contest?.isDecided()) {
      world.update(1 / hz);
      steps++;
      if (performance.now() - updatedAt < MS_BETWEEN_UPDATES) continue;
      showProgress("");
      await print(reporter.takeLines());
      showProgress(`${figure(Math.floor(steps / hz))} of ${figure(seconds)} s`);
      updatedAt = performance.now();
    }
  } finally {
    showProgress("");
    await print(reporter.takeLines());
  }
  await print(reporter.finish({ seconds: steps / hz, steps }));
  if (contest && !contest.isDecided()) say(`Nobody won in ${figure(steps / hz)} s: ${contest.whyUndecided()}.`);
}
