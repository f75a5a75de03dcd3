import { stringify } from "csv-stringify/sync";
import type { LabRun } from "../../lab/index.ts";
import { CSV_COLUMNS } from "./kinds.ts";

/** A spreadsheet would run a name that begins like a formula, so such a name gets an apostrophe before it. */
const line = (cells: unknown[]): string => stringify([cells], { escape_formulas: true, cast: { boolean: String } });

export const csvHeader = (paths: readonly string[]): string => line([...CSV_COLUMNS, ...paths]);

export const csvRow = (run: LabRun): string =>
  line([...CSV_COLUMNS.map((column) => run[column]), ...Object.values(run.values)]);
