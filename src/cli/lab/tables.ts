// The lab's two tables, which the terminal and the page both show.
import type { LabCase, LabSide, LabWeapon } from "../../lab/index.ts";
import type { Column } from "../report/table.ts";
import { counted, figure } from "../terminal.ts";

export interface Table<Row> {
  rows: Row[];
  columns: Column<Row>[];
}

export type WeaponRow = LabCase & LabWeapon & { weapon: string };

export const percent = new Intl.NumberFormat("en", { style: "percent" }).format;
export const valueText = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));

export const pathsOf = (cases: readonly LabCase[]): string[] => Object.keys(cases[0].values);
export const sidesOf = (cases: readonly LabCase[]): string[] => [
  ...new Set(cases.flatMap((it) => Object.keys(it.sides))),
];

export const sideIn = ({ sides }: LabCase, name: string): LabSide | undefined =>
  Object.hasOwn(sides, name) ? sides[name] : undefined;

export function describeRuns(cases: readonly LabCase[], seed: number, seconds: number): string {
  const { runs } = cases[0];
  const each = cases.length > 1 ? ` of each of ${figure(cases.length)} cases` : "";
  return `${counted(runs, "run")}${each}, from seed ${seed}, for up to ${figure(seconds)} s.`;
}

function valueColumns(cases: readonly LabCase[]): Column<LabCase>[] {
  return pathsOf(cases).map((path) => ({
    title: path,
    cell: ({ values }) => valueText(values[path]),
    isFigure: cases.every(({ values }) => typeof values[path] === "number"),
  }));
}

export function winTable(cases: LabCase[]): Table<LabCase> {
  const winColumn = (name: string): Column<LabCase> => ({
    title: `Won by ${name}`,
    cell(row) {
      const side = sideIn(row, name);
      return side ? `${percent(side.rate)} (${percent(side.low).slice(0, -1)}–${percent(side.high)})` : "";
    },
    isFigure: true,
  });
  const timeColumn = (title: string, key: "p10" | "p50" | "p90"): Column<LabCase> => ({
    title,
    cell: ({ seconds }) => (seconds ? `${seconds[key].toFixed(2)} s` : ""),
    isFigure: true,
  });
  return {
    rows: cases,
    columns: [
      ...valueColumns(cases),
      ...sidesOf(cases).map(winColumn),
      { title: "Draws", cell: ({ draws }) => figure(draws), isFigure: true },
      timeColumn("Time p10", "p10"),
      timeColumn("p50", "p50"),
      timeColumn("p90", "p90"),
    ],
  };
}

export function weaponTable(cases: LabCase[]): Table<WeaponRow> {
  return {
    rows: cases.flatMap((row) => Object.entries(row.weapons).map(([weapon, it]) => ({ ...row, ...it, weapon }))),
    columns: [
      ...valueColumns(cases),
      { title: "Weapon", cell: ({ weapon }) => weapon },
      { title: "Shots a run", cell: ({ shots }) => (shots > 0 ? shots.toFixed(1) : ""), isFigure: true },
      {
        title: "Accuracy",
        cell: ({ accuracy }) => (accuracy === null ? "" : `${(100 * accuracy).toFixed(1)}%`),
        isFigure: true,
      },
      { title: "Damage a second", cell: ({ damagePerSecond }) => damagePerSecond.toFixed(2), isFigure: true },
    ],
  };
}
