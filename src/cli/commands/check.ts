import type { Command } from "commander";
import { strictOption } from "../flags.ts";
import { checkSceneFile, describeFindings } from "../scene-file.ts";
import { counted, print, say } from "../terminal.ts";

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("list what is wrong with scenes and BulletML patterns, as file:line:column: message")
    .argument("<files...>", "scene files, or patterns that end in .xml")
    .addOption(strictOption())
    .action(check);
}

async function check(paths: string[], { strict }: { strict?: boolean }): Promise<void> {
  let errors = 0;
  let warnings = 0;
  for (const path of paths) {
    const findings = await checkSceneFile(path, { strict });
    errors += findings.errors.length;
    warnings += findings.warnings.length;
    if (errors > 0) process.exitCode = 1;
    await print(describeFindings(path, findings));
  }
  say(`Checked ${counted(paths.length, "file")}: ${counted(errors, "error")}, ${counted(warnings, "warning")}.`);
}
