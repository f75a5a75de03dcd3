// What `run` and `replay` share: stepping a world to its end, with progress and a choice of reports.
import { type Command, Option } from "commander";
import type { World } from "../index.ts";
import { battleReport } from "./report/battle-report.ts";
import { eventLines } from "./report/event-lines.ts";
import { jsonSummary } from "./report/json-summary.ts";
import type { Reporter } from "./report/reporter.ts";
import { figure, MS_BETWEEN_UPDATES, print, showProgress } from "./terminal.ts";

export interface ReportFlags {
  json?: boolean;
  events?: boolean;
}

interface Stepper {
  /** Simulated seconds, in all and so far. */
  duration: number;
  elapsed(): number;
  /** Returns false, having taken none, at the end. */
  takeStep(): boolean;
}

export function addReportOptions(command: Command): Command {
  return command
    .addOption(new Option("--json", "print a summary as JSON instead of the report").conflicts("events"))
    .option("--events", "print each event as a line of JSON instead of the report");
}

function chooseReporter(world: World, title: string, { json, events }: ReportFlags): Reporter {
  if (json) return jsonSummary(world);
  if (events) return eventLines(world);
  return battleReport(world, title);
}

/** Prints what is ready along the way, and returns the reporter for its last lines. */
export async function listenWhileStepping(
  world: World,
  title: string,
  flags: ReportFlags,
  stepper: Stepper,
): Promise<Reporter> {
  const reporter = chooseReporter(world, title, flags);
  let updatedAt = performance.now();
  try {
    while (stepper.takeStep()) {
      reporter.afterStep?.();
      if (performance.now() - updatedAt < MS_BETWEEN_UPDATES) continue;
      showProgress("");
      await print(reporter.takeLines());
      showProgress(`${figure(Math.floor(stepper.elapsed()))} of ${figure(stepper.duration)} s`);
      updatedAt = performance.now();
    }
  } finally {
    showProgress("");
    await print(reporter.takeLines());
  }
  return reporter;
}
