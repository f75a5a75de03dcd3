// One page of plots and tables, with no script and nothing to fetch. Names enter it only as text nodes.
import { parseHTML } from "linkedom";
import type { LabCase } from "../../lab/index.ts";
import { filledColumns } from "../report/table.ts";
import { figure } from "../terminal.ts";
import { PAGE_FILE } from "./kinds.ts";
import { type Chart, drawChart, type Series } from "./plots.ts";
import { percent, sideIn, sidesOf, type Table, weaponTable, winTable } from "./tables.ts";

/** Told apart with the common kinds of colour blindness. */
const COLORS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#7a5195", "#5c4033"];
const GREY = "#6e7781";

const HEAD = `<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Gunnery lab</title><style>
body { max-width: 760px; margin: 32px auto; padding: 0 16px; font: 15px/1.45 system-ui, sans-serif; color: #24292f; background: white; overflow-wrap: anywhere }
h1 { margin: 0; font-size: 26px }
h2 { margin: 32px 0 0; font-size: 18px }
p { margin: 2px 0 8px; color: #57606a }
ul { display: flex; flex-wrap: wrap; gap: 2px 18px; margin: 0; padding: 0; list-style: none; font-size: 13px }
li::before { content: ""; display: inline-block; width: 10px; height: 10px; margin-right: 6px; border-radius: 50%; background: var(--color) }
div { overflow-x: auto }
table { margin: 8px 0 16px; border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums; overflow-wrap: normal }
th, td { padding: 3px 8px; border-bottom: 1px solid #d8dee4; text-align: left; vertical-align: bottom }
td { white-space: nowrap }
.figure { text-align: right }
</style></head>`;

const { document } = parseHTML("<html></html>");

function element(tag: string, children: (Node | string)[], attributes: Record<string, string> = {}): Element {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  for (const child of children) made.append(child);
  return made;
}

/** Lets a path wrap at its dots. */
const breakable = (text: string): (Node | string)[] =>
  text.split(/(?<=\.)(?=\D)/).flatMap((piece, at) => (at > 0 ? [element("wbr", []), piece] : [piece]));

function tableOf<Row>({ rows, columns }: Table<Row>): Element {
  const shown = filledColumns(rows, columns);
  const line = (tag: string, textOf: (column: (typeof shown)[number]) => string): Element =>
    element(
      "tr",
      shown.map((column) => element(tag, breakable(textOf(column)), column.isFigure ? { class: "figure" } : {})),
    );
  const lines = [line("th", ({ title }) => title), ...rows.map((row) => line("td", ({ cell }) => cell(row)))];
  return element("div", [element("table", lines)]);
}

function section(cases: LabCase[], heading: string, caption: string, chart: Chart): Element[] {
  const series = chart.series.filter(({ measure }) => cases.some(measure));
  if (series.length === 0) return [];
  const keys = series.flatMap(({ name, color }) =>
    name ? [element("li", [name], { style: `--color: ${color}` })] : [],
  );
  const plot = drawChart(document, cases, { ...chart, series });
  return [element("h2", [heading]), element("p", [caption]), element("ul", keys), plot];
}

function winSections(cases: LabCase[]): Element[] {
  const sides = sidesOf(cases).map(
    (name, at): Series => ({
      name,
      color: COLORS[at % COLORS.length],
      measure(row) {
        const side = sideIn(row, name);
        return side && { value: side.rate, low: side.low, high: side.high };
      },
    }),
  );
  const hasDraws = cases.some(({ draws }) => draws > 0);
  const draws: Series = { name: "draws", color: GREY, measure: (row) => ({ value: row.draws / row.runs }) };
  const time: Series = {
    name: "",
    color: "#24292f",
    measure: ({ seconds }) => (seconds ? { value: seconds.p50, low: seconds.p10, high: seconds.p90 } : undefined),
  };
  return [
    ...section(cases, "Who wins", "The share of runs won, with its 95% interval. The dashed line is an equal share.", {
      series: hasDraws ? [...sides, draws] : sides,
      format: percent,
      isShare: true,
      target: 1 / Math.max(2, sides.length),
    }),
    ...section(cases, "How soon", "The median time to win, with the range from the 10th to the 90th percentile.", {
      series: [time],
      format: (seconds) => `${figure(seconds)} s`,
    }),
  ];
}

function weaponSections(cases: LabCase[]): Element[] {
  const damage = new Map<string, number>();
  for (const { weapon, damagePerSecond } of weaponTable(cases).rows) {
    damage.set(weapon, (damage.get(weapon) ?? 0) + damagePerSecond);
  }
  const names = [...damage]
    .sort(([, a], [, b]) => b - a)
    .slice(0, COLORS.length)
    .map(([name]) => name);
  const which = damage.size > names.length ? ` These are the ${names.length} of ${damage.size} that do the most.` : "";
  // Other colours come first than for the sides, lest a weapon be taken for the side of its colour.
  const seriesOf = (key: "damagePerSecond" | "accuracy"): Series[] =>
    names.map((name, at) => ({
      name,
      color: COLORS[(at + 2) % COLORS.length],
      measure({ weapons }) {
        const value = Object.hasOwn(weapons, name) ? weapons[name][key] : null;
        return value === null ? undefined : { value };
      },
    }));
  return [
    ...section(cases, "Damage a second", `What each weapon got past shields and armour.${which}`, {
      series: seriesOf("damagePerSecond"),
      format: figure,
    }),
    ...section(cases, "Accuracy", "The share of each weapon's shots that hit.", {
      series: seriesOf("accuracy"),
      format: percent,
      isShare: true,
    }),
  ];
}

export function labPage(title: string, subtitle: string, cases: LabCase[]): string {
  const weapons = weaponTable(cases);
  const body = element("body", [
    element("h1", [title]),
    element("p", [subtitle]),
    ...winSections(cases),
    ...weaponSections(cases),
    element("h2", ["The figures"]),
    tableOf(winTable(cases)),
    ...(weapons.rows.length > 0 ? [tableOf(weapons)] : []),
  ]);
  return `${PAGE_FILE.mark}${HEAD}\n${body.outerHTML}</html>\n`;
}
