#!/usr/bin/env node
import { debuglog } from "node:util";
import { Command } from "commander";
import { addCheck } from "./commands/check.ts";
import { addHull } from "./commands/hull.ts";
import { addLab } from "./commands/lab.ts";
import { addNew } from "./commands/new.ts";
import { addPlay } from "./commands/play.ts";
import { addReplay } from "./commands/replay.ts";
import { addRun } from "./commands/run.ts";
import { addServe } from "./commands/serve.ts";
import { readManifest } from "./installation.ts";
import { Faults, printable, say, whenOutputCloses } from "./terminal.ts";

function fail(error: unknown): void {
  if (error instanceof Faults) error.lines.forEach(say);
  else say(`gunnery: ${error instanceof Error ? error.message : error}`);
  debuglog("gunnery")("%O", error);
  process.exitCode = 1;
}

whenOutputCloses(fail);
// With nobody to read messages, the results and the exit code still count.
process.stderr.on("error", () => {});

const { description, version } = readManifest();
const program = new Command("gunnery")
  .description(description)
  .version(version)
  .showHelpAfterError("Add --help to see the usage.")
  .configureOutput({ outputError: (text, write) => write(text.split("\n").map(printable).join("\n")) });

addRun(program);
addLab(program);
addReplay(program);
addCheck(program);
addPlay(program);
addServe(program);
addNew(program);
addHull(program);

await program.parseAsync().catch(fail);
