// Runs the named sections, or all. A section is a file in sections/ that exports `title` and `run`.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { basename } from "node:path";

const known = readdirSync(new URL("sections", import.meta.url)).map((file) => basename(file, ".mjs"));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));

if (unknown !== undefined) {
  console.error(`There is no section ${JSON.stringify(unknown)}. The sections are: ${known.join(", ")}.`);
  process.exitCode = 1;
} else if (asked.length === 1) {
  const { title, run } = await import(`./sections/${asked[0]}.mjs`);
  console.log(`\n${asked[0]}: ${title} (Node ${process.versions.node}, ${cpus()[0]?.model.trim()})`);
  await run();
} else {
  // A process each, so that what the compiler learned in one section cannot slow or speed the next.
  for (const name of asked.length > 0 ? asked : known) {
    const { status } = spawnSync(process.execPath, [...process.execArgv, process.argv[1], name], { stdio: "inherit" });
    if (status !== 0) process.exitCode = 1;
  }
}
