import { basename } from "node:path";
import type { Command } from "commander";
import { openReplay, type Replay } from "../../index.ts";
import { bulletml } from "../../patterns/index.ts";
import { about } from "../files.ts";
import { readReplayFile } from "../replay-file.ts";
import { addReportOptions, listenWhileStepping, type ReportFlags } from "../stepping.ts";
import { counted, figure, print, say } from "../terminal.ts";

export function addReplay(program: Command): void {
  const command = program
    .command("replay")
    .description("play a recording without drawing it, and name the first step that differs")
    .argument("<file>", "a replay, from `run --record` or a game");
  addReportOptions(command).action(play);
}

/** An error in a step, such as a runaway pattern's, did not end the game that was recorded. */
function playOn(replay: Replay): boolean {
  try {
    return replay.mismatch && replay.warnings.length === 0 ? false : replay.next();
  } catch (error) {
    say(`Step ${replay.step}: ${(error as Error).message}`);
    return true;
  }
}

async function play(path: string, flags: ReportFlags): Promise<void> {
  const replay = await about(path, async () => openReplay(await readReplayFile(path), { plugins: [bulletml] }));
  for (const warning of replay.warnings) say(`${path}: warning: ${warning}`);
  const reporter = await listenWhileStepping(replay.world, basename(path), flags, {
    duration: replay.duration,
    takeStep: () => playOn(replay),
    elapsed: () => replay.elapsed,
  });
  await print(reporter.finish({ seconds: Number(replay.elapsed.toPrecision(12)), steps: replay.step }));

  const { mismatch, steps } = replay;
  if (mismatch) {
    const where = mismatch.step === 0 ? "the start" : `step ${mismatch.step} of ${steps}`;
    say(`${path}: ${where} differs from the recording: ${mismatch.reason}.`);
    process.exitCode = 1;
  } else if (!flags.json && !flags.events) {
    await print(["", `The replay matches its recording: ${counted(steps, "step")}, ${figure(replay.duration)} s.`]);
  }
}
