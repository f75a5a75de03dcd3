import { basename } from "node:path";
import type { Command } from "commander";
import { SceneError } from "../../index.ts";
import type { LabOptions, LabResult } from "../../lab/index.ts";
import { SETTINGS } from "../../lab/settings.ts";
import { about } from "../files.ts";
import { hzOption, numberFrom, wholeNumberFrom } from "../flags.ts";
import { CSV_FILE, PAGE_FILE } from "../lab/kinds.ts";
import { describeRuns, type Table, weaponTable, winTable } from "../lab/tables.ts";
import { addVary, type Vary } from "../lab/vary-flag.ts";
import { OutputFile } from "../output-file.ts";
import { besideScene, readPattern } from "../patterns.ts";
import { table } from "../report/table.ts";
import { describeFindings, sceneToShow } from "../scene-file.ts";
import { Faults, figure, MS_BETWEEN_UPDATES, outliveReader, print, say, showProgress } from "../terminal.ts";

interface LabFlags extends Record<keyof typeof SETTINGS, number> {
  vary?: Vary;
  plugin?: string[];
  json?: boolean;
  csv?: string;
  html?: string;
}

export function addLab(program: Command): void {
  const { runs, seconds, seed, jobs } = SETTINGS;
  program
    .command("lab")
    .description("fight a scene many times, and report who wins and how soon")
    .argument("<scene>", "a scene file")
    .option(
      "--runs <count>",
      "battles for each combination of values",
      wholeNumberFrom(runs.min, runs.max),
      runs.default,
    )
    .option("--seconds <seconds>", "simulated time until a draw", numberFrom(seconds.min, seconds.max), seconds.default)
    .option("--seed <seed>", "the first seed", wholeNumberFrom(seed.min, seed.max), seed.default)
    .addOption(hzOption())
    .option("--jobs <count>", "worker threads", wholeNumberFrom(jobs.min, jobs.max), jobs.default)
    .option("--vary <path=values>", "values to try, as ID.Component.prop=a,b,c; may be repeated", addVary)
    .option("--plugin <file>", "a module whose default export is a plugin; may be repeated", addTo)
    .option("--json", "print the results as JSON instead of tables")
    .option("--csv <file>", "also write a row for each run")
    .option("--html <file>", "also write a page of plots")
    .action(lab);
}

const addTo = (file: string, before: string[] = []): string[] => [...before, file];

/** The files that `--vary ID.Pattern.file` names, which the scene itself may not. */
async function variedPatterns(path: string, vary: Vary = {}): Promise<Record<string, string>> {
  const files = Object.entries(vary).flatMap(([varied, values]) => (/\.pattern\.file$/i.test(varied) ? values : []));
  const read = async (file: string) => [file, await about(file, async () => readPattern(besideScene(path, file)))];
  return Object.fromEntries(await Promise.all(files.map(String).map(read)));
}

/** Gives the function to call after each run. */
function progressMeter({ runs, vary = {} }: LabFlags): () => void {
  const total = Object.values(vary).reduce((product, values) => product * values.length, runs);
  let [done, shownAt] = [0, 0];
  return () => {
    done++;
    if (performance.now() - shownAt < MS_BETWEEN_UPDATES) return;
    shownAt = performance.now();
    showProgress(`${figure(done)} of ${figure(total)} runs`);
  };
}

async function fightFile(path: string, flags: LabFlags, csv: OutputFile | undefined): Promise<LabResult> {
  const { runs, seconds, seed, hz, jobs, vary, plugin: plugins } = flags;
  // Loaded here, so that the other commands start without the lab's libraries.
  const [{ runLab }, { csvHeader, csvRow }] = await Promise.all([
    import("../../lab/index.ts"),
    import("../lab/csv.ts"),
  ]);
  const { text, patterns, faults } = await about(path, () => sceneToShow(path));
  if (faults.length > 0) throw new Faults(faults);
  Object.assign(patterns, await variedPatterns(path, vary));
  const countRun = progressMeter(flags);
  const onWarning = (warning: string): void => {
    showProgress("");
    say(`${path}: warning: ${warning}`);
  };
  const options: LabOptions = { runs, seconds, seed, hz, jobs, vary, plugins, patterns, onWarning, onRun: countRun };
  try {
    if (!csv) return await runLab(text, options);
    return await csv.stream(async (append) => {
      await append(csvHeader(Object.keys(vary ?? {})));
      return runLab(text, { ...options, onRun: (run) => append(csvRow(run)).then(countRun) });
    });
  } catch (error) {
    throw error instanceof SceneError
      ? new Faults(describeFindings(path, { errors: error.problems, warnings: [] }))
      : error;
  } finally {
    showProgress("");
  }
}

const wholeTable = <Row>({ rows, columns }: Table<Row>): string[] => table(rows, columns, rows.length);

async function lab(path: string, flags: LabFlags): Promise<void> {
  const csv = flags.csv === undefined ? undefined : await OutputFile.at(flags.csv, CSV_FILE);
  const html = flags.html === undefined ? undefined : await OutputFile.at(flags.html, PAGE_FILE);
  if (csv && csv.path === html?.path) throw new Error("--csv and --html need a file each");
  if (html) outliveReader();

  const result = await fightFile(path, flags, csv);
  const { cases } = result;
  const [title, subtitle] = [basename(path), describeRuns(cases, flags.seed, flags.seconds)];
  if (flags.json) await print(JSON.stringify(result, null, 2).split("\n"));
  else await print([`${title}: ${subtitle}`, ...wholeTable(winTable(cases)), ...wholeTable(weaponTable(cases))]);
  if (html) await html.write((await import("../lab/page.ts")).labPage(title, subtitle, cases));
}
