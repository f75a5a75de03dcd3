import stringWidth from "string-width";
import { figure, printable } from "../terminal.ts";

export interface Column<Row> {
  title: string;
  cell(row: Row): string;
  /** Figures line up on the right. */
  isFigure?: boolean;
}

export const MOST_ROWS = 20;

function alignedCells<Row>({ title, cell, isFigure }: Column<Row>, rows: readonly Row[]): string[] {
  const cells = [title, ...rows.map((row) => printable(cell(row)))];
  const width = cells.reduce((most, text) => Math.max(most, stringWidth(text)), 0);
  return cells.map((text) => {
    const padding = " ".repeat(width - stringWidth(text));
    return isFigure ? padding + text : text + padding;
  });
}

export function filledColumns<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): Column<Row>[] {
  return columns.filter(({ cell }) => rows.some((row) => cell(row) !== ""));
}

/** A blank line and a table. A column with nothing in it is left out, and so is a table with no rows. */
export function table<Row>(rows: readonly Row[], columns: readonly Column<Row>[], mostRows = MOST_ROWS): string[] {
  if (rows.length === 0) return [];
  const shown = rows.slice(0, mostRows);
  const filled = filledColumns(shown, columns).map((column) => alignedCells(column, shown));
  const lines = Array.from({ length: shown.length + 1 }, (_, line) => filled.map((cells) => cells[line]).join("  "));
  const rest = rows.length > shown.length ? [`and ${figure(rows.length - shown.length)} more`] : [];
  return ["", ...lines.map((line) => line.trimEnd()), ...rest];
}
