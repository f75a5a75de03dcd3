import { basename } from "node:path";
import { type Command, Option } from "commander";
import { startRecording } from "../../index.ts";
import { Contest } from "../../lab/contest.ts";
import { hzOption, numberFrom, strictOption, wholeNumberFrom } from "../flags.ts";
import { OutputFile } from "../output-file.ts";
import { REPLAY_FILE } from "../replay-file.ts";
import { loadSceneFile } from "../scene-file.ts";
import { addReportOptions, listenWhileStepping, type ReportFlags } from "../stepping.ts";
import { figure, outliveReader, print, say } from "../terminal.ts";

interface RunFlags extends ReportFlags {
  seconds: number;
  hz: number;
  seed?: number;
  strict?: boolean;
  untilWon?: boolean;
  record?: string;
}

const LONGEST_BATTLE_SECONDS = 600;

export function addRun(program: Command): void {
  const untilWon = `stop when one side is left, or after --seconds (then ${LONGEST_BATTLE_SECONDS} by default)`;
  const command = program
    .command("run")
    .description("run a scene without drawing it, and report what happened")
    .argument("<scene>", "a scene file")
    .option("--seconds <seconds>", "simulated time", numberFrom(0, 1e9), 10)
    .addOption(hzOption())
    .option("--seed <seed>", "the world's seed", wholeNumberFrom(0, 2 ** 32 - 1))
    .addOption(new Option("--until-won", untilWon).implies({ seconds: LONGEST_BATTLE_SECONDS }))
    .addOption(strictOption())
    .option("--record <file>", "also write a replay, for `gunnery replay`");
  addReportOptions(command).action(run);
}

async function run(path: string, flags: RunFlags): Promise<void> {
  const { seconds, hz, seed, strict, untilWon, record } = flags;
  const world = await loadSceneFile(path, { hz, seed, strict });
  if (!world) {
    process.exitCode = 1;
    return;
  }
  const target = record === undefined ? undefined : await OutputFile.at(record, REPLAY_FILE);
  const recording = target && startRecording(world);
  if (recording) outliveReader();

  const contest = untilWon ? new Contest(world) : undefined;
  const lastStep = Math.round(seconds * hz);
  let steps = 0;
  const reporter = await listenWhileStepping(world, basename(path), flags, {
    duration: seconds,
    elapsed: () => steps / hz,
    takeStep() {
      if (steps >= lastStep || contest?.isDecided()) return false;
      world.update(1 / hz);
      steps++;
      return true;
    },
  });
  if (recording) await target.write(recording.toBytes());
  await print(reporter.finish({ seconds: steps / hz, steps }));
  if (contest && !contest.isDecided()) say(`Nobody won in ${figure(steps / hz)} s: ${contest.whyUndecided()}.`);
}
